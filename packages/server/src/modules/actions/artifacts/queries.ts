import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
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
