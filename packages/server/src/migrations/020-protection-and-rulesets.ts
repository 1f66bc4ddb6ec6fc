import type { AnyDb } from "../platform/schema-builder.ts";

export async function protectionAndRulesets(_db: AnyDb): Promise<void> {}
