import type { AnyDb } from "../platform/schema-builder.ts";

export async function jobLeasesAndSharedLimits(_db: AnyDb): Promise<void> {}
