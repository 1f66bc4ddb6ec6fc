import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { Select } from "../../platform/db/paging.ts";
import type { CommitComment } from "./tables.ts";

/** A repository's, or one commit's, oldest first. */
export function selectCommitComments(db: Db, repoId: number, sha?: string): Select<CommitComment> {
  const query = db.selectFrom("commit_comments").selectAll().where("repo_id", "=", repoId).orderBy("id");
  return sha === undefined ? query : query.where("sha", "=", sha);
}

export const findCommitComment = async (db: Db, repoId: number, id: number): Promise<CommitComment> =>
  found(await selectCommitComments(db, repoId).where("id", "=", id).executeTakeFirst());
