import type { Db } from "../../kernel/db.ts";
import type { Event, Subscribers } from "../../kernel/events.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { viaAppId } from "../apps/index.ts";
import { type IssueAction, type IssueChange, type IssueEvent, issueActions, searchedTexts } from "../issues/index.ts";
import { commitsOfPull, findPullById, type PullEvent, type ReviewRequestEvent } from "../pulls/index.ts";
import { followPush } from "./commit-references.ts";
import { record, type Step } from "./items.ts";
import { aboutOtherIssue } from "./tables.ts";
import { stepsOfTexts } from "./texts.ts";
import { followTransfer } from "./transfer.ts";

/** Those that the timeline has already are skipped when they are stored. */
const commitSteps = async (db: Db, pull: { id: number }): Promise<Step[]> =>
  (await commitsOfPull(db, pull)).map((commit_sha) => ({ event: "committed", commit_sha, actor_id: null }));

const closedStep = ({ issue, cause }: IssueChange): Step => ({
  event: "closed",
  commit_sha: cause?.commit,
  source_issue_id: cause?.pullIssueId ?? cause?.duplicateOfId,
  details: { state_reason: issue.state_reason },
});

function typeStep({ typed, untyped }: IssueChange): Step {
  const [issue_type, prev_issue_type] = [typed, untyped].map((type) => type && { name: type.name, color: type.color });
  const event = typed ? (untyped ? "issue_type_changed" : "issue_type_added") : "issue_type_removed";
  return { event, details: { issue_type, prev_issue_type } };
}

function stepOf(step: IssueAction, change: IssueChange): Step | undefined {
  const { issue } = change;
  switch (step.action) {
    case "opened":
      return undefined;
    case "edited": {
      const { title } = step.changes;
      return title && { event: "renamed", details: { rename: { from: title.from, to: issue.title } } };
    }
    case "closed":
      return closedStep(change);
    case "reopened":
      return { event: "reopened", details: { state_reason: issue.state_reason } };
    case "locked":
      return { event: "locked", details: { lock_reason: issue.lock_reason } };
    case "unlocked":
      return { event: "unlocked" };
    case "labeled":
    case "unlabeled":
      return { event: step.action, details: { label: { name: step.label.name, color: step.label.color } } };
    case "assigned":
    case "unassigned":
      return { event: step.action, user_id: step.userId };
    case "milestoned":
    case "demilestoned":
      return { event: step.action, details: { milestone: { title: step.milestone.title } } };
    case "typed":
    case "untyped":
      return typeStep(change);
  }
}

function recordVia(
  tx: WriteContext,
  { issue, visibility }: Pick<IssueEvent, "issue" | "visibility">,
  steps: Step[],
): Promise<void> {
  const via_app_id = viaAppId(visibility);
  return record(
    tx,
    issue,
    steps.map((step) => ({ via_app_id, ...step })),
  );
}

async function followChange(tx: WriteContext, change: IssueChange): Promise<void> {
  const { before, issue } = change;
  const steps = !before && issue.is_pull ? await commitSteps(tx.db, issue) : [];
  // `pull.merged` comes after the closing, but the timeline tells of the merge first.
  if (issue.merged_at && before && !before.merged_at)
    steps.push({ event: "merged", commit_sha: (await findPullById(tx.db, issue.id))?.merge_commit_sha });
  if (before?.state === "closed" && issue.state === "closed" && issue.state_reason !== before.state_reason)
    steps.push(closedStep(change));
  steps.push(...[...issueActions(change)].flatMap((action) => stepOf(action, change) ?? []));
  if (issue.body !== before?.body) steps.push(...(await stepsOfTexts(tx, change, [issue.body], before?.body)));
  await recordVia(tx, change, steps);
}

async function followText(
  tx: WriteContext,
  event: IssueEvent,
  { step, texts, before }: { step?: Step; texts: string[]; before?: string },
): Promise<void> {
  await recordVia(tx, event, [...(step ? [step] : []), ...(await stepsOfTexts(tx, event, texts, before))]);
}

const onIssue = <Said extends PullEvent>(event: Said): Said & Pick<IssueEvent, "issue"> => ({
  ...event,
  issue: event.pull,
});

const plain =
  (event: Step["event"]) =>
  (tx: WriteContext, { pull }: PullEvent): Promise<void> =>
    record(tx, pull, [{ event }]);

const ofRequest =
  (event: Step["event"]) =>
  (tx: WriteContext, { pull, reviewer }: ReviewRequestEvent): Promise<void> =>
    record(tx, pull, [{ event, user_id: reviewer.userId, team_id: reviewer.teamId }]);

const autoMergeEvents = {
  merge: "auto_merge_enabled",
  squash: "auto_squash_enabled",
  rebase: "auto_rebase_enabled",
} as const;

async function followHead(
  tx: WriteContext,
  { pull, before, after, forced }: Event<"pull.synchronized">,
): Promise<void> {
  const steps = await commitSteps(tx.db, pull);
  if (forced) steps.push({ event: "head_ref_force_pushed", commit_sha: after, details: { from: before } });
  await record(tx, pull, steps);
}

export const subscribers: Subscribers = {
  "issue.opened": followChange,
  "issue.updated": followChange,
  "issue.commented": (tx, event) =>
    followText(tx, event, { step: { event: "commented", comment_id: event.comment.id }, texts: [event.comment.body] }),
  "issue.comment_edited": (tx, event) =>
    followText(tx, event, { texts: [event.comment.body], before: event.before.body }),
  "issue.comment_deleted": (tx, { issue, comment }) =>
    record(
      tx,
      issue,
      comment.author_id === tx.actor?.id ? [] : [{ event: "comment_deleted", user_id: comment.author_id }],
    ),
  async "issue.deleting"({ db }, { issue }) {
    await db
      .deleteFrom("timeline_items")
      .where("source_issue_id", "=", issue.id)
      .where("event", "in", aboutOtherIssue)
      .execute();
  },
  "issue.relation_changed": (tx, event) =>
    recordVia(tx, event, [{ event: event.action, source_issue_id: event.other.id }]),
  "issue.transferred": followTransfer,
  "issue.pinned": (tx, { issue }) => record(tx, issue, [{ event: "pinned" }]),
  "issue.unpinned": (tx, { issue }) => record(tx, issue, [{ event: "unpinned" }]),
  "ref.pushed": followPush,

  "pull.opened": async (tx, { pull, fromIssue }) => record(tx, pull, fromIssue ? await commitSteps(tx.db, pull) : []),
  "pull.synchronized": followHead,
  async "pull.base_changed"(tx, { pull, from, automatic }) {
    const event = automatic ? "automatic_base_change_succeeded" : "base_ref_changed";
    const details = { from: from.ref, to: pull.base_ref };
    await record(tx, pull, [{ event, details }, ...(await commitSteps(tx.db, pull))]);
  },
  "pull.ready_for_review": plain("ready_for_review"),
  "pull.converted_to_draft": plain("convert_to_draft"),
  "pull.head_deleted": plain("head_ref_deleted"),
  "pull.head_restored": plain("head_ref_restored"),
  "pull.review_requested": ofRequest("review_requested"),
  "pull.review_request_removed": ofRequest("review_request_removed"),
  "pull.auto_merge_enabled": (tx, { pull, method }) => record(tx, pull, [{ event: autoMergeEvents[method] }]),
  "pull.auto_merge_disabled": (tx, { pull, reason }) =>
    record(tx, pull, [{ event: "auto_merge_disabled", details: { reason } }]),

  "review.submitted": (tx, event) =>
    followText(tx, onIssue(event), {
      step: { event: "reviewed", review_id: event.review.id },
      texts: searchedTexts([event.review, ...event.comments]),
    }),
  "review.edited": (tx, event) =>
    followText(tx, onIssue(event), { texts: [event.review.body], before: event.before.body }),
  "review_comment.edited": (tx, event) =>
    followText(tx, onIssue(event), { texts: [event.comment.body], before: event.before.body }),
  "review.dismissed"(tx, { pull, before, message, commit }) {
    const dismissal = { state: before.state.toLowerCase(), message, commit };
    return record(tx, pull, [{ event: "review_dismissed", review_id: before.id, details: { dismissal } }]);
  },
};
