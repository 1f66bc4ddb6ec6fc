import type { AnyDb } from "../platform/schema-builder.ts";

export async function seatsAndBilling(_db: AnyDb): Promise<void> {}
