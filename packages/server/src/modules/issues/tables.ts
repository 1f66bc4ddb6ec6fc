import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag, Tables, Timestamped } from "../../kernel/db.ts";

interface IssuesTable extends Timestamped {
  repo_id: number;
  /** Counted from 1 in each repository. */
  number: number;
  /** Null once the account is deleted. */
  author_id: number | null;
  via_app_id: number | null;
  title: string;
  body: string | null;
  state: "open" | "closed";
  state_reason: "completed" | "not_planned" | "duplicate" | "reopened" | null;
  milestone_id: number | null;
  type_id: number | null;
  /** Set for good by its first parent, sub-issue or dependency. The relations of other issues need not be looked up. */
  was_related: Generated<Flag>;
  locked: Generated<Flag>;
  lock_reason: Schemas["LockReason"] | null;
  is_pull: Generated<Flag>;
  /** These two belong to a pull request. They are here because its issue shows them. */
  draft: Generated<Flag>;
  merged_at: string | null;
  comments_count: Generated<number>;
  closed_by_id: number | null;
  closed_at: string | null;
}

interface LabelsTable extends Timestamped {
  repo_id: number;
  name: string;
  name_key: string;
  color: string;
  description: string | null;
}

interface MilestonesTable extends Timestamped {
  repo_id: number;
  number: number;
  title: string;
  description: string | null;
  state: "open" | "closed";
  creator_id: number | null;
  due_on: string | null;
  closed_at: string | null;
}

interface IssueTypesTable extends Timestamped {
  org_id: number;
  name: string;
  name_key: string;
  description: string | null;
  color: Schemas["IssueTypeColor"];
  is_enabled: Flag;
}

export interface InteractionLimit {
  org_id: number;
  admits: Schemas["InteractionGroup"];
  expires_at: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    issues: IssuesTable;
    issue_assignees: { issue_id: number; user_id: number };
    issue_labels: { issue_id: number; label_id: number };
    issue_types: IssueTypesTable;
    /** `position` starts as the row's id, so a gap in it tells nothing of hidden siblings. A move swaps these values. */
    sub_issues: { id: Generated<number>; parent_id: number; sub_issue_id: number; position: Generated<number> };
    issue_dependencies: { id: Generated<number>; blocked_id: number; blocking_id: number };
    labels: LabelsTable;
    milestones: MilestonesTable;
    /** Everyone whom an issue or its comments have mentioned. */
    issue_mentions: { issue_id: number; user_id: number };
    interaction_limits: InteractionLimit;
    deleted_issues: { repo_id: number; number: number };
    /** The numbers that transferred issues had. */
    issue_redirects: { repo_id: number; number: number; issue_id: number };
    pinned_issues: { id: Generated<number>; repo_id: number; issue_id: number; pinned_by_id: number | null };
    /** `repo_id` is the branch's, and `name` is without `refs/heads/`. */
    linked_branches: { id: Generated<number>; issue_id: number; repo_id: number; name: string };
  }
}

export type Issue = Selectable<IssuesTable>;
export type IssueType = Selectable<IssueTypesTable>;
export type PinnedIssue = Selectable<Tables["pinned_issues"]>;
export type LinkedBranch = Selectable<Tables["linked_branches"]>;
export type Label = Selectable<LabelsTable>;
/** The counts take in pull requests. */
export type Milestone = Selectable<MilestonesTable> & { open_issues: number; closed_issues: number };
