import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import type { View } from "../../kernel/http/view.ts";
import { repoPageUrl } from "../refs/index.ts";
import { presentMinimalRepo, type Repo, repoUrl } from "../repos/index.ts";
import { appsOf } from "./apps.ts";
import { loadPullsOfHeads } from "./pull-requests.ts";
import { latestRunCounts, type SuiteFacts } from "./queries.ts";
import { logAnnotationCounts } from "./runs/annotations.ts";
import type { CheckRun, CheckSuite } from "./tables.ts";

type ShownRun = { run: CheckRun; suite: SuiteFacts };

/** Its path below the repository's page. */
export const checkRunPage = ({ id, suite_id }: Pick<CheckRun, "id" | "suite_id">, suite: SuiteFacts): string =>
  suite.workflow_key === null ? `runs/${id}` : `actions/runs/${suite_id}/job/${id}`;

/** Loads what these runs show, in a fixed number of queries. */
export async function checkRunPresenter(
  db: Db,
  repo: Repo,
  runs: ShownRun[],
  view: View,
): Promise<(shown: ShownRun) => Schemas["CheckRun"]> {
  const suites = runs.map(({ suite }) => suite);
  const inLogs = await logAnnotationCounts(
    db,
    runs.map(({ run }) => run),
  );
  const [apps, pullsOf] = [await appsOf(db, repo, suites, view), await loadPullsOfHeads(db, repo, suites, view)];
  return ({ run, suite }) => {
    const app = found(apps.get(suite.app_id));
    const url = `${repoUrl(repo, view)}/check-runs/${run.id}`;
    const isJob = suite.workflow_key !== null;
    const html_url = `${repoPageUrl(repo, view)}/${checkRunPage(run, suite)}`;
    const { title, summary, text } = run;
    const annotations_count = run.annotations_count + (inLogs.get(run.id) ?? 0);
    return {
      id: run.id,
      node_id: nodeId("CR", repo.id, run.id),
      name: run.name,
      head_sha: suite.head_sha,
      status: run.status,
      conclusion: run.conclusion,
      started_at: run.started_at,
      completed_at: run.completed_at,
      external_id: run.external_id ?? "",
      output: { title, summary, text, annotations_count, annotations_url: `${url}/annotations` },
      check_suite: { id: run.suite_id },
      app,
      pull_requests: pullsOf(suite),
      url,
      html_url,
      details_url: run.details_url || (isJob ? html_url : app.external_url),
    };
  };
}

type ShownSuite = Omit<Schemas["CheckSuite"], "repository"> & { repository: Renderable<Schemas["MinimalRepository"]> };

/** The same for the suites themselves. */
export async function checkSuitePresenter(
  db: Db,
  repo: Repo,
  suites: CheckSuite[],
  view: View,
): Promise<(suite: CheckSuite) => ShownSuite> {
  const [apps, pullsOf] = [await appsOf(db, repo, suites, view), await loadPullsOfHeads(db, repo, suites, view)];
  const counts = await latestRunCounts(db, suites);
  return (suite) => {
    const url = `${repoUrl(repo, view)}/check-suites/${suite.id}`;
    return {
      id: suite.id,
      node_id: nodeId("CS", repo.id, suite.id),
      head_branch: suite.head_branch,
      head_sha: suite.head_sha,
      head_commit: JSON.parse(suite.head_commit),
      before: suite.before_sha,
      after: suite.head_sha,
      status: suite.status,
      conclusion: suite.conclusion,
      latest_check_runs_count: counts.get(suite.id) ?? 0,
      rerequestable: suite.workflow_key === null,
      runs_rerequestable: suite.workflow_key === null,
      app: found(apps.get(suite.app_id)),
      repository: presentMinimalRepo(repo, view),
      pull_requests: pullsOf(suite),
      url,
      check_runs_url: `${url}/check-runs`,
      created_at: suite.created_at,
      updated_at: suite.updated_at,
    };
  };
}
