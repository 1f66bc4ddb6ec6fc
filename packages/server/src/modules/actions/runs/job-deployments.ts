import { pullRef } from "../../../git/ref-names.ts";
import { spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { accountsById } from "../../accounts/index.ts";
import {
  addDeployment,
  addDeploymentStatus,
  type Deployment,
  type DeploymentState,
  deploymentsOfJobs,
} from "../../deployments/index.ts";
import { legOf } from "./graph.ts";
import { repoOfRun, runById } from "./queries.ts";
import type { RunJob, Status } from "./tables.ts";
import { makesDeployments } from "./trust.ts";

const actingAsId = async (tx: WriteContext, id: number | null): Promise<WriteContext> =>
  tx.actingAs((await accountsById(tx.db, [id])).get(id) ?? null);

function stateOf({ status, conclusion }: RunJob): DeploymentState {
  if (status !== "completed") return status === "requested" ? "pending" : status;
  if (conclusion === "success") return "success";
  return conclusion === "cancelled" ? "error" : "failure";
}

/** Undefined for a fork's run that may make none. */
async function startDeployment(tx: WriteContext, job: RunJob): Promise<Deployment | undefined> {
  const { db } = tx;
  const run = await runById(db, job.run_id);
  spend(db, ((run.definition?.length ?? 0) + run.payload.length) / 500);
  if (run.untrusted && !(await makesDeployments(db, await repoOfRun(db, run), run))) return undefined;
  const named = db.selectFrom("environments").select("name").where("id", "=", job.environment_id);
  return addDeployment(await actingAsId(tx, run.triggering_actor_id), {
    repo_id: run.repo_id,
    sha: run.head_sha,
    // A fork's branch may be called `main` too.
    ref: run.head_in_fork && run.pull_number ? pullRef(run.pull_number, "head") : run.head_branch,
    environment: (await named.executeTakeFirstOrThrow()).name,
    run_id: run.id,
    job_id: job.id,
  });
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
  if (job.environment_id === null || legOf(job)?.deployment === false) return;
  spend(tx.db, 600);
  const deployment = from === "requested" ? await startDeployment(tx, job) : (await deploymentsOfJobs(tx.db, [job]))[0];
  if (!deployment) return;
  const status = { state: stateOf(job), of_job: 1, environment_url: environmentUrl } as const;
  await addDeploymentStatus(await actingAsId(tx, deployment.author_id), deployment, status);
}
