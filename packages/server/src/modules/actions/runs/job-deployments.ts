import { pullRef } from "../../../git/ref-names.ts";
import { spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { accountsById } from "../../accounts/index.ts";
import {
  addDeployment,
  addDeploymentStatus,
  type DeploymentState,
  deploymentsOfJobs,
} from "../../deployments/index.ts";
import { legOf } from "./graph.ts";
import { repoOfRun, runById } from "./queries.ts";
import type { RunJob, Status } from "./tables.ts";
import { makesDeployments } from "./trust.ts";

function stateOf({ status, conclusion }: RunJob): DeploymentState {
  if (status !== "completed") return status === "requested" ? "pending" : status;
  if (conclusion === "success") return "success";
  return conclusion === "cancelled" ? "error" : "failure";
}

/**
 * Makes the deployment of a job that has reached its environment, and gives it a status for each of the job's. A
 * deployment that someone deletes meanwhile stays deleted.
 */
export async function followDeployment(
  tx: WriteContext,
  job: RunJob,
  from: Status,
  environmentUrl: string | undefined,
): Promise<void> {
  const { db } = tx;
  if (job.environment_id === null || legOf(job)?.deployment === false) return;
  spend(db, 600);
  const { triggering_actor_id, untrusted, head_in_fork, pull_number, ...values } = await db
    .selectFrom("workflow_runs as run")
    .innerJoin("environments", "environments.repo_id", "run.repo_id")
    .select(["run.repo_id", "run.head_sha as sha", "run.head_branch as ref", "environments.name as environment"])
    .select(["run.triggering_actor_id", "run.untrusted", "run.head_in_fork", "run.pull_number"])
    .where("run.id", "=", job.run_id)
    .where("environments.id", "=", job.environment_id)
    .executeTakeFirstOrThrow();
  if (
    from === "requested" &&
    untrusted &&
    !(await makesDeployments(db, await repoOfRun(db, job), await runById(db, job.run_id)))
  )
    return;
  // The fork's branch may have the name of one here.
  if (head_in_fork) values.ref = pullRef(pull_number ?? 0, "head");
  const asCreator = tx.actingAs((await accountsById(db, [triggering_actor_id])).get(triggering_actor_id) ?? null);
  const [deployment] =
    from === "requested"
      ? [await addDeployment(asCreator, { ...values, run_id: job.run_id, job_id: job.id })]
      : await deploymentsOfJobs(db, [job]);
  if (!deployment) return;
  await addDeploymentStatus(asCreator, deployment, { state: stateOf(job), of_job: 1, environment_url: environmentUrl });
}
