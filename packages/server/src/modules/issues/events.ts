import type { Visibility } from "../access/index.ts";
import type { InRepo, Repo } from "../repos/index.ts";
import type { RelationAction } from "./relations/kinds.ts";
import type { Issue, IssueType, Label, Milestone } from "./tables.ts";

/** The `issue.*` events fire for pull requests too: see `issue.is_pull`. */
export interface IssueEvent {
  repo: Repo;
  issue: Issue;
  /** The logins and `org/team` names that the change newly mentions. */
  mentions: string[];
  /** The actor's. A mention reaches only a team that the actor can see. */
  visibility: Visibility;
}

/** The ids of the users whom a change added and removed. */
export interface AssigneeChanges {
  assigned: number[];
  unassigned: number[];
}

export interface LabelChanges {
  labeled: Label[];
  unlabeled: Label[];
}

export type LinkChanges = AssigneeChanges & LabelChanges;
export const noLinkChanges: LinkChanges = { assigned: [], unassigned: [], labeled: [], unlabeled: [] };

/** What closed an issue, if not a request to do so: a commit, or the pull request with this issue id. */
export interface CloseCause {
  commit?: string;
  pullIssueId?: number;
  /** For a request that closes it as a duplicate. */
  duplicateOfId?: number;
}

/** `issueActions` splits it into the steps that webhooks and the timeline tell of. */
export interface IssueChange extends IssueEvent, LinkChanges {
  /** Absent for a new issue. */
  before?: Issue;
  milestoned?: Milestone | undefined;
  demilestoned?: Milestone | undefined;
  /** The type that it gains, and the one that it loses. */
  typed?: IssueType | undefined;
  untyped?: IssueType | undefined;
  cause?: CloseCause | undefined;
}

declare module "../../kernel/events.ts" {
  interface Events {
    "issue.opened": IssueChange;
    /**
     * One update can edit, close, lock, label and assign at once, and notifies each user only once. A subscriber that
     * throws refuses it, as for a pull request that cannot be reopened.
     */
    "issue.updated": IssueChange & { before: Issue };
    /** Its row is still there. This event and the next three never fire for a pull request. */
    "issue.deleting": { repo: Repo; issue: Issue };
    /** `repo` and `issue` are the new place. The issue has kept its id. */
    "issue.transferred": { from: Repo; before: Issue; formerLabels: Label[]; repo: Repo; issue: Issue };
    "issue.pinned": { repo: Repo; issue: Issue };
    "issue.unpinned": { repo: Repo; issue: Issue };
    /** It fires for each of the two issues. The actor may be unable to read one of them: a parent that was replaced. */
    "issue.relation_changed": {
      action: RelationAction;
      issue: InRepo<Issue>;
      other: InRepo<Issue>;
      visibility: Visibility;
    };
    "label.created": { label: Label };
    "label.edited": { label: Label; before: Label };
    /** Its issues lose it without an event of their own. */
    "label.deleted": { label: Label };
    "milestone.created": { milestone: Milestone };
    /** One update can edit it and change its state. */
    "milestone.updated": { milestone: Milestone; before: Milestone };
    /** Its issues lose it without an event of their own. */
    "milestone.deleted": { milestone: Milestone };
  }
}
