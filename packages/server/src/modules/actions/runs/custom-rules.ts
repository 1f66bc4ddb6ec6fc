// What apps say about the jobs that wait for their custom protection rules.

import type { Signatures } from "@forgeline/contract";
import { Invalid } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { type Environment, findEnvironment } from "../../environments/index.ts";
import type { Repo } from "../../repos/index.ts";
import { advanceRun } from "./advance.ts";
import { selectWaitingJobs } from "./deployments.ts";
import { recordReview, updateGate } from "./reviews.ts";
import type { Run } from "./tables.ts";

const maxReportsPerAttempt = 10;

async function assertMayReport({ db, actor }: WriteContext<Actor>, run: Run, { id }: Environment): Promise<void> {
  const reports = await db
    .selectFrom("run_reviews")
    .innerJoin("run_review_environments", "review_id", "run_reviews.id")
    .select("run_reviews.id")
    .where("run_id", "=", run.id)
    .where("user_id", "=", actor.id)
    .where("environment_id", "=", id)
    .where("state", "=", "pending")
    .execute();
  if (reports.length < maxReportsPerAttempt * run.attempt) return;
  throw new Invalid({ field: "comment", message: `An app may report progress ${maxReportsPerAttempt} times.` });
}

/** `tx.actor` is the app's bot. */
export async function reviewAsApp(
  tx: WriteContext<Actor>,
  repo: Repo,
  run: Run,
  { environment_name, state, comment = "" }: Signatures["reviewCustomRule"]["body"],
): Promise<void> {
  const { db, actor } = tx;
  if (!state && !comment) throw new Invalid({ field: "state", message: "Send a state, a comment or both." });
  const environment = await findEnvironment(db, repo, environment_name);
  const waiting = selectWaitingJobs(db, run, environment?.id ?? 0).select("id");
  const request = await db
    .selectFrom("custom_rule_requests")
    .innerJoin("custom_rules", "custom_rules.id", "rule_id")
    .innerJoin("apps", "apps.id", "custom_rules.app_id")
    .select("rule_id")
    .where("job_id", "in", waiting)
    .where("approved", "=", 0)
    .where("apps.bot_id", "=", actor.id)
    .limit(1)
    .executeTakeFirst();
  if (!environment || !request) {
    const message = "No job of this run waits for this app in that environment.";
    throw new Invalid({ field: "environment_name", code: "invalid", message });
  }
  if (!state) await assertMayReport(tx, run, environment);
  await recordReview(tx, run, [environment], { state: state ?? "pending", comment });
  if (!state) return;
  if (state === "rejected") await updateGate(tx, run, environment, { rejected: 1 });
  else {
    const own = db.updateTable("custom_rule_requests").where("rule_id", "=", request.rule_id);
    await own.set({ approved: 1 }).where("job_id", "in", waiting).execute();
  }
  await advanceRun(tx, run.id);
}

/** A new rule's app is asked about the jobs that wait, and those that waited only for a deleted rule go on. */
export async function advanceRunsWaitingFor(tx: WriteContext, { id }: Environment): Promise<void> {
  const jobs = tx.db.selectFrom("run_jobs").where("environment_id", "=", id).where("status", "=", "waiting");
  const runs = await jobs.select("run_id").distinct().orderBy("run_id").execute();
  await advanceRun(
    tx,
    runs.map(({ run_id }) => run_id),
  );
}
