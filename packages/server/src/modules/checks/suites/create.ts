import { readCommit } from "../../../git/history.ts";
import { keepObjects } from "../../../git/objects.ts";
import { branchRef, type GitRepo, readRef, refsStartingWith } from "../../../git/refs.ts";
import { type Db, stamps } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { resolveCommit } from "../../refs/index.ts";
import type { AppId } from "../apps.ts";
import { unknownCommit } from "../commits.ts";
import type { CheckSuite } from "../tables.ts";
import { summarizeCommit } from "./head-commit.ts";

type SuiteKey = Pick<CheckSuite, "repo_id" | "app_id" | "head_sha">;

/** The workflows app has one too, for the runs that jobs' tokens make, beside those of its workflow runs. */
export const suiteOfApp = (db: Db, { repo_id, app_id, head_sha }: SuiteKey): Promise<CheckSuite | undefined> =>
  db
    .selectFrom("check_suites")
    .selectAll()
    .where("repo_id", "=", repo_id)
    .where("head_sha", "=", head_sha)
    .where((eb) => eb(eb.fn.coalesce("app_id", eb.lit(0)), "=", app_id ?? 0))
    .where("workflow_key", "is", null)
    .executeTakeFirst();

export async function insertSuite(
  { db, now }: WriteContext,
  values: SuiteKey & Partial<Pick<CheckSuite, "head_branch" | "before_sha">>,
): Promise<CheckSuite> {
  const head_commit = JSON.stringify(summarizeCommit(await readCommit(db, values.repo_id, values.head_sha)));
  return db
    .insertInto("check_suites")
    .values({ ...values, head_commit, status: "queued", ...stamps(now) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** A branch whose tip is the commit: the default one, if it is. */
async function branchAt(db: Db, repo: GitRepo, sha: string): Promise<string | undefined> {
  if ((await readRef(db, repo.id, branchRef(repo.default_branch))) === sha) return repo.default_branch;
  const branches = refsStartingWith(db, repo.id, branchRef("")).where("sha", "=", sha);
  return (await branches.orderBy("name").limit(1).executeTakeFirst())?.name.slice(branchRef("").length);
}

/** Finds or makes the app's suite for the commit. */
export async function openSuite(
  tx: WriteContext,
  repo: GitRepo,
  appId: AppId,
  commit: string,
): Promise<{ suite: CheckSuite; isNew: boolean }> {
  const sha = await resolveCommit(tx.db, repo, commit);
  if (!sha) throw unknownCommit("head_sha", commit);
  const key = { repo_id: repo.id, app_id: appId, head_sha: sha };
  const suite = await suiteOfApp(tx.db, key);
  if (suite) return { suite, isNew: false };
  await keepObjects(tx.db, repo.id, [sha]);
  return { suite: await insertSuite(tx, { ...key, head_branch: await branchAt(tx.db, repo, sha) }), isNew: true };
}
