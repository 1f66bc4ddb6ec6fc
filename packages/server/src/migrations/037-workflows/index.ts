import type { AnyDb } from "../../platform/db/schema-builder.ts";
import { calls } from "./calls.ts";
import { deployments } from "./deployments.ts";
import { jobServices } from "./job-services.ts";
import { pullRequestRuns } from "./pull-request-runs.ts";
import { requiredRuns } from "./required-runs.ts";
import { triggers } from "./triggers.ts";

const steps: ((db: AnyDb) => Promise<void>)[] = [
  pullRequestRuns,
  triggers,
  calls,
  jobServices,
  deployments,
  requiredRuns,
];

export async function workflowsThatRun(db: AnyDb): Promise<void> {
  for (const step of steps) await step(db);
}
