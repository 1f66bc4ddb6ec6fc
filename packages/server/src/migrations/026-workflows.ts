import type { AnyDb } from "../platform/schema-builder.ts";

export async function workflows(_db: AnyDb): Promise<void> {}
