import type { AnyDb } from "../platform/schema-builder.ts";

export async function variables(_db: AnyDb): Promise<void> {}
