import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { Forbidden, Invalid } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { repoRole, type Viewer } from "../../access/index.ts";
import { type Deployment, deploymentsOfJobs } from "../../deployments/index.ts";
import type { Environment } from "../../environments/index.ts";
import { inTeam } from "../../orgs/index.ts";
import type { Repo } from "../../repos/index.ts";
import { advanceRun } from "./advance.ts";
import { awaitsReview, selectGates, selectWaitingJobs } from "./deployments.ts";
import { selectJobs } from "./queries.ts";
import type { GateState, Run, RunJob } from "./tables.ts";

export interface PendingDeployment {
  gate: GateState;
  environment: Environment;
  /** The newest of the jobs that wait. */
  lastJobId: number;
  /** An administrator's approval also ends the timer, and answers for the apps. */
  mayReviewAs: "reviewer" | "administrator" | undefined;
}

/** The environments for which a job of the latest attempt waits. */
export async function pendingDeploymentsOf(db: Db, viewer: Viewer, repo: Repo, run: Run): Promise<PendingDeployment[]> {
  const waiting = selectJobs(db, run)
    .clearSelect()
    .clearOrderBy()
    .select("environment_id")
    .where("status", "=", "waiting");
  const jobs = await waiting.select("id").orderBy("id").execute();
  const lastJobIds = new Map(jobs.map(({ environment_id, id }) => [environment_id, id]));
  const gates = await selectGates(db, run).where("environment_id", "in", waiting).orderBy("id").execute();
  const environments = await db.selectFrom("environments").selectAll().where("id", "in", waiting).execute();
  const userId = viewer.visibility.userId ?? 0;
  const reviewed = await db
    .selectFrom("environment_reviewers")
    .select("environment_id")
    .where("environment_id", "in", waiting)
    .where((eb) => eb("user_id", "=", userId).or(inTeam(eb.ref("environment_reviewers.team_id").$notNull(), userId)))
    .execute();

  function reviewRole(gate: GateState, environment: Environment, lastJobId: number): PendingDeployment["mayReviewAs"] {
    if (viewer.visibility.userId === null || repo.role === repoRole.none) return undefined;
    if (environment.prevent_self_review && [run.actor_id, run.triggering_actor_id].includes(userId)) return undefined;
    const isReviewer = reviewed.some((row) => row.environment_id === environment.id);
    if (isReviewer && awaitsReview(gate, { id: lastJobId })) return "reviewer";
    return environment.can_admins_bypass && repo.role === repoRole.admin ? "administrator" : undefined;
  }
  return gates.flatMap((gate) =>
    environments
      .filter(({ id }) => id === gate.environment_id)
      .map((environment) => {
        const lastJobId = lastJobIds.get(environment.id) ?? 0;
        return { gate, environment, lastJobId, mayReviewAs: reviewRole(gate, environment, lastJobId) };
      }),
  );
}

function reviewable(pending: PendingDeployment[], environmentId: number): PendingDeployment {
  const match = pending.find(({ environment }) => environment.id === environmentId);
  if (!match) {
    const message = `This run has no pending deployment to the environment ${environmentId}.`;
    throw new Invalid({ field: "environment_ids", code: "invalid", message });
  }
  if (!match.mayReviewAs) throw new Forbidden(`You may not review this deployment to ${match.environment.name}`);
  return match;
}

type Review = Pick<Schemas["RunReview"], "state" | "comment">;

export async function recordReview(
  { db, actor }: WriteContext<Actor>,
  run: Run,
  environments: Environment[],
  { state, comment }: Review,
): Promise<void> {
  const { id: review_id } = await db
    .insertInto("run_reviews")
    .values({ run_id: run.id, user_id: actor.id, state, comment })
    .returning("id")
    .executeTakeFirstOrThrow();
  for (const { id: environment_id } of environments)
    await db.insertInto("run_review_environments").values({ review_id, environment_id }).execute();
}

export async function updateGate(
  { db, now }: WriteContext,
  run: Run,
  environment: Environment,
  changes: Partial<GateState>,
): Promise<void> {
  await db
    .updateTable("run_deployments")
    .set({ ...changes, updated_at: now })
    .where("run_id", "=", run.id)
    .where("attempt", "=", run.attempt)
    .where("environment_id", "=", environment.id)
    .execute();
}

/** Gives the deployments of the jobs that were waiting. */
export async function reviewDeployments(
  tx: WriteContext<Actor>,
  viewer: Viewer,
  repo: Repo,
  run: Run,
  { environment_ids, state, comment }: Schemas["RunReviewInput"],
): Promise<Deployment[]> {
  const { db } = tx;
  const pending = await pendingDeploymentsOf(db, viewer, repo, run);
  const chosen = [...new Set(environment_ids)].map((id) => reviewable(pending, id));
  const environments = chosen.map(({ environment }) => environment);
  await recordReview(tx, run, environments, { state, comment });
  const jobs: RunJob[] = [];
  for (const { environment, lastJobId, mayReviewAs } of chosen) {
    const waiting = selectWaitingJobs(db, run, environment.id);
    jobs.push(...(await waiting.selectAll().orderBy("id").execute()));
    await updateGate(
      tx,
      run,
      environment,
      state === "rejected" ? { rejected: 1 } : { last_approved_job_id: lastJobId },
    );
    if (state === "rejected" || mayReviewAs !== "administrator") continue;
    await updateGate(tx, run, environment, { waits_until: null });
    const requests = db.updateTable("custom_rule_requests").where("job_id", "in", waiting.select("id"));
    await requests.set({ approved: 1 }).execute();
  }
  await tx.emit({ type: "deployment_review.submitted", run, jobs, environments, state, comment });
  await advanceRun(tx, run.id);
  return deploymentsOfJobs(db, jobs);
}
