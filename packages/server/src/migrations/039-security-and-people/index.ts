import type { AnyDb } from "../../platform/db/schema-builder.ts";
import { alertCounters } from "./alert-counters.ts";
import { dependencies } from "./dependencies.ts";

const steps: ((db: AnyDb) => Promise<void>)[] = [alertCounters, dependencies];

export async function securityAndPeople(db: AnyDb): Promise<void> {
  for (const step of steps) await step(db);
}
