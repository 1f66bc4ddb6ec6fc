import { batches, type Db } from "../db.ts";
import type { Concurrency } from "../workflow-files/model.ts";
import type { Scene } from "./scene.ts";
import type { Run, RunJob, Status } from "./tables.ts";

// A group belongs to a repository. One member goes ahead, and at most one more is pending behind it.

const goingAhead: Status[] = ["waiting", "queued", "in_progress"];
const open: Status[] = ["pending", ...goingAhead];

export const openRunsInGroup = (db: Db, repoId: number, key: string): Promise<Run[]> =>
  db
    .selectFrom("workflow_runs")
    .selectAll()
    .where("repo_id", "=", repoId)
    .where("concurrency_key", "=", key)
    .where("status", "in", open)
    .orderBy("id")
    .execute();

export const openJobsInGroup = (db: Db, repoId: number, key: string): Promise<RunJob[]> =>
  db
    .selectFrom("run_jobs")
    .selectAll()
    .where("repo_id", "=", repoId)
    .where("concurrency_key", "=", key)
    .where("status", "in", open)
    .orderBy("id")
    .execute();

/** Which members a newcomer cancels. */
export const supersededBy =
  ({ cancelInProgress }: Concurrency) =>
  ({ status }: { status: Status }): boolean =>
    cancelInProgress || status === "pending";

/** Puts on the agenda the runs with a job that is now alone in a group which one of `jobs` has left. */
export async function wakeJobGroups({ db, repo, agenda }: Scene, jobs: RunJob[]): Promise<void> {
  const left = new Set(jobs.flatMap((job) => (job.status === "completed" && job.concurrency_key) || []));
  for (const keys of batches([...left])) {
    const members = await db
      .selectFrom("run_jobs")
      .select(["run_id", "concurrency_key", "status"])
      .where("repo_id", "=", repo.id)
      .where("concurrency_key", "in", keys)
      .where("status", "in", open)
      .orderBy("id")
      .execute();
    const taken = new Set(members.filter(({ status }) => status !== "pending").map((job) => job.concurrency_key));
    for (const job of members) if (!taken.has(job.concurrency_key)) agenda.add(job.run_id);
  }
}
