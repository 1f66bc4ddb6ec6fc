import type { AnyDb } from "../platform/schema-builder.ts";

export async function hostedRunners(_db: AnyDb): Promise<void> {}
