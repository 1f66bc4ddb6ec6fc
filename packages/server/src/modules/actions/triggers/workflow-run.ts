import { branchRef } from "../../../git/refs.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { findAccount } from "../../accounts/index.ts";
import type { WebhookData } from "../runs/event-payloads.ts";
import { isWorkflowBot, triggerRuns } from "./trigger-runs.ts";

/** As on GitHub. It ends a chain of workflows that follow each other. */
const maxDepth = 3;
/** What filters see of a fork's branch, which could otherwise pass for `main`. No real branch has this name. */
const forkBranch = ":fork";

/** Starts the workflows that follow a run, in the name of whoever started its attempt. */
export async function startFollowers(
  tx: WriteContext,
  services: Services,
  data: WebhookData["workflow_run"],
): Promise<void> {
  const { action, run } = data;
  if (run.depth >= maxDepth || isWorkflowBot(tx.actor) || (action === "requested" && run.attempt > 1)) return;
  // Nothing follows a fork's run that nobody has let start.
  if (run.untrusted && (run.conclusion === "action_required" || run.definition === null)) return;
  const actor = (run.triggering_actor_id && (await findAccount(tx.db, run.triggering_actor_id))) || null;
  await triggerRuns(tx.actingAs(actor), services, {
    name: "workflow_run",
    action,
    repoId: run.repo_id,
    exceptPath: run.path,
    filtered: { ref: branchRef(run.head_in_fork ? forkBranch : run.head_branch), workflow: run.name },
    columns: { depth: run.depth + 1 },
    payload: { event: "workflow_run", data },
    later: true,
  });
}
