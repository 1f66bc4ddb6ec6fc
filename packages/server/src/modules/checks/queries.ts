import type { Signatures } from "@forgeline/contract";
import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import { ofLiveApp, workflowsAppId } from "../apps/index.ts";
import type { CheckRun, CheckSuite } from "./tables.ts";

/** What a run shows of its suite. */
export type SuiteFacts = Pick<CheckSuite, "app_id" | "head_sha" | "head_branch" | "workflow_key">;

export interface RunInSuite {
  run: CheckRun;
  suite: CheckSuite;
}

const suitesIn = (db: Db, repoId: number) =>
  db.selectFrom("check_suites").where("repo_id", "=", repoId).where(ofLiveApp("check_suites.app_id"));

export const findCheckSuite = (db: Db, repo: { id: number }, id: number): Promise<CheckSuite | undefined> =>
  suitesIn(db, repo.id).selectAll().where("id", "=", id).executeTakeFirst();

export async function findCheckRun(db: Db, repo: { id: number }, id: number): Promise<RunInSuite | undefined> {
  const run = await db.selectFrom("check_runs").selectAll().where("id", "=", id).executeTakeFirst();
  const suite = run && (await findCheckSuite(db, repo, run.suite_id));
  return run && suite && { run, suite };
}

export const latestRunsOf = (db: Db, suiteId: number) =>
  db.selectFrom("check_runs").where("suite_id", "=", suiteId).where("latest", "=", 1);

export async function latestRunCounts(db: Db, suites: { id: number }[]): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom("check_runs")
    .select(["suite_id", sql<number>`count(*)`.as("total")])
    .where("suite_id", "in", [0, ...suites.map(({ id }) => id)])
    .where("latest", "=", 1)
    .groupBy("suite_id")
    .execute();
  return new Map(rows.map(({ suite_id, total }) => [suite_id, total]));
}

export const isOfApp = (id: number): RawBuilder<SqlBool> => sql`coalesce(app_id, ${sql.lit(workflowsAppId)}) = ${id}`;

export type RunFilter = Signatures["listCommitCheckRuns"]["query"];

/** Newest first. */
export function pageOfCheckRuns(
  db: Db,
  repoId: number,
  scope: { sha: string } | { suiteId: number },
  { check_name, status, filter, app_id }: RunFilter,
  page: Page,
): Promise<Paged<CheckRun & SuiteFacts>> {
  let runs = suitesIn(db, repoId)
    .innerJoin("check_runs", "check_runs.suite_id", "check_suites.id")
    .selectAll("check_runs")
    .select(["app_id", "head_sha", "head_branch", "workflow_key"])
    .orderBy("check_runs.id", "desc");
  runs = "sha" in scope ? runs.where("head_sha", "=", scope.sha) : runs.where("check_suites.id", "=", scope.suiteId);
  if (filter !== "all") runs = runs.where("latest", "=", 1);
  if (check_name) runs = runs.where("name", "=", check_name);
  if (status) runs = runs.where("check_runs.status", "=", status);
  if (app_id !== undefined) runs = runs.where(isOfApp(app_id));
  return paginate(runs, page);
}

/** Oldest first. */
export function pageOfCheckSuites(
  db: Db,
  repoId: number,
  sha: string,
  { check_name, app_id }: Pick<RunFilter, "check_name" | "app_id">,
  page: Page,
): Promise<Paged<CheckSuite>> {
  let suites = suitesIn(db, repoId).selectAll().where("head_sha", "=", sha).orderBy("id");
  if (app_id !== undefined) suites = suites.where(isOfApp(app_id));
  if (check_name) {
    suites = suites.where(
      sql<SqlBool>`exists (select 1 from check_runs where suite_id = check_suites.id and name = ${check_name})`,
    );
  }
  return paginate(suites, page);
}
