import type { Db } from "../db.ts";

/** For a repository that is about to be deleted: its jobs go without ending, and would leave their runners busy. */
export async function freeRunnersOf(db: Db, repoId: number): Promise<void> {
  const held = db
    .selectFrom("run_jobs")
    .select("runner_id")
    .where("repo_id", "=", repoId)
    .where("status", "=", "in_progress");
  await db.updateTable("runners").set({ busy: 0 }).where("id", "in", held).execute();
}
