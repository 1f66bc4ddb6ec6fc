import type { AnyDb } from "../platform/schema-builder.ts";

export async function runners(_db: AnyDb): Promise<void> {}
