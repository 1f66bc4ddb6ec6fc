import { found, NotFound, Refusal } from "../../../kernel/errors.ts";
import { redirectTo, signedUrl } from "../../../kernel/http/downloads.ts";
import {
  type CommonContext,
  type Context,
  type Handler,
  handlerWith,
  pageReply,
  type Reply,
} from "../../../kernel/http/handler.ts";
import { findCheckRun, pageOfAnnotations } from "../../checks/index.ts";
import { encodePath, repoPageUrl } from "../../refs/index.ts";
import { activeJob } from "../runs/claimed-jobs.ts";
import * as deletion from "../runs/deletion.ts";
import { findJob, findRun } from "../runs/queries.ts";
import type { Run } from "../runs/tables.ts";
import { appendToLog, prepareAddition } from "./append.ts";
import { jobLogs, runLogs } from "./downloads.ts";
import { annotationsInLog } from "./job-annotations.ts";
import { type LogQuery, logsOfAttempt, selectLogs } from "./reading.ts";

async function assertKept(logs: LogQuery, now: string): Promise<void> {
  const latest = await logs.select("expires_at").orderBy("expires_at", "desc").limit(1).executeTakeFirst();
  if (!latest) throw new NotFound();
  if (latest.expires_at <= now) throw new Refusal(410, "The logs have expired");
}

async function redirectToZip(context: CommonContext, run: Run): Promise<Reply<"downloadRunLogs">> {
  await assertKept(logsOfAttempt(context.db, run), context.now);
  return redirectTo(signedUrl(context, runLogs, `${run.id}-${run.attempt}`));
}

export const downloadJobLog: Handler<"downloadJobLog"> = async (context) => {
  const { db, repo, params, now } = context;
  const { id } = found(await findJob(db, repo, params.job_id));
  await assertKept(selectLogs(db).where("run_jobs.id", "=", id), now);
  return redirectTo(signedUrl(context, jobLogs, id));
};

export const downloadRunLogs: Handler<"downloadRunLogs"> = async (context) =>
  redirectToZip(context, found(await findRun(context.db, context.repo, context.params.run_id)));

export const downloadAttemptLogs: Handler<"downloadAttemptLogs"> = async (context) => {
  const { db, repo, params } = context;
  return redirectToZip(context, { ...found(await findRun(db, repo, params.run_id)), attempt: params.attempt_number });
};

export const deleteRunLogs: Handler<"deleteRunLogs"> = async ({ tx, db, repo, params }) => {
  await deletion.deleteRunLogs(tx, found(await findRun(db, repo, params.run_id)));
  return { status: 204 };
};

/** It serves every check run. It is here because a job's annotations come from its log. */
export const listJobAnnotations: Handler<"listJobAnnotations"> = async (context) => {
  const { db, repo, params, page, view } = context;
  const { run, suite } = found(await findCheckRun(db, repo, params.check_run_id));
  const fromLog = suite.workflow_key === null ? [] : await annotationsInLog(context, run);
  return pageReply(await pageOfAnnotations(db, run, fromLog, page), view, (annotation) => ({
    ...annotation,
    blob_href: `${repoPageUrl(repo, view)}/blob/${suite.head_sha}/${encodePath(annotation.path)}`,
  }));
};

export const appendJobLog: Handler<"appendJobLog"> = handlerWith(
  {
    async prepare({ db, viewer, params, query, body, services }: Context<"appendJobLog">) {
      const job = await activeJob(db, viewer.runner, params.job_id);
      return prepareAddition(db, services.masterKey, job, { ...query, text: body });
    },
    heavy: true,
  },
  async ({ tx, db, viewer, params, query, body, services, prepared }) => {
    const job = await activeJob(db, viewer.runner, params.job_id);
    await appendToLog(tx, services, job, { ...query, text: body }, prepared);
    return { status: 204 as const };
  },
);
