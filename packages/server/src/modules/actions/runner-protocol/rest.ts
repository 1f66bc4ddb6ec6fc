import { signedUrl } from "../../../kernel/http/downloads.ts";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { activeJob, claimedJob } from "../runs/claimed-jobs.ts";
import { lookUpAction } from "./action-lookup.ts";
import { actionTarballs } from "./action-tarballs.ts";
import { assignJob } from "./assignment.ts";
import { claimNextJob, retireRunner } from "./claim.ts";
import { waitForJob } from "./long-poll.ts";
import { recordHeartbeat, reportResult, reportStep, screenOutputs } from "./reports.ts";

export const claimJob: Handler<"claimJob"> = handlerWith(
  {
    prepare: ({ viewer, body, services, signal }: Context<"claimJob">) =>
      waitForJob(services, viewer.runner, body ?? {}, signal),
  },
  async ({ tx, viewer, body, services, view, signal }) => {
    // The answer is given only once, so a runner that has left gets no job.
    const job = signal.aborted ? undefined : await claimNextJob(tx, viewer.runner, services.masterKey, body ?? {});
    if (!job) return { status: 204 as const };
    return { status: 200 as const, body: await assignJob(tx, job, services.masterKey, view) };
  },
);

export const unregisterRunner: Handler<"unregisterRunner"> = async ({ tx, viewer }) => {
  await retireRunner(tx, viewer.runner);
  return { status: 204 };
};

export const sendJobHeartbeat: Handler<"sendJobHeartbeat"> = async ({ tx, db, viewer: { runner }, params }) => {
  const job = await claimedJob(db, runner, params.job_id);
  const cancelled = await recordHeartbeat(tx, runner, job);
  return { status: 200, body: job.status === "in_progress" ? { cancelled } : { cancelled, ended: true } };
};

export const reportJobStep: Handler<"reportJobStep"> = async ({ tx, db, viewer: { runner }, params, body }) => {
  await reportStep(tx, runner, await activeJob(db, runner, params.job_id), params.step_number, body);
  return { status: 204 };
};

export const getJobAction: Handler<"getJobAction"> = async (context) => {
  const { db, viewer, params, query } = context;
  const job = await activeJob(db, viewer.runner, params.job_id);
  const { commit, localOnly } = await lookUpAction(db, job, query.uses);
  const link = commit && {
    sha: commit.sha,
    tarball_url: signedUrl(context, actionTarballs, `${commit.repoId}-${commit.sha}`),
  };
  return { status: 200, body: { commit: link ?? null, local_only: localOnly } };
};

export const finishJob: Handler<"finishJob"> = handlerWith(
  {
    prepare: async ({ db, viewer, params, body, services }: Context<"finishJob">) =>
      screenOutputs(db, services.masterKey, await activeJob(db, viewer.runner, params.job_id), body),
    heavy: true,
  },
  async ({ tx, db, viewer: { runner }, params, body, services, prepared }) => {
    const result = { ...body, environmentUrl: body.environment_url };
    await reportResult(tx, services.masterKey, runner, await activeJob(db, runner, params.job_id), result, prepared);
    return { status: 204 as const };
  },
);
