import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Timestamped } from "../../kernel/db.ts";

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
  /** A JSON array of names. */
  labels: string;
  comments_count: Generated<number>;
  closed_by_id: number | null;
  closed_at: string | null;
}

interface IssueCommentsTable extends Timestamped {
  issue_id: number;
  author_id: number | null;
  via_app_id: number | null;
  body: string;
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
    issue_comments: IssueCommentsTable;
    /** Everyone whom an issue or its comments have mentioned. */
    issue_mentions: { issue_id: number; user_id: number };
    interaction_limits: InteractionLimit;
  }
}

export type Issue = Selectable<IssuesTable>;
export type IssueComment = Selectable<IssueCommentsTable>;
