// A workflow run is a suite, and each of its jobs a check run. The ids are given out here, and runs and jobs take them.

import { type Db, stamps } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { type SuiteState, setSuiteState } from "./suites/state.ts";
import type { CheckRun, CheckSuite } from "./tables.ts";

type Head = Pick<CheckSuite, "repo_id" | "head_sha" | "head_branch" | "head_commit">;

interface Job extends Pick<CheckRun, "name" | "status"> {
  run_id: number;
  created_at: string;
  conclusion?: CheckRun["conclusion"];
  started_at?: string | null;
  completed_at?: string | null;
}

const progressOf = ({ status, conclusion = null, started_at, created_at, completed_at = null }: Job) => ({
  status,
  conclusion,
  started_at: started_at ?? created_at,
  completed_at,
});

/** Returns the id for the workflow run. */
export async function addWorkflowSuite(
  db: Db,
  head: Head,
  workflowId: number,
  event: string,
  now: string,
): Promise<number> {
  const values = { ...head, workflow_key: `${workflowId} ${event}`, status: "requested" as const, ...stamps(now) };
  return (await db.insertInto("check_suites").values(values).returning("id").executeTakeFirstOrThrow()).id;
}

/** Returns the jobs with their ids. */
export async function addJobChecks<New extends Job>(db: Db, jobs: New[]): Promise<(New & { id: number })[]> {
  const values = jobs.map((job) => ({ suite_id: job.run_id, name: job.name, latest: 1 as const, ...progressOf(job) }));
  const rows = await db.insertInto("check_runs").values(values).returning("id").execute();
  // Ids rise in the order of the values, but need not be returned in it.
  const ids = rows.map(({ id }) => id).sort((one, other) => one - other);
  return jobs.map((job, index) => ({ ...job, id: ids[index] as number }));
}

/** A job is announced once it has left `requested`, as its first status is then known. */
export async function followJob(tx: WriteContext, job: Job & { id: number }, from: CheckRun["status"]): Promise<void> {
  const { db } = tx;
  const update = db.updateTable("check_runs").set(progressOf(job)).where("id", "=", job.id);
  const run = await update.returningAll().executeTakeFirstOrThrow();
  if (from !== "requested" && run.status !== "completed") return;
  const suite = await db.selectFrom("check_suites").selectAll().where("id", "=", job.run_id).executeTakeFirstOrThrow();
  if (from === "requested") await tx.emit({ type: "check_run.created", suite, run });
  if (run.status === "completed") await tx.emit({ type: "check_run.completed", suite, run });
}

export async function followWorkflowRun(tx: WriteContext, run: SuiteState & { id: number }): Promise<void> {
  const suite = await setSuiteState(tx, run.id, run);
  // It starts again, so the jobs that it has belong to an earlier attempt.
  if (suite.status === "requested") {
    await tx.db
      .updateTable("check_runs")
      .set({ latest: 0 })
      .where("suite_id", "=", run.id)
      .where("latest", "=", 1)
      .execute();
  }
  if (suite.status === "completed") await tx.emit({ type: "check_suite.completed", suite });
}

export async function removeWorkflowSuite(db: Db, id: number): Promise<void> {
  await db.deleteFrom("check_suites").where("id", "=", id).execute();
}
