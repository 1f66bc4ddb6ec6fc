import type { Listeners } from "../../kernel/events.ts";
import type { Services } from "../../kernel/services.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { WebhookData } from "./runs/event-payloads.ts";
import type { Run } from "./runs/tables.ts";

const follow =
  (action: WebhookData["workflow_run"]["action"]) =>
  async (tx: WriteContext, { run }: { run: Run }, services: Services): Promise<void> =>
    (await import("./triggers/workflow-run.ts")).startFollowers(tx, services, { action, run });

export const listeners: Listeners = {
  "pull.settled": async (tx, { pull }, services) =>
    (await import("./triggers/pulls.ts")).startWaitingEvents(tx, services, pull),
  "pull.closed": async (tx, event, services) =>
    (await import("./triggers/pulls.ts")).startClosedRuns(tx, services, event),
  "workflow_run.requested": follow("requested"),
  "workflow_run.started": follow("in_progress"),
  "workflow_run.completed": follow("completed"),
  async "ref.pushed"(tx, { repo, name, before, after, pusher, silent }, services) {
    if (silent || !after) return;
    const { startPushRuns } = await import("./triggers/push.ts");
    await startPushRuns(tx.actingAs(pusher), services, repo.id, { name, before, after });
  },
};
