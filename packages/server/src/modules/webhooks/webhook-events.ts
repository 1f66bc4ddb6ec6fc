import type { GrantedRole } from "../access/index.ts";
import type { Run, RunJob } from "../actions/index.ts";
import type { CheckRun, CheckSuite } from "../checks/index.ts";
import type { CommitComment } from "../commit-comments/index.ts";
import type { Deployment, DeploymentStatus } from "../deployments/index.ts";
import type { Environment } from "../environments/index.ts";
import type { CommentOnIssue, Issue, IssueAction, Label, Milestone, RelationAction } from "../issues/index.ts";
import type { Invitation, OrgRole } from "../orgs/index.ts";
import type { Pull, Review, ReviewComment, Reviewer, ReviewThread } from "../pulls/index.ts";
import type { Release } from "../releases/index.ts";
import type { CustomProperty, NamedValues } from "../repos/index.ts";
import type { ProtectionRule, Ruleset, RulesetDefinition, RulesetSource } from "../rules/index.ts";
import type {
  DependencyAlertChange,
  RepoAdvisory,
  ScanAlertEvent,
  SecretAlert,
  SecretAlertAction,
  SecretLocation,
} from "../security/index.ts";

/** `labels` are those that a transferred issue had there. */
export interface IssuePlace {
  issue: Issue;
  labels?: Label[];
}

/** `issue` is in the hook's repository. */
interface RelationChange {
  action: RelationAction;
  issue: Issue;
  other: Issue;
}

/** The former value of each field that changed. */
export type Changes = Record<string, { from: unknown }>;

export interface RefMove {
  name: string;
  before: string | null;
  after: string | null;
}

interface CommitStatus {
  id: number;
  sha: string;
  state: string;
  context: string;
  description: string | null;
  target_url: string | null;
  created_at: string;
}

export type PullAction =
  | IssueAction
  | { action: "ready_for_review" | "converted_to_draft" }
  | { action: "auto_merge_enabled" }
  | { action: "auto_merge_disabled"; reason: string }
  | { action: "review_requested" | "review_request_removed"; reviewer: Reviewer }
  | { action: "synchronize"; before: string; after: string }
  | { action: "edited"; changes: { base: Record<"ref" | "sha", { from: string }> } };

/** The data of each event that goes to a repository's hooks, and to those of its organization. */
export interface RepoEvents {
  /** With the tips of the other branches, as the push found them. */
  push: RefMove & { others: string[] };
  create: RefMove;
  delete: RefMove;
  branch_protection_rule: { action: "created" | "edited" | "deleted"; rule: ProtectionRule; before?: ProtectionRule };
  secret_scanning_alert: { action: SecretAlertAction; alert: SecretAlert; assigneeId?: number };
  secret_scanning_alert_location: { action: "created"; alert: SecretAlert; location: SecretLocation };
  status: { status: CommitStatus };
  custom_property_values: { action: "updated"; old_property_values: NamedValues; new_property_values: NamedValues };
  fork: { forkId: number };
  check_run: {
    action: "created" | "completed" | "rerequested" | "requested_action";
    suite: CheckSuite;
    run: CheckRun;
    /** Of the requested action. */
    identifier?: string;
  };
  check_suite: { action: "requested" | "rerequested" | "completed"; suite: CheckSuite };
  repository_advisory: { action: "reported" | "published"; advisory: RepoAdvisory };
  star: { action: "created" | "deleted" };
  watch: { action: "started" };
  public: Record<string, never>;
  repository:
    | { action: "created" | "deleted" | "archived" | "unarchived" | "publicized" | "privatized" }
    | { action: "edited"; changes: Changes }
    | { action: "transferred"; fromId: number }
    | { action: "renamed"; changes: { repository: { name: { from: string } } } };
  member: { userId: number } & (
    | { action: "removed" }
    | { action: "added"; role: GrantedRole }
    | { action: "edited"; role: GrantedRole; before: GrantedRole }
  );
  issues: IssuePlace &
    (
      | IssueAction
      | { action: "deleted" | "pinned" | "unpinned" }
      | { action: "transferred" | "opened"; otherPlace: IssuePlace | undefined }
    );
  sub_issues: RelationChange;
  issue_dependencies: RelationChange;
  label: { action: "created" | "edited" | "deleted"; label: Label; changes?: Changes };
  milestone: {
    action: "created" | "edited" | "closed" | "opened" | "deleted";
    milestone: Milestone;
    changes?: Changes;
  };
  issue_comment: CommentOnIssue & { action: "created" | "edited" | "deleted"; changes?: Changes | undefined };
  commit_comment: { action: "created"; comment: CommitComment };
  pull_request_review: { action: "submitted" | "edited" | "dismissed"; pull: Pull; review: Review; changes?: Changes };
  pull_request_review_comment: {
    action: "created" | "edited" | "deleted";
    pull: Pull;
    comment: ReviewComment;
    changes?: Changes;
  };
  pull_request_review_thread: { action: "resolved" | "unresolved"; pull: Pull; thread: ReviewThread };
  release: {
    action: "created" | "edited" | "published" | "released" | "prereleased" | "unpublished" | "deleted";
    release: Release;
    changes?: Record<string, { from: unknown } | { to: boolean } | undefined>;
  };
  dependabot_alert: DependencyAlertChange;
  pull_request: { pull: Pull } & PullAction;
  workflow_run: { action: "requested" | "in_progress" | "completed"; run: Run };
  workflow_job: { action: "waiting" | "queued" | "in_progress" | "completed"; job: RunJob };
  deployment: { action: "created"; deployment: Deployment };
  code_scanning_alert: ScanAlertEvent;
  deployment_status: { action: "created"; deployment: Deployment; status: DeploymentStatus };
  /** The last three go only to apps. */
  deployment_review: {
    action: "requested" | "approved" | "rejected";
    run: Run;
    jobs: RunJob[];
    environments: Environment[];
    comment?: string;
  };
  deployment_protection_rule: { action: "requested"; run: Run; job: RunJob; environment: Environment; appId: number };
  repository_dispatch: { action: string; payload: string };
}

declare module "../actions/runs/event-payloads.ts" {
  interface WebhookData extends RepoEvents {}
}

/** The events that go only to an organization's hooks. */
export interface OrgEvents {
  custom_property: { action: "created" | "updated" | "deleted"; property: CustomProperty };
  membership: { action: "added" | "removed"; teamId: number; userId: number };
  team: { teamId: number } & (
    | { action: "created" | "deleted" }
    | { action: "edited"; changes: Changes }
    | { action: "added_to_repository"; repoId: number; role: GrantedRole }
    | { action: "removed_from_repository"; repoId: number; role: GrantedRole }
    | { action: "edited"; repoId: number; role: GrantedRole; before: GrantedRole }
  );
  organization:
    | { action: "deleted" }
    | { action: "member_invited"; invitation: Invitation }
    | { action: "member_added" | "member_removed"; userId: number; role: OrgRole };
}

/** The events whose subject may belong to a repository or to an organization. */
interface SharedEvents {
  repository_ruleset: {
    action: "created" | "edited" | "deleted";
    source: RulesetSource;
    ruleset: Ruleset;
    before?: RulesetDefinition;
  };
}

export type WebhookEvents = RepoEvents & OrgEvents & SharedEvents;

/** The repository or organization whose hooks get an event. */
export type HookTarget = { repoId: number } | { orgId: number };
export type TargetOf<Event extends keyof WebhookEvents> = Event extends keyof RepoEvents
  ? { repoId: number }
  : Event extends keyof OrgEvents
    ? { orgId: number }
    : HookTarget;

/** Undefined if none of the fields differs. */
export function changesOf<Row>(before: Row, after: Row, fields: (keyof Row & string)[]): Changes | undefined {
  const changed = fields.filter((field) => before[field] !== after[field]);
  return changed.length === 0
    ? undefined
    : Object.fromEntries(changed.map((field) => [field, { from: before[field] }]));
}
