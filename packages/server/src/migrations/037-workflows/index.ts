import type { AnyDb } from "../../platform/db/schema-builder.ts";
import { pullRequestRuns } from "./pull-request-runs.ts";

const steps: ((db: AnyDb) => Promise<void>)[] = [pullRequestRuns];

export async function workflowsThatRun(db: AnyDb): Promise<void> {
  for (const step of steps) await step(db);
}
