import type { Listeners } from "../../../kernel/events.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type IssueChange, issueActions } from "../../issues/index.ts";
import { queueWebhooks } from "../queue.ts";

/** GitHub sends a delivery for each part of a change. Those of a pull request are `pull_request` events. */
async function changed(tx: WriteContext, change: IssueChange, services: Services): Promise<void> {
  const { repo, issue } = change;
  if (issue.is_pull) return;
  await queueWebhooks(tx, services, { repoId: repo.id }, "issues", async () =>
    [...issueActions(change)].map((action) => ({ issue, ...action })),
  );
}

export const listeners: Listeners = {
  "issue.opened": changed,
  "issue.updated": changed,
};
