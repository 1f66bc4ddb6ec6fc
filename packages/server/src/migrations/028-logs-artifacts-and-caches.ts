import type { AnyDb } from "../platform/schema-builder.ts";

export async function logsArtifactsAndCaches(_db: AnyDb): Promise<void> {}
