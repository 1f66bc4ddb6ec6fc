import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";
import type { Performed } from "../apps/index.ts";

export type DeploymentState = Schemas["DeploymentStatus"]["state"];

interface DeploymentsTable extends Timestamped, Performed {
  repo_id: number;
  sha: string;
  /** As it was sent. */
  ref: string;
  /** The branch or tag of this repository that a caller named, as in `refs/heads/main`. */
  whole_ref: string | null;
  task: string;
  /** An object or a text, as JSON. */
  payload: string;
  description: string | null;
  original_environment: string;
  /** By name, as a deployment outlasts its environment. */
  environment: string;
  environment_key: string;
  transient: Flag;
  production: Flag;
  /** That of its latest status. */
  state: DeploymentState | null;
  /** The latest status that was reported is `success`. Being replaced by a newer deployment does not change that. */
  succeeded: Generated<Flag>;
  /** The job that made it, until the run is deleted. */
  run_id: number | null;
  job_id: number | null;
}

interface DeploymentStatusesTable extends Performed {
  id: Generated<number>;
  deployment_id: number;
  state: DeploymentState;
  description: string | null;
  environment: string;
  environment_url: string | null;
  log_url: string | null;
  /** It follows the deployment's job, whose page is its log. */
  of_job: Generated<Flag>;
  created_at: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    deployments: DeploymentsTable;
    deployment_statuses: DeploymentStatusesTable;
  }
}

export type Deployment = Selectable<DeploymentsTable>;
export type DeploymentStatus = Selectable<DeploymentStatusesTable>;
