import type { Schemas } from "@forgeline/contract";
import { batches, type Db } from "../../kernel/db.ts";
import { hasRepoKey, type RepoKey } from "../../kernel/in-repos.ts";
import { ofLiveApp, workflowBotLogin, workflowsAppId } from "../apps/index.ts";

/** A status or a check run, in the terms that both share. */
export interface CommitCheck {
  kind: "status" | "check_run";
  /** In `statuses` or in `check_runs`. */
  id: number;
  /** Only a check run has one. */
  suiteId?: number;
  repoId: number;
  sha: string;
  name: string;
  /** Null for a status that a user set. */
  appId: number | null;
  state: Schemas["StatusState"];
}

const passing = ["success", "neutral", "skipped"];

function stateOf(conclusion: string | null): CommitCheck["state"] {
  if (conclusion === null) return "pending";
  return passing.includes(conclusion) ? "success" : "failure";
}

async function statusesOf(db: Db, commits: RepoKey[]): Promise<CommitCheck[]> {
  const rows = await db
    .selectFrom("statuses")
    .leftJoin("apps", "apps.bot_id", "statuses.creator_id")
    .leftJoin("accounts", "accounts.id", "statuses.creator_id")
    .select(["statuses.id", "sha", "context as name", "state", "apps.id as appId", "accounts.login"])
    .select("repo_id as repoId")
    .where(hasRepoKey("sha", commits))
    .where("latest", "=", 1)
    .execute();
  return rows
    .map(({ login, appId, ...status }): CommitCheck => {
      return { kind: "status", ...status, appId: login === workflowBotLogin ? workflowsAppId : appId };
    })
    .sort((one, other) => one.id - other.id);
}

/**
 * Where one workflow ran twice for the same event, the job that was made last counts. But anyone can offer a branch's
 * commit from a fork, so a fork's run, whose suite has no branch, counts only where the repository has none of its own.
 */
async function checkRunsOf(db: Db, commits: RepoKey[]): Promise<CommitCheck[]> {
  const all = await db
    .selectFrom("check_suites")
    .innerJoin("check_runs", "check_runs.suite_id", "check_suites.id")
    .select(["check_runs.id", "suite_id", "head_sha", "name", "app_id", "workflow_key", "check_runs.conclusion"])
    .select(["repo_id", "head_branch"])
    .where(hasRepoKey("head_sha", commits))
    .where("latest", "=", 1)
    .where(ofLiveApp("check_suites.app_id"))
    .orderBy("check_runs.id")
    .execute();
  type Row = (typeof all)[number];
  const sourceOf = (run: Row): string => [run.repo_id, run.head_sha, run.app_id, run.workflow_key].join();
  const keyOf = (run: Row): string => `${sourceOf(run)},${run.name}`;
  const isOfFork = (run: Row): boolean => run.workflow_key !== null && run.head_branch === null;
  const own = new Set(all.filter((run) => !isOfFork(run)).map(sourceOf));
  const rows = all.filter((run) => !isOfFork(run) || !own.has(sourceOf(run)));
  const newestSuite = new Map(rows.map((run) => [keyOf(run), run.suite_id]));
  return rows
    .filter((run) => newestSuite.get(keyOf(run)) === run.suite_id)
    .map(({ id, suite_id, repo_id, head_sha, name, app_id, conclusion }) => ({
      kind: "check_run",
      id,
      suiteId: suite_id,
      repoId: repo_id,
      sha: head_sha,
      name,
      appId: app_id ?? workflowsAppId,
      state: stateOf(conclusion),
    }));
}

/** As `currentChecks`, for up to 500 commits of any repositories. */
export const currentChecksAcross = async (db: Db, commits: RepoKey[]): Promise<CommitCheck[]> => [
  ...(await statusesOf(db, commits)),
  ...(await checkRunsOf(db, commits)),
];

/** The statuses and check runs of these commits that nothing has superseded. */
export async function currentChecks(db: Db, repoId: number, shas: string[]): Promise<CommitCheck[]> {
  const found: CommitCheck[][] = [];
  for (const batch of batches([...new Set(shas)])) {
    found.push(
      await currentChecksAcross(
        db,
        batch.map((key) => ({ repoId, key })),
      ),
    );
  }
  return found.flat();
}
