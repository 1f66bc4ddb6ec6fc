import type { SelectQueryBuilder, Updateable } from "kysely";
import { batches, type Db, type Tables } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { touchIssue } from "../issues/index.ts";
import type { Pull, PullsTable } from "./tables.ts";

export type PullQuery = SelectQueryBuilder<Tables, "issues" | "pulls", Pull>;

/** Narrow it to a repository that the caller can see. */
export const selectPulls = (db: Db): PullQuery =>
  db.selectFrom("issues").innerJoin("pulls", "pulls.issue_id", "issues.id").selectAll("issues").selectAll("pulls");

const byId = compileOnce((db: Db, { id }: { id: number }) => selectPulls(db).where("issues.id", "=", id));
const byNumber = compileOnce((db: Db, { repoId, number }: { repoId: number; number: number }) =>
  selectPulls(db).where("issues.repo_id", "=", repoId).where("issues.number", "=", number),
);

export const findPullById = async (db: Db, id: number): Promise<Pull | undefined> => (await byId(db, { id }))[0];

export const findPull = async (db: Db, repo: { id: number }, number: number): Promise<Pull | undefined> =>
  (await byNumber(db, { repoId: repo.id, number }))[0];

export type Branches = Pick<Pull, "repo_id" | "base_ref" | "head_repo_id" | "head_ref">;

/** The open pull requests between two branches. There is at most one, but for a moment during a reopening. */
export const openBetween = (db: Db, { repo_id, base_ref, head_repo_id, head_ref }: Branches): Promise<Pull[]> =>
  selectPulls(db)
    .where((eb) => eb.and({ head_repo_id, head_ref, is_open: 1, "pulls.repo_id": repo_id, base_ref }))
    .execute();

export async function changePull(db: Db, pull: Pull, changes: Updateable<PullsTable>): Promise<Pull> {
  const update = db.updateTable("pulls").set(changes).where("issue_id", "=", pull.id);
  return { ...pull, ...(await update.returningAll().executeTakeFirstOrThrow()) };
}

/** As `changePull`, for a change that shows in `updated_at`. */
export const touchPull = async (tx: WriteContext, pull: Pull, changes: Updateable<PullsTable>): Promise<Pull> =>
  changePull(tx.db, { ...pull, ...(await touchIssue(tx, pull.id)) }, changes);

/** Lets `listCommitPulls` find the pull request by these commits. Those that are `listed` are its own, in order. */
export async function addCommits(
  db: Db,
  pull: Pick<Pull, "id" | "repo_id">,
  shas: string[],
  listed: boolean,
): Promise<void> {
  const { id: issue_id, repo_id } = pull;
  const rows = shas.map((sha, position) => ({ issue_id, repo_id, sha, position: listed ? position : null }));
  for (const batch of batches(rows)) {
    await db
      .insertInto("pull_commits")
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function replaceCommits(
  db: Db,
  pull: Pick<Pull, "id" | "repo_id" | "head_sha" | "commits_count">,
  shas: string[],
): Promise<void> {
  await db.deleteFrom("pull_commits").where("issue_id", "=", pull.id).execute();
  await addCommits(db, pull, shas, true);
  if (shas.length < pull.commits_count) await addCommits(db, pull, [pull.head_sha], false);
}
