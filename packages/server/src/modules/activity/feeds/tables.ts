import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";

type Push = Schemas["PushPayload"];

export type StoredPush = Omit<Push, "repository_id" | "push_id" | "commits"> & {
  commits: Omit<Push["commits"][number], "url">[];
};

/** What is stored of each type of event. Records are named by id, and loaded when a feed is read. */
export type FeedEntry =
  | { type: "WatchEvent" | "PublicEvent" }
  | { type: "PushEvent"; payload: StoredPush }
  | { type: "CreateEvent" | "DeleteEvent"; payload: Schemas["RefPayload"] }
  | { type: "ForkEvent"; forkee_id: number }
  | { type: "ReleaseEvent"; payload: { release_id: number } }
  | { type: "MemberEvent"; member_id: number }
  | { type: "IssuesEvent"; payload: { action: "opened" | "closed" | "reopened"; issue_id: number } }
  | { type: "PullRequestEvent"; payload: { action: "opened" | "closed" | "merged" | "reopened"; pull_id: number } }
  | {
      type: "PullRequestReviewEvent" | "PullRequestReviewCommentEvent";
      comment_id: number;
      payload: { pull_id: number };
    }
  | { type: "CommitCommentEvent"; comment_id: number }
  | { type: "IssueCommentEvent"; comment_id: number; payload: { action: "created"; issue_id: number; is_pull: Flag } };

interface EventsTable {
  id: Generated<number>;
  type: FeedEntry["type"];
  actor_id: number;
  repo_id: number;
  /** The repository's owner, so that an organization's feed has an index. */
  owner_id: number;
  /** Whether the repository was public at the time. */
  public: Flag;
  forkee_id: number | null;
  member_id: number | null;
  /** A comment or review of the kind that `type` says. See `forgetComment`. */
  comment_id: number | null;
  /** JSON. */
  payload: string;
  created_at: string;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    events: EventsTable;
  }
}

export type EventRow = Selectable<EventsTable>;
