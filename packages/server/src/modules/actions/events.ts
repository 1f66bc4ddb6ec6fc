import type { Environment } from "../environments/index.ts";
import type { Repo } from "../repos/index.ts";
import type { Run, RunJob } from "./runs/tables.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    /** An attempt has left `requested`, so its first status is known. */
    "workflow_run.requested": { run: Run };
    "workflow_run.started": { run: Run };
    "workflow_run.completed": { run: Run };
    "workflow_job.status_changed": { job: RunJob };
    "deployment_review.requested": { run: Run; job: RunJob; environment: Environment };
    /** By a user. The jobs are still waiting. */
    "deployment_review.submitted": {
      run: Run;
      jobs: RunJob[];
      environments: Environment[];
      state: "approved" | "rejected";
      comment: string;
    };
    "custom_rule.requested": { run: Run; job: RunJob; environment: Environment; appId: number };
    /** `payload` is JSON. */
    "repo.dispatched": { repo: Repo; eventType: string; payload: string };
  }
}
