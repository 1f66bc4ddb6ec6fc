import type { AnyDb } from "../platform/schema-builder.ts";

export async function webhooks(_db: AnyDb): Promise<void> {}
