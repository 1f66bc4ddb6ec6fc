// What the types of all events have in common.

import type { ObjectName, Source } from "@forgeline/contract/graphql";
import { found } from "../../../kernel/errors.ts";
import { type GraphqlContext, type NodeType, type Typed, typed } from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { loadActor } from "../../accounts/index.ts";
import { loadIssue } from "../../issues/index.ts";
import { loadPull } from "../../pulls/index.ts";
import { loadFacts } from "../../refs/index.ts";
import { type InRepo, nodeInRepo, type Repo } from "../../repos/index.ts";
import { prefixOf } from "../presenters.ts";
import { selectTimelines } from "../queries.ts";
import type { ItemDetails, ItemName, TimelineItem } from "../tables.ts";

export const issueEventTypes = {
  assigned: "AssignedEvent",
  unassigned: "UnassignedEvent",
  closed: "ClosedEvent",
  reopened: "ReopenedEvent",
  comment_deleted: "CommentDeletedEvent",
  "cross-referenced": "CrossReferencedEvent",
  referenced: "ReferencedEvent",
  labeled: "LabeledEvent",
  unlabeled: "UnlabeledEvent",
  locked: "LockedEvent",
  unlocked: "UnlockedEvent",
  mentioned: "MentionedEvent",
  subscribed: "SubscribedEvent",
  milestoned: "MilestonedEvent",
  demilestoned: "DemilestonedEvent",
  pinned: "PinnedEvent",
  unpinned: "UnpinnedEvent",
  renamed: "RenamedTitleEvent",
  transferred: "TransferredEvent",
  sub_issue_added: "SubIssueAddedEvent",
  sub_issue_removed: "SubIssueRemovedEvent",
  parent_issue_added: "ParentIssueAddedEvent",
  parent_issue_removed: "ParentIssueRemovedEvent",
  blocked_by_added: "BlockedByAddedEvent",
  blocked_by_removed: "BlockedByRemovedEvent",
  blocking_added: "BlockingAddedEvent",
  blocking_removed: "BlockingRemovedEvent",
  issue_type_added: "IssueTypeAddedEvent",
  issue_type_changed: "IssueTypeChangedEvent",
  issue_type_removed: "IssueTypeRemovedEvent",
} as const;

export const eventTypes = {
  ...issueEventTypes,
  merged: "MergedEvent",
  ready_for_review: "ReadyForReviewEvent",
  convert_to_draft: "ConvertToDraftEvent",
  head_ref_deleted: "HeadRefDeletedEvent",
  head_ref_restored: "HeadRefRestoredEvent",
  head_ref_force_pushed: "HeadRefForcePushedEvent",
  base_ref_changed: "BaseRefChangedEvent",
  automatic_base_change_succeeded: "AutomaticBaseChangeSucceededEvent",
  review_requested: "ReviewRequestedEvent",
  review_request_removed: "ReviewRequestRemovedEvent",
  review_dismissed: "ReviewDismissedEvent",
  auto_merge_enabled: "AutoMergeEnabledEvent",
  auto_squash_enabled: "AutoSquashEnabledEvent",
  auto_rebase_enabled: "AutoRebaseEnabledEvent",
  auto_merge_disabled: "AutoMergeDisabledEvent",
} as const satisfies Record<Exclude<ItemName, "commented" | "committed" | "reviewed">, ObjectName>;

export type EventType = (typeof eventTypes)[keyof typeof eventTypes];
export type Item = InRepo<TimelineItem>;

declare module "@forgeline/contract/graphql" {
  interface Sources extends Record<EventType, Item> {}
}

export const detailsOf = ({ details }: Item): ItemDetails => JSON.parse(details ?? "{}");

export const eventFields = {
  id: ({ event, repo, id }: Item) => nodeId(prefixOf(event), repo.id, id),
  actor: ({ actor_id }: Item, _: unknown, context: GraphqlContext) => loadActor(context, actor_id),
  createdAt: ({ created_at }: Item) => created_at,
};

/** If the caller may read it. */
export async function loadIssueOrPull(
  context: GraphqlContext,
  id: number | null,
): Promise<Typed<"Issue" | "PullRequest"> | undefined> {
  const issue = await loadIssue(context, id);
  if (!issue?.is_pull) return issue && typed("Issue", issue);
  return typed("PullRequest", { ...found(await loadPull(context, id)), repo: issue.repo });
}

export const subjectOf = async (
  { issue_id }: Item,
  _: unknown,
  context: GraphqlContext,
): Promise<Typed<"Issue" | "PullRequest">> => found(await loadIssueOrPull(context, issue_id));

/** An event does not keep its commit, which may have been pruned since. */
export async function commitIfKept(
  context: GraphqlContext,
  repo: Repo,
  sha: string | null | undefined,
): Promise<Source<"Commit"> | undefined> {
  return sha && (await loadFacts(context, { repo, sha }))?.type === "commit" ? { repo, sha } : undefined;
}

const nodeFor = (event: string): NodeType<Item> =>
  nodeInRepo(prefixOf(event), async (context, id) => {
    const { db, viewer } = context;
    const item = await db.selectFrom("timeline_items").select("issue_id").where("id", "=", id).executeTakeFirst();
    const issue = item && (await loadIssue(context, item.issue_id));
    const shown = issue && selectTimelines({ db, viewer, repo: issue.repo });
    return shown?.where("items.id", "=", id).where("items.event", "=", event).executeTakeFirst();
  });

/** Several types share a prefix, as in REST, so each finds only its own events. */
export const eventNodes = Object.fromEntries(
  Object.entries(eventTypes).map(([event, type]) => [type, nodeFor(event)]),
) as Record<EventType, NodeType<Item>>;
