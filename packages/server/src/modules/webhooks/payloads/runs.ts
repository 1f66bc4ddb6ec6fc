import { found } from "../../../kernel/errors.ts";
import {
  actorsOf,
  loadRunDetails,
  presentJob,
  presentRun,
  presentWorkflow,
  type Run,
  runById,
} from "../../actions/index.ts";
import { inDialect, type Payload, type PayloadContext, userOf } from "./context.ts";

/** Whoever started the attempt, and not the runner or the timer that moved it on. */
export async function senderOf({ db, view, sender }: PayloadContext, run: Run): Promise<object> {
  return userOf((await actorsOf(db, [run])).get(run.triggering_actor_id) ?? sender, view);
}

export async function runFields(
  context: PayloadContext,
  run: Run,
): Promise<Record<"workflow" | "workflow_run", object>> {
  const { db, view } = context;
  const repo = found(context.repo);
  const workflow = await db
    .selectFrom("workflows")
    .selectAll()
    .where("id", "=", run.workflow_id)
    .executeTakeFirstOrThrow();
  return {
    workflow_run: inDialect(
      view,
      "WorkflowRun",
      presentRun(run, await loadRunDetails(db, repo, [run], view), repo, view),
    ),
    workflow: inDialect(view, "Workflow", presentWorkflow(workflow, repo, view)),
  };
}

export const workflow_run: Payload<"workflow_run"> = async ({ action, run }, context) => ({
  action,
  ...(await runFields(context, run)),
  sender: await senderOf(context, run),
});

export const workflow_job: Payload<"workflow_job"> = async ({ action, job }, context) => {
  const { db, view, repo } = context;
  const run = await runById(db, job.run_id);
  return {
    action,
    workflow_job: inDialect(view, "WorkflowJob", presentJob(job, run, found(repo), view)),
    sender: await senderOf(context, run),
  };
};
