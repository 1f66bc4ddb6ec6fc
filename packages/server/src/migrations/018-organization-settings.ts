import type { AnyDb } from "../platform/schema-builder.ts";

export async function organizationSettings(_db: AnyDb): Promise<void> {}
