import type { Db } from "../../../kernel/db.ts";
import { type GraphqlContext, repoKeyLoader, rowLoader } from "../../../kernel/graphql/index.ts";
import { ofLiveApp } from "../../apps/index.ts";
import type { InRepo } from "../../repos/index.ts";
import { type CommitCheck, currentChecksAcross } from "../../rules/index.ts";
import type { SuiteFacts } from "../queries.ts";
import type { CheckRun, Status as StatusRow, CheckSuite as SuiteRow } from "../tables.ts";

/** Without its output, which may be large. */
type ListedRun = Omit<CheckRun, "summary" | "text" | "images" | "actions" | "latest"> & SuiteFacts;

export type ChecksOfCommit = InRepo<{ sha: string; checks: CommitCheck[] }>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Status: ChecksOfCommit;
    StatusCheckRollup: ChecksOfCommit;
    StatusContext: InRepo<StatusRow>;
    CheckRun: InRepo<ListedRun>;
    CheckSuite: InRepo<SuiteRow>;
  }
}

export const selectRuns = (db: Db) =>
  db
    .selectFrom("check_runs")
    .innerJoin("check_suites", "check_suites.id", "check_runs.suite_id")
    .select(["check_runs.id", "suite_id", "name", "check_runs.status", "check_runs.conclusion", "title"])
    .select(["started_at", "completed_at", "annotations_count", "external_id", "details_url"])
    .select(["repo_id", "app_id", "head_sha", "head_branch", "workflow_key"])
    .where(ofLiveApp("check_suites.app_id"));

export const loadCheckRun = rowLoader(({ db }, ids) => selectRuns(db).where("check_runs.id", "in", ids).execute());

export const loadCheckSuite = rowLoader(({ db }, ids) =>
  db.selectFrom("check_suites").selectAll().where(ofLiveApp("check_suites.app_id")).where("id", "in", ids).execute(),
);

export const loadStatus = rowLoader(({ db }, ids) =>
  db.selectFrom("statuses").selectAll().where("id", "in", ids).execute(),
);

const checksOf = repoKeyLoader(async ({ db }, keys) =>
  (await currentChecksAcross(db, keys)).map((check) => ({ ...check, key: check.sha })),
);

/** The statuses and check runs that nothing has superseded. */
export const loadChecks = (context: GraphqlContext, { repo, sha }: InRepo<{ sha: string }>): Promise<CommitCheck[]> =>
  checksOf(context, repo, sha);
