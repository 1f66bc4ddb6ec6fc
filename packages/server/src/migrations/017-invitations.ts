import type { AnyDb } from "../platform/schema-builder.ts";

export async function invitations(_db: AnyDb): Promise<void> {}
