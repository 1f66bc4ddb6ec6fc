import type { AnyDb } from "../platform/schema-builder.ts";

export async function actionsPolicies(_db: AnyDb): Promise<void> {}
