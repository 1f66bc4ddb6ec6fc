import type { Signatures } from "@forgeline/contract";
import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { containing } from "../../../kernel/graphql/index.ts";
import { parseDateRange } from "../../../kernel/range-syntax.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import { type AccountRef, accountRefColumns, findAccount } from "../../accounts/index.ts";
import { type Repo, repoById } from "../../repos/index.ts";
import type { Run, RunJob, RunSummary } from "./tables.ts";

/** A run is found only through its repository. */
export function findRun(db: Db, repo: { id: number }, id: number): Promise<Run | undefined> {
  return db
    .selectFrom("workflow_runs")
    .selectAll()
    .where("repo_id", "=", repo.id)
    .where("id", "=", id)
    .executeTakeFirst();
}

export function findJob(db: Db, repo: { id: number }, id: number): Promise<RunJob | undefined> {
  return db.selectFrom("run_jobs").selectAll().where("repo_id", "=", repo.id).where("id", "=", id).executeTakeFirst();
}

export function runById(db: Db, id: number): Promise<Run> {
  return db.selectFrom("workflow_runs").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

/** `github.sha`: the commit that the workflow was read from, and that its jobs check out. */
export const shaOf = ({ sha, head_sha }: Pick<Run, "sha" | "head_sha">): string => sha ?? head_sha;

export const repoOfRun = (db: Db, { repo_id }: { repo_id: number }): Promise<Repo> => repoById(db, repo_id);

/** The run as that attempt left it. */
export async function findAttempt(db: Db, run: Run, attempt: number): Promise<Run | undefined> {
  if (attempt === run.attempt) return run;
  const earlier = await db
    .selectFrom("run_attempts")
    .selectAll()
    .where("run_id", "=", run.id)
    .where("attempt", "=", attempt)
    .executeTakeFirst();
  return earlier && { ...run, ...earlier };
}

/** The jobs of the attempt that `run` stands for, oldest first. */
export const selectJobs = (db: Db, run: Pick<Run, "id" | "attempt">) =>
  db.selectFrom("run_jobs").selectAll().where("run_id", "=", run.id).where("attempt", "=", run.attempt).orderBy("id");

/** Those who started these runs or their attempts, by id. */
export async function actorsOf(
  db: Db,
  runs: Pick<Run, "actor_id" | "triggering_actor_id">[],
): Promise<Map<number | null, AccountRef>> {
  const ids = new Set(runs.flatMap((run) => [run.actor_id ?? 0, run.triggering_actor_id ?? 0]));
  const query = db.selectFrom("accounts").select(accountRefColumns).where(isLiveAccount());
  const accounts = ids.size === 0 ? [] : await query.where("id", "in", [...ids]).execute();
  return new Map(accounts.map((account) => [account.id, account]));
}

/** Without the parsed workflow and the event, which are large. */
export const summaryColumns = [
  "id",
  "repo_id",
  "workflow_id",
  "run_number",
  "name",
  "path",
  "display_title",
  "event",
  "ref",
  "sha",
  "pull_number",
  "base_ref",
  "head_in_fork",
  "head_repo_id",
  "untrusted",
  "requirement",
  "required_source",
  "head_branch",
  "head_sha",
  "head_commit",
  "actor_id",
  "attempt",
  "status",
  "conclusion",
  "failure_reason",
  "triggering_actor_id",
  "referenced_workflows",
  "run_started_at",
  "depth",
  "debug",
  "cancel_requested",
  "concurrency_key",
  "created_at",
  "updated_at",
] as const;

/** `text` is a part of the title, or of the workflow's name. */
export type RunFilter = Signatures["listRuns"]["query"] & { text?: string };

/** Newest first: all of the repository's runs, or those of one workflow. */
export async function runsOf(
  db: Db,
  repo: Repo,
  workflowId: number | undefined,
  filter: RunFilter,
  page: Page,
): Promise<Paged<RunSummary>> {
  const { actor, branch, event, status, created, check_suite_id, head_sha, text } = filter;
  let runs = db.selectFrom("workflow_runs").select(summaryColumns);
  // A workflow's run numbers rise with its ids, and have an index.
  runs =
    workflowId === undefined
      ? runs.where("repo_id", "=", repo.id).orderBy("id", "desc")
      : runs.where("workflow_id", "=", workflowId).orderBy("run_number", "desc");
  if (actor) runs = runs.where("actor_id", "=", (await findAccount(db, actor))?.id ?? 0);
  if (branch) runs = runs.where("head_branch", "=", branch);
  if (event) runs = runs.where("event", "=", event as Run["event"]);
  if (head_sha) runs = runs.where("head_sha", "=", head_sha.toLowerCase());
  if (check_suite_id !== undefined) runs = runs.where("id", "=", check_suite_id);
  if (status) runs = runs.where(sql<boolean>`${status} in (status, conclusion)`);
  if (text) runs = runs.where(containing(text, "display_title", "name"));
  if (created) {
    const [first, last] = parseDateRange(created, "created");
    runs = runs.where("created_at", ">=", first).where("created_at", "<=", last);
  }
  return paginate(runs, page);
}
