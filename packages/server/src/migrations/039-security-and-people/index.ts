import type { AnyDb } from "../../platform/db/schema-builder.ts";

const steps: ((db: AnyDb) => Promise<void>)[] = [];

export async function securityAndPeople(db: AnyDb): Promise<void> {
  for (const step of steps) await step(db);
}
