import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import { relationActions } from "../issues/index.ts";

/** The items that are no events: only the timeline lists them. */
export const timelineOnly = ["commented", "committed", "reviewed", "cross-referenced"] as const;

export type ItemName = Schemas["IssueEventName"] | (typeof timelineOnly)[number];

/** The items that tell of another issue. They are shown only to who may read that one, and go when it does. */
export const aboutOtherIssue: ItemName[] = ["cross-referenced", ...relationActions];

/** What an event keeps as it was. It holds no ids, so an archive can carry it. */
export interface ItemDetails
  extends Pick<
    Schemas["IssueEvent"],
    "label" | "milestone" | "issue_type" | "prev_issue_type" | "rename" | "lock_reason" | "state_reason"
  > {
  dismissal?: { state: string; message: string | null; commit: string | null };
  /** The head before a force-push, or the name of the earlier base. */
  from?: string;
  /** The name of the new base. */
  to?: string;
  /** Why auto-merge was disabled. */
  reason?: string;
}

interface TimelineItemsTable {
  id: Generated<number>;
  issue_id: number;
  repo_id: number;
  event: ItemName;
  actor_id: number | null;
  via_app_id: number | null;
  /** The assignee, or the user asked for a review. */
  user_id: number | null;
  team_id: number | null;
  comment_id: number | null;
  review_id: number | null;
  /** The issue that names this one, is related to it or is its original, or the pull request that closed it. */
  source_issue_id: number | null;
  /** The repository of a commit that names the issue, if it is another, or the one that the issue came from. */
  source_repo_id: number | null;
  commit_sha: string | null;
  /** `ItemDetails` as JSON. */
  details: string | null;
  /** Keeps a commit or a cross-reference from being added twice. */
  once_key: string | null;
  created_at: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    timeline_items: TimelineItemsTable;
  }
}

export type TimelineItem = Selectable<TimelineItemsTable>;
