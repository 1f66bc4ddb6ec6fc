import type { AnyDb } from "../platform/schema-builder.ts";

export async function runs(_db: AnyDb): Promise<void> {}
