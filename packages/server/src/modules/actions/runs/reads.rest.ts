import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { Context, Handler, Reply } from "../../../kernel/http/handler.ts";
import type { View } from "../../../kernel/http/view.ts";
import { type Page, paginate } from "../../../platform/db/paging.ts";
import type { Repo } from "../../repos/index.ts";
import { findWorkflow } from "../workflows/workflows.ts";
import { loadRunDetails, presentJob, presentRun } from "./presenters.ts";
import { findAttempt, findJob, findRun, runById, runsOf, selectJobs } from "./queries.ts";
import type { Run } from "./tables.ts";

type Listing = Pick<Context<"listRuns">, "db" | "repo" | "query" | "page" | "view">;

async function runsReply({ db, repo, query, page, view }: Listing, workflowId?: number): Promise<Reply<"listRuns">> {
  const { rows, total } = await runsOf(db, repo, workflowId, query, page);
  const details = await loadRunDetails(db, repo, rows, view, query.exclude_pull_requests);
  const workflow_runs = rows.map((run) => presentRun(run, details, repo, view));
  return { status: 200, body: { total_count: total, workflow_runs }, total };
}

export const listRuns: Handler<"listRuns"> = (context) => runsReply(context);

export const listRunsOfWorkflow: Handler<"listRunsOfWorkflow"> = async (context) =>
  runsReply(context, found(await findWorkflow(context.db, context.repo.id, context.params.workflow_id)).id);

export const getRun: Handler<"getRun"> = async ({ db, repo, params, query, view }) => {
  const run = found(await findRun(db, repo, params.run_id));
  const details = await loadRunDetails(db, repo, [run], view, query.exclude_pull_requests);
  return { status: 200, body: presentRun(run, details, repo, view) };
};

export const getRunAttempt: Handler<"getRunAttempt"> = async ({ db, repo, params, query, view }) => {
  const run = found(await findAttempt(db, found(await findRun(db, repo, params.run_id)), params.attempt_number));
  const details = await loadRunDetails(db, repo, [run], view, query.exclude_pull_requests);
  return { status: 200, body: presentRun(run, details, repo, view, true) };
};

export const getJob: Handler<"getJob"> = async ({ db, repo, params, view }) => {
  const job = found(await findJob(db, repo, params.job_id));
  return { status: 200, body: presentJob(job, await runById(db, job.run_id), repo, view) };
};

async function jobsReply(
  { db, repo, page, view }: { db: Db; repo: Repo; page: Page; view: View },
  run: Run,
  ofAllAttempts: boolean,
): Promise<Reply<"listRunJobs">> {
  const query = selectJobs(db, run).$if(ofAllAttempts, (jobs) => jobs.clearWhere().where("run_id", "=", run.id));
  const { rows, total } = await paginate(query, page);
  return {
    status: 200,
    body: { total_count: total, jobs: rows.map((job) => presentJob(job, run, repo, view)) },
    total,
  };
}

export const listRunJobs: Handler<"listRunJobs"> = async (context) => {
  const { db, repo, params, query } = context;
  return jobsReply(context, found(await findRun(db, repo, params.run_id)), query.filter === "all");
};

export const listAttemptJobs: Handler<"listAttemptJobs"> = async (context) => {
  const { db, repo, params } = context;
  const run = found(await findRun(db, repo, params.run_id));
  return jobsReply(context, found(await findAttempt(db, run, params.attempt_number)), false);
};

export const getRunTiming: Handler<"getRunTiming"> = async ({ db, repo, params, now }) => {
  const run = found(await findRun(db, repo, params.run_id));
  const jobs = await db
    .selectFrom("run_jobs")
    .select(["id", "billed_platform", "duration_seconds"])
    .where("run_id", "=", run.id)
    .orderBy("id")
    .execute();
  const billable: Schemas["RunTiming"]["billable"] = {};
  for (const { id, billed_platform, duration_seconds } of jobs) {
    if (billed_platform === null) continue;
    const sum = billable[billed_platform] ?? { total_ms: 0, jobs: 0, job_runs: [] };
    sum.total_ms += duration_seconds * 1000;
    sum.jobs = sum.job_runs.push({ job_id: id, duration_ms: duration_seconds * 1000 });
    billable[billed_platform] = sum;
  }
  const end = run.status === "completed" ? run.updated_at : now;
  return { status: 200, body: { billable, run_duration_ms: Date.parse(end) - Date.parse(run.run_started_at) } };
};
