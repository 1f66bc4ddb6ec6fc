import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import {
  ArrowRightLeft,
  AtSign,
  Ban,
  CircleCheck,
  CircleDot,
  CircleSlash,
  Eye,
  GitBranch,
  GitCommitHorizontal,
  GitMerge,
  GitPullRequestDraft,
  ListTree,
  Lock,
  LockOpen,
  Milestone,
  Pencil,
  Pin,
  PinOff,
  Shapes,
  Tag,
  Trash,
  User,
  X,
} from "lucide";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { Html } from "../route.ts";
import { Icon, type IconNode, Time, type Tone, UserLink } from "../ui/index.ts";
import type { Conversation } from "./conversation.ts";
import { LabelChip } from "./label-chip.tsx";
import { labelPath } from "./list-query.ts";
import { RelatedLink } from "./relations.tsx";

type Event = Schemas["IssueEvent"];

/** One line of a timeline. */
export function TimelineRow(props: { icon: IconNode; tone?: Tone; id?: string; children: Child }): Html {
  return (
    <div class="timeline-event" id={props.id}>
      <span class={`timeline-mark tone-${props.tone ?? "neutral"}`}>
        <Icon of={props.icon} />
      </span>
      <div class="issue-note">{props.children}</div>
    </div>
  );
}

const strong = (text: string | undefined): Html => (
  <strong>
    <bdi>{text}</bdi>
  </strong>
);

/** The commit may be in another repository, which only its URL names. */
function commit({ commit_id, commit_url }: Event): Child {
  const repo = /\/repos\/([^/]+\/[^/]+)\/commits\/\w+$/.exec(commit_url ?? "")?.[1];
  return (
    repo && (
      <a href={`${accountPath(repo)}/commit/${commit_id}`}>
        <code>{commit_id?.slice(0, 7)}</code>
      </a>
    )
  );
}

const label = ({ label }: Event, { repo, issue }: Conversation): Child =>
  label && <LabelChip label={label} href={labelPath(repo, Boolean(issue.pull_request), label.name)} />;

const related = (issue: Schemas["RelatedIssue"] | undefined): Child => issue && <RelatedLink issue={issue} />;

const assignee = ({ assignee, actor }: Event): Child =>
  assignee?.id === actor.id ? "themselves" : <UserLink user={assignee} />;

const reviewer = ({ requested_team, requested_reviewer }: Event): Child =>
  requested_team ? <>the team {strong(requested_team.name)}</> : <UserLink user={requested_reviewer} />;

const closed = (event: Event): Child => (
  <>
    closed this{event.state_reason && ` as ${event.state_reason.replace("_", " ")}`}
    {event.commit_id && <> in {commit(event)}</>}
  </>
);

const dismissed = ({ dismissed_review: review }: Event): Child => (
  <>
    dismissed{" "}
    <a href={`#pullrequestreview-${review?.review_id}`}>
      {review?.state === "approved" ? "an approval" : "a request for changes"}
    </a>
    {review?.dismissal_commit_id && " by pushing new commits"}
    {review?.dismissal_message && (
      <>
        {" "}
        with the reason “<bdi>{review.dismissal_message.slice(0, 1000)}</bdi>”
      </>
    )}
  </>
);

type Words = string | ((event: Event, of: Conversation) => Child);

/** What follows the actor's name. `subscribed` only ever repeats `mentioned`. */
const looks: Record<Event["event"], [icon: IconNode, words: Words, tone?: Tone] | undefined> = {
  labeled: [Tag, (event, of) => <>added the label {label(event, of)}</>],
  unlabeled: [Tag, (event, of) => <>removed the label {label(event, of)}</>],
  assigned: [User, (event) => <>assigned {assignee(event)}</>],
  unassigned: [User, (event) => <>unassigned {assignee(event)}</>],
  milestoned: [Milestone, ({ milestone }) => <>added this to the milestone {strong(milestone?.title)}</>],
  demilestoned: [Milestone, ({ milestone }) => <>removed this from the milestone {strong(milestone?.title)}</>],
  renamed: [
    Pencil,
    ({ rename }) => (
      <>
        changed the title from{" "}
        <del>
          <bdi>{rename?.from}</bdi>
        </del>{" "}
        to {strong(rename?.to)}
      </>
    ),
  ],
  locked: [Lock, ({ lock_reason }) => `locked this conversation${lock_reason ? ` as ${lock_reason}` : ""}`],
  unlocked: [LockOpen, "unlocked this conversation"],
  closed: [CircleCheck, closed, "done"],
  reopened: [CircleDot, "reopened this", "success"],
  mentioned: [AtSign, "was mentioned"],
  subscribed: undefined,
  referenced: [GitCommitHorizontal, (event) => <>referred to this in the commit {commit(event)}</>],
  comment_deleted: [Trash, "deleted a comment"],
  pinned: [Pin, "pinned this"],
  unpinned: [PinOff, "unpinned this"],
  transferred: [ArrowRightLeft, "transferred this from another repository"],
  sub_issue_added: [ListTree, ({ sub_issue }) => <>added the sub-issue {related(sub_issue)}</>],
  sub_issue_removed: [ListTree, ({ sub_issue }) => <>removed the sub-issue {related(sub_issue)}</>],
  parent_issue_added: [ListTree, ({ parent_issue }) => <>added the parent {related(parent_issue)}</>],
  parent_issue_removed: [ListTree, ({ parent_issue }) => <>removed the parent {related(parent_issue)}</>],
  blocked_by_added: [Ban, ({ blocked_by }) => <>marked this as blocked by {related(blocked_by)}</>],
  blocked_by_removed: [Ban, ({ blocked_by }) => <>marked this as no longer blocked by {related(blocked_by)}</>],
  blocking_added: [Ban, ({ blocking }) => <>marked this as blocking {related(blocking)}</>],
  blocking_removed: [Ban, ({ blocking }) => <>marked this as no longer blocking {related(blocking)}</>],
  issue_type_added: [Shapes, ({ issue_type }) => <>added the type {strong(issue_type?.name)}</>],
  issue_type_changed: [
    Shapes,
    ({ issue_type, prev_issue_type }) => (
      <>
        changed the type from {strong(prev_issue_type?.name)} to {strong(issue_type?.name)}
      </>
    ),
  ],
  issue_type_removed: [Shapes, ({ prev_issue_type }) => <>removed the type {strong(prev_issue_type?.name)}</>],
  merged: [GitMerge, (event) => <>merged this{event.commit_id && <> as {commit(event)}</>}</>, "done"],
  head_ref_deleted: [GitBranch, "deleted the branch"],
  head_ref_restored: [GitBranch, "restored the branch"],
  head_ref_force_pushed: [GitBranch, (event) => <>force-pushed the branch to {commit(event)}</>],
  base_ref_changed: [GitBranch, "changed the base branch"],
  automatic_base_change_succeeded: [GitBranch, "deleted the base branch, so this moved to a new base"],
  convert_to_draft: [GitPullRequestDraft, "marked this as a draft"],
  ready_for_review: [Eye, "marked this as ready for review"],
  review_requested: [Eye, (event) => <>requested a review from {reviewer(event)}</>],
  review_request_removed: [Eye, (event) => <>withdrew the request for a review from {reviewer(event)}</>],
  review_dismissed: [X, dismissed],
  auto_merge_enabled: [GitMerge, "enabled auto-merge"],
  auto_squash_enabled: [GitMerge, "enabled auto-merge, by squashing"],
  auto_rebase_enabled: [GitMerge, "enabled auto-merge, by rebasing"],
  auto_merge_disabled: [GitMerge, "disabled auto-merge"],
};

export function EventRow({ event, of }: { event: Event; of: Conversation }): Html | null {
  const look = looks[event.event];
  if (!look) return null;
  const [icon, words, tone] = look;
  const isDropped = event.event === "closed" && event.state_reason !== "completed" && !of.issue.pull_request?.merged_at;
  return (
    <TimelineRow id={`event-${event.id}`} icon={isDropped ? CircleSlash : icon} tone={isDropped ? "neutral" : tone}>
      <UserLink user={event.actor.id === 0 ? null : event.actor} avatar />{" "}
      {typeof words === "string" ? words : words(event, of)} <Time at={event.created_at} />
    </TimelineRow>
  );
}
