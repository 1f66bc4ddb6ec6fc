import { type Expression, type SqlBool, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { Viewer } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { refusalForFormer } from "./former.ts";
import { assertIssueAccess, type Level } from "./guards.ts";
import type { Issue } from "./tables.ts";

export async function findIssue(db: Db, repoId: number, key: "id" | "number", value: number): Promise<Issue> {
  return found(
    await db.selectFrom("issues").selectAll().where("repo_id", "=", repoId).where(key, "=", value).executeTakeFirst(),
  );
}

/** The issue or pull request that a request names, if the caller's token may read or write its kind. */
export async function issueFor(
  { db, viewer, repo }: { db: Db; viewer: Viewer; repo: Repo },
  number: number,
  level: Level,
): Promise<Issue> {
  const inRepo = db.selectFrom("issues").selectAll().where("repo_id", "=", repo.id);
  const issue = await inRepo.where("number", "=", number).executeTakeFirst();
  if (!issue) throw await refusalForFormer(db, viewer, repo, number);
  assertIssueAccess(viewer, repo, issue, level);
  return issue;
}

/** A condition on `issues`, for what `readableKinds` returns. */
export function ofKinds(kinds: Issue["is_pull"][]): Expression<SqlBool> {
  if (kinds.length === 1) return sql`issues.is_pull = ${kinds[0]}`;
  return kinds.length === 0 ? sql`1 = 0` : sql`1 = 1`;
}
