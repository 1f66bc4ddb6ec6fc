import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { findWorkflow } from "../workflows/workflows.ts";
import * as cancel from "./cancel.ts";
import * as deletion from "./deletion.ts";
import * as dispatch from "./dispatch.ts";
import { runPage, runUrl } from "./presenters.ts";
import { findJob, findRun } from "./queries.ts";
import * as restart from "./restart.ts";

export * from "./reads.rest.ts";
export * from "./reviews.rest.ts";

async function preloadFile({ db, repo, params, body }: Context<"dispatchWorkflow">): Promise<void> {
  const workflow = await findWorkflow(db, repo.id, params.workflow_id);
  if (workflow) await dispatch.preloadWorkflowFile(db, workflow, body.ref);
}

export const dispatchWorkflow: Handler<"dispatchWorkflow"> = handlerWith(
  { prepare: preloadFile },
  async ({ tx, db, repo, params, body, view, services }) => {
    const workflow = found(await findWorkflow(db, repo.id, params.workflow_id));
    const id = await dispatch.dispatchWorkflow(tx, repo, workflow, body, services.renderEvent);
    if (!body.return_run_details) return { status: 204 };
    const details = { workflow_run_id: id, run_url: runUrl(id, repo, view), html_url: runPage(id, repo, view) };
    return { status: 200, body: details };
  },
);

export const cancelRun: Handler<"cancelRun"> = async ({ tx, db, repo, params }) => {
  const run = found(await findRun(db, repo, params.run_id));
  await cancel.cancelRun(tx, repo, run);
  return { status: 202, body: {} };
};

export const forceCancelRun: Handler<"forceCancelRun"> = async ({ tx, db, repo, params }) => {
  const run = found(await findRun(db, repo, params.run_id));
  await cancel.forceCancelRun(tx, run);
  return { status: 202, body: {} };
};

const preloadRun = async ({ db, repo, params }: Context<"approveRun"> | Context<"rerunRun">): Promise<void> =>
  restart.preloadRestart(db, await findRun(db, repo, params.run_id));

export const approveRun: Handler<"approveRun"> = handlerWith(
  { prepare: (context: Context<"approveRun">) => preloadRun(context) },
  async ({ tx, db, repo, params }) => {
    const run = found(await findRun(db, repo, params.run_id));
    await restart.approveRun(tx, repo, run);
    return { status: 201 as const, body: {} };
  },
);

export const rerunRun: Handler<"rerunRun"> = handlerWith(
  { prepare: (context: Context<"rerunRun">) => preloadRun(context) },
  async ({ tx, db, repo, params, body }) => {
    const run = found(await findRun(db, repo, params.run_id));
    await restart.rerun(tx, repo, run, body?.enable_debug_logging);
    return { status: 201 as const, body: {} };
  },
);

export const rerunFailedJobs: Handler<"rerunFailedJobs"> = async ({ tx, db, repo, params, body }) => {
  const run = found(await findRun(db, repo, params.run_id));
  await restart.rerunFailedJobs(tx, repo, run, body?.enable_debug_logging);
  return { status: 201, body: {} };
};

export const rerunJob: Handler<"rerunJob"> = async ({ tx, db, repo, params, body }) => {
  const job = found(await findJob(db, repo, params.job_id));
  await restart.rerunJob(tx, repo, job, body?.enable_debug_logging);
  return { status: 201, body: {} };
};

export const deleteRun: Handler<"deleteRun"> = async ({ tx, db, repo, params }) => {
  const run = found(await findRun(db, repo, params.run_id));
  await deletion.deleteRun(tx, run);
  return { status: 204 };
};
