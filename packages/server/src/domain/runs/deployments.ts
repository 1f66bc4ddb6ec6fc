import { timestamp } from "../../platform/clock.ts";
import { type Db, flag, stamps } from "../db.ts";
import { type Environment, ensureEnvironment, environmentNameRule, isEnvironmentName } from "../environments.ts";
import { enqueueJob } from "../jobs.ts";
import { protectionsOf } from "../ref-rules/protection.ts";
import { rulesetTest } from "../ref-rules/ruled-branches.ts";
import type { Scene } from "./scene.ts";
import type { Deployment, Run } from "./tables.ts";

declare module "../jobs.ts" {
  interface JobPayloads {
    "end-wait-timer": { deploymentId: number };
  }
}

export const selectDeployments = (db: Db, run: Run) =>
  db.selectFrom("run_deployments").selectAll().where("run_id", "=", run.id).where("attempt", "=", run.attempt);

/** Where no branch has protection, "protected branches only" lets every branch through. */
async function refMayDeploy({ db, repo, run }: Scene, environment: Environment): Promise<boolean> {
  if (environment.branch_policy !== "protected") return true;
  if (!run.ref.startsWith("refs/heads/")) return false;
  const protections = await protectionsOf(db, repo.id);
  return protections.size === 0 || protections.has(run.head_branch) || (await rulesetTest(db, repo))(run.ref);
}

async function openDeployment({ db, run, now }: Scene, { id, wait_timer }: Environment): Promise<Deployment> {
  const reviewer = await db
    .selectFrom("environment_reviewers")
    .select("id")
    .where("environment_id", "=", id)
    .executeTakeFirst();
  const waits_until = wait_timer > 0 ? timestamp(Date.parse(now) + wait_timer * 60_000) : null;
  const rules = { awaits_review: flag(reviewer !== undefined), wait_timer, waits_until };
  const deployment = await db
    .insertInto("run_deployments")
    .values({ run_id: run.id, attempt: run.attempt, environment_id: id, ...rules, ...stamps(now) })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (waits_until) await enqueueJob(db, "end-wait-timer", { deploymentId: deployment.id }, waits_until);
  return deployment;
}

export type Gate = { refusal: string } | { environmentId: number; isOpen: boolean };

/** What the environment's rules say to a job of this attempt. All its jobs share one review and one timer. */
export async function gateOf(scene: Scene, name: string): Promise<Gate> {
  const { db, repo, run, now } = scene;
  if (!isEnvironmentName(name)) return { refusal: `The environment's name is not valid. ${environmentNameRule}` };
  const environment = await ensureEnvironment(db, repo, name, now);
  if (!(await refMayDeploy(scene, environment))) {
    return { refusal: `"${run.head_branch}" may not deploy to ${environment.name}, as it is not a protected branch.` };
  }
  const deployment =
    (await selectDeployments(db, run).where("environment_id", "=", environment.id).executeTakeFirst()) ??
    (await openDeployment(scene, environment));
  if (deployment.rejected) return { refusal: `The deployment to ${environment.name} was rejected.` };
  return { environmentId: environment.id, isOpen: !deployment.awaits_review && deployment.waits_until === null };
}
