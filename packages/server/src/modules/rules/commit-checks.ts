import type { Schemas } from "@forgeline/contract";
import { batches, type Db } from "../../kernel/db.ts";
import { ofLiveApp, workflowBotLogin, workflowsAppId } from "../apps/index.ts";

/** A status or a check run, in the terms that both share. */
export interface CommitCheck {
  kind: "status" | "check_run";
  /** In `statuses` or in `check_runs`. */
  id: number;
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

async function statusesOf(db: Db, repoId: number, shas: string[]): Promise<CommitCheck[]> {
  const rows = await db
    .selectFrom("statuses")
    .leftJoin("apps", "apps.bot_id", "statuses.creator_id")
    .leftJoin("accounts", "accounts.id", "statuses.creator_id")
    .select(["statuses.id", "sha", "context as name", "state", "apps.id as appId", "accounts.login"])
    .where("repo_id", "=", repoId)
    .where("sha", "in", shas)
    .where("latest", "=", 1)
    .execute();
  return rows
    .map(({ login, appId, ...status }): CommitCheck => {
      return { kind: "status", ...status, appId: login === workflowBotLogin ? workflowsAppId : appId };
    })
    .sort((one, other) => one.id - other.id);
}

/** Where one workflow ran twice for the same event, the job that was made last counts. */
async function checkRunsOf(db: Db, repoId: number, shas: string[]): Promise<CommitCheck[]> {
  const rows = await db
    .selectFrom("check_suites")
    .innerJoin("check_runs", "check_runs.suite_id", "check_suites.id")
    .select(["check_runs.id", "suite_id", "head_sha", "name", "app_id", "workflow_key", "check_runs.conclusion"])
    .where("repo_id", "=", repoId)
    .where("head_sha", "in", shas)
    .where("latest", "=", 1)
    .where(ofLiveApp("check_suites.app_id"))
    .orderBy("check_runs.id")
    .execute();
  const keyOf = (run: (typeof rows)[number]): string => [run.head_sha, run.app_id, run.workflow_key, run.name].join();
  const newestSuite = new Map(rows.map((run) => [keyOf(run), run.suite_id]));
  return rows
    .filter((run) => newestSuite.get(keyOf(run)) === run.suite_id)
    .map(({ id, head_sha, name, app_id, conclusion }) => ({
      kind: "check_run",
      id,
      sha: head_sha,
      name,
      appId: app_id ?? workflowsAppId,
      state: stateOf(conclusion),
    }));
}

/** The statuses and check runs of these commits that nothing has superseded. */
export async function currentChecks(db: Db, repoId: number, shas: string[]): Promise<CommitCheck[]> {
  const found: CommitCheck[][] = [];
  for (const batch of batches([...new Set(shas)])) {
    found.push(await statusesOf(db, repoId, batch), await checkRunsOf(db, repoId, batch));
  }
  return found.flat();
}
