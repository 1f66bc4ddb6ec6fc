import type { AnyDb } from "../platform/schema-builder.ts";

export async function codeSecurity(_db: AnyDb): Promise<void> {}
