import type { Event, Listeners } from "../../../kernel/events.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type IssueChange, issueActions } from "../../issues/index.ts";
import { optionsOf } from "../../repos/index.ts";
import { queueWebhooks, subscribedHooks } from "../queue.ts";
import { triggerRunsOf } from "../run-events.ts";

/** GitHub sends a delivery for each part of a change. Those of a pull request are `pull_request` events. */
async function changed(tx: WriteContext, change: IssueChange, services: Services): Promise<void> {
  const { repo, issue } = change;
  if (issue.is_pull) return;
  await queueWebhooks(tx, services, { repoId: repo.id }, "issues", async () =>
    [...issueActions(change)].map((action) => ({ issue, ...action })),
  );
}

const announce =
  (action: "deleted" | "pinned" | "unpinned") =>
  (
    tx: WriteContext,
    { repo, issue }: Event<"issue.deleting" | "issue.pinned" | "issue.unpinned">,
    services: Services,
  ): Promise<void> =>
    queueWebhooks(tx, services, { repoId: repo.id }, "issues", { action, issue });

/** A hook learns of the other repository only if that is public, or if it hears that one's issues too. */
async function transferred(tx: WriteContext, event: Event<"issue.transferred">, services: Services): Promise<void> {
  const former = { repo: event.from, issue: event.before, labels: event.formerLabels };
  const current = { repo: event.repo, issue: event.issue };
  const hooksOf = ({ id }: { id: number }) => subscribedHooks(tx.db, { repoId: id }, "issues");
  for (const [action, place, other] of [
    ["transferred", former, current],
    ["opened", current, former],
  ] as const) {
    const otherHooks = await hooksOf(other.repo);
    for (const hook of await hooksOf(place.repo)) {
      const mayKnow = !other.repo.private || otherHooks.some(({ id }) => id === hook.id);
      const data = { ...place, action, otherPlace: mayKnow ? other : undefined };
      await (await import("../publish.ts")).publish(tx, services, { repoId: place.repo.id }, [hook], "issues", data);
    }
    const otherPlace = other.repo.private ? undefined : other;
    await triggerRunsOf(tx, services, place.repo.id, "issues", { ...place, action, otherPlace });
  }
}

/** As for a transfer, but a hook that may not learn of the other repository hears nothing. */
async function related(tx: WriteContext, change: Event<"issue.relation_changed">, services: Services): Promise<void> {
  const { action, issue, other } = change;
  const event = action.startsWith("block") ? "issue_dependencies" : "sub_issues";
  const target = { repoId: issue.repo_id };
  const hooks = await subscribedHooks(tx.db, target, event);
  // A parent that was replaced may be in a repository whose issues are switched off.
  if (hooks.length === 0 || !optionsOf(other.repo).has_issues) return;
  const otherHooks = await subscribedHooks(tx.db, { repoId: other.repo_id }, event);
  const audience = hooks.filter((hook) => !other.repo.private || otherHooks.some(({ id }) => id === hook.id));
  await (await import("../publish.ts")).publish(tx, services, target, audience, event, { action, issue, other });
}

export const listeners: Listeners = {
  "issue.opened": changed,
  "issue.updated": changed,
  "issue.deleting": announce("deleted"),
  "issue.pinned": announce("pinned"),
  "issue.unpinned": announce("unpinned"),
  "issue.transferred": transferred,
  "issue.relation_changed": related,
};
