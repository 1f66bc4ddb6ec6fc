import type { AnyDb } from "../platform/schema-builder.ts";

export async function largeFiles(_db: AnyDb): Promise<void> {}
