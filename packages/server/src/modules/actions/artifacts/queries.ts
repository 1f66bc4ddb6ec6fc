import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { RunJob } from "../runs/tables.ts";
import type { Artifact } from "./tables.ts";

export const selectArtifacts = (db: Db, repo: { id: number }) =>
  db
    .selectFrom("artifacts")
    .innerJoin("workflow_runs", "workflow_runs.id", "artifacts.run_id")
    .selectAll("artifacts")
    .select(["head_branch", "head_sha", "head_in_fork", "head_repo_id"])
    .where("artifacts.repo_id", "=", repo.id);

export const loadArtifact = async (db: Db, repo: { id: number }, id: number): Promise<Artifact> =>
  found(await selectArtifacts(db, repo).where("artifacts.id", "=", id).executeTakeFirst());

const maxListed = 10_000;

/** What a job can download: its run's artifacts, of every attempt, newest first. */
export function artifactsForJob(
  db: Db,
  job: RunJob,
  now: string,
  { name, id }: { name?: string; id?: number },
): Promise<Artifact[]> {
  let kept = selectArtifacts(db, { id: job.repo_id }).where("run_id", "=", job.run_id).where("expires_at", ">", now);
  if (name !== undefined) kept = kept.where("artifacts.name", "=", name);
  if (id !== undefined) kept = kept.where("artifacts.id", "=", id);
  return kept.orderBy("artifacts.id", "desc").limit(maxListed).execute();
}
