import type { CheckSuiteCheckRunsArgs, Source } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import { branchRef } from "../../../git/refs.ts";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  type GraphqlContext,
  groupLoader,
  listConnection,
  locatedAt,
  lower,
  type Nodes,
  type Resolvers,
  repoKeyLoader,
  rowLoader,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { hasRepoKey } from "../../../kernel/in-repos.ts";
import { appPageUrl, loadApp, ofLiveApp, workflowsAppId } from "../../apps/index.ts";
import { loadRef } from "../../refs/index.ts";
import { fullName, nodeInRepo } from "../../repos/index.ts";
import type { AppId } from "../apps.ts";
import { checkRunPage } from "../presenters.ts";
import { isOfApp } from "../queries.ts";
import { loadCheckRun, loadCheckSuite, selectRuns } from "./sources.ts";

export const nodes = {
  CheckRun: nodeInRepo("CR", loadCheckRun),
  CheckSuite: nodeInRepo("CS", loadCheckSuite),
} satisfies Nodes;

const loadOutput = rowLoader(({ db }, ids) =>
  db.selectFrom("check_runs").select(["id", "summary", "text"]).where("id", "in", ids).execute(),
);

const appOf = async (context: GraphqlContext, appId: AppId) => found(await loadApp(context, appId ?? workflowsAppId));

const suitesOf = repoKeyLoader(({ db }, keys) =>
  db
    .selectFrom("check_suites")
    .select(["id", "app_id", "repo_id as repoId", "head_sha as key"])
    .where(hasRepoKey("head_sha", keys))
    .where(ofLiveApp("check_suites.app_id"))
    .execute(),
);

const runNamesOf = groupLoader(
  ({ db }, ids) =>
    db.selectFrom("check_runs").select(["suite_id", "name"]).distinct().where("suite_id", "in", ids).execute(),
  ({ suite_id }) => suite_id,
);

const runsOf = batchedConnection(({ db }, { filterBy }: CheckSuiteCheckRunsArgs) => {
  const { appId, checkName, checkType, status, statuses, conclusions } = filterBy ?? {};
  let query = selectRuns(db);
  if (checkType !== "ALL") query = query.where("latest", "=", 1);
  if (checkName) query = query.where("name", "=", checkName);
  if (typeof appId === "number") query = query.where(isOfApp(appId));
  if (status) query = query.where("check_runs.status", "=", lower(status));
  if (statuses?.length) query = query.where("check_runs.status", "in", statuses.map(lower));
  if (conclusions?.length) query = query.where(sql`check_runs.conclusion`, "in", conclusions.map(lower));
  return { query, parent: "check_runs.suite_id", order: [byNumber("check_runs.id")] };
});

const runLocation = locatedAt((run: Source<"CheckRun">) => `/${fullName(run.repo)}/${checkRunPage(run, run)}`);

export const resolvers = {
  Commit: {
    async checkSuites({ repo, sha }, args, context) {
      const { appId, checkName } = args.filterBy ?? {};
      let suites = await suitesOf(context, repo, sha);
      if (typeof appId === "number") suites = suites.filter(({ app_id }) => (app_id ?? workflowsAppId) === appId);
      if (checkName) {
        const names = await Promise.all(suites.map(({ id }) => runNamesOf(context, id)));
        suites = suites.filter((_, at) => names[at]?.some(({ name }) => name === checkName));
      }
      const ids = suites.map(({ id }) => id).sort((one, other) => one - other);
      return listConnection(args, ids, (id) => id).map(async (id) => ({
        ...found(await loadCheckSuite(context, id)),
        repo,
      }));
    },
  },
  CheckRun: {
    ...runLocation,
    permalink: runLocation.url,
    id: ({ repo, id }) => nodeId("CR", repo.id, id),
    databaseId: ({ id }) => id,
    status: ({ status }) => upper(status),
    conclusion: ({ conclusion }) => conclusion && upper(conclusion),
    startedAt: ({ started_at }) => started_at,
    completedAt: ({ completed_at }) => completed_at,
    externalId: ({ external_id }) => external_id,
    summary: async ({ id }, _, context) => (await loadOutput(context, id))?.summary,
    text: async ({ id }, _, context) => (await loadOutput(context, id))?.text,
    detailsUrl: async (run, _, context) =>
      run.details_url ||
      (run.workflow_key
        ? runLocation.url(run, _, context)
        : appPageUrl((await appOf(context, run.app_id)).slug, context.view)),
    checkSuite: async ({ repo, suite_id }, _, context) => ({ ...found(await loadCheckSuite(context, suite_id)), repo }),
    repository: ({ repo }) => repo,
  },
  CheckSuite: {
    ...locatedAt(
      ({ repo, id, head_sha }: Source<"CheckSuite">) =>
        `${accountPath(fullName(repo))}/commit/${head_sha}/checks?check_suite_id=${id}`,
    ),
    id: ({ repo, id }) => nodeId("CS", repo.id, id),
    databaseId: ({ id }) => id,
    status: ({ status }) => upper(status),
    conclusion: ({ conclusion }) => conclusion && upper(conclusion),
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
    app: ({ app_id }, _, context) => appOf(context, app_id),
    branch: ({ repo, head_branch }, _, context) =>
      head_branch ? loadRef(context, repo, branchRef(head_branch)) : null,
    commit: ({ repo, head_sha }) => ({ repo, sha: head_sha }),
    repository: ({ repo }) => repo,
    checkRuns: ({ repo, id }, args, context) => runsOf(context, id, args).map((run) => ({ ...run, repo })),
  },
} satisfies Resolvers;
