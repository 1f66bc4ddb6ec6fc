import { found } from "../../../kernel/errors.ts";
import type { Handler } from "../../../kernel/http/handler.ts";
import { presentWorkflow } from "./presenters.ts";
import { workflowsOf } from "./queries.ts";
import { sendRepoEvent } from "./repository-dispatch.ts";
import { activateWorkflow, deactivateWorkflow } from "./state.ts";
import { billableTime } from "./timing.ts";
import { findWorkflow } from "./workflows.ts";

export const listWorkflows: Handler<"listWorkflows"> = async ({ db, repo, page, view }) => {
  const { rows, total } = await workflowsOf(db, repo, page);
  const workflows = rows.map((workflow) => presentWorkflow(workflow, repo, view));
  return { status: 200, body: { total_count: total, workflows }, total };
};

export const getWorkflow: Handler<"getWorkflow"> = async ({ db, repo, params, view }) => {
  const workflow = found(await findWorkflow(db, repo.id, params.workflow_id));
  return { status: 200, body: presentWorkflow(workflow, repo, view) };
};

export const disableWorkflow: Handler<"disableWorkflow"> = async ({ tx, db, repo, params }) => {
  await deactivateWorkflow(tx, found(await findWorkflow(db, repo.id, params.workflow_id)));
  return { status: 204 };
};

export const enableWorkflow: Handler<"enableWorkflow"> = async ({ tx, db, repo, params }) => {
  await activateWorkflow(tx, found(await findWorkflow(db, repo.id, params.workflow_id)));
  return { status: 204 };
};

export const getWorkflowTiming: Handler<"getWorkflowTiming"> = async ({ db, repo, params, now }) => {
  const workflow = found(await findWorkflow(db, repo.id, params.workflow_id));
  return { status: 200, body: { billable: await billableTime(db, workflow, now) } };
};

export const dispatchRepoEvent: Handler<"dispatchRepoEvent"> = async ({ tx, repo, body }) => {
  await sendRepoEvent(tx, repo, body);
  return { status: 204 };
};
