import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";

export type Reason = Schemas["NotificationReason"];

/** What notifications are about. It has an issue, a commit, a release or a title. */
interface SubjectsTable {
  id: Generated<number>;
  repo_id: number;
  type: Schemas["Thread"]["subject"]["type"];
  issue_id: number | null;
  /** The latest comment on a pull request, if that is a review comment. */
  review_comment_id: number | null;
  release_id: number | null;
  commit_sha: string | null;
  /** Apart from `title`, which is unique. */
  commit_title: string | null;
  title: string | null;
}

interface SubscriptionsTable {
  subject_id: number;
  user_id: number;
  reason: Reason;
  ignored: Generated<Flag>;
  created_at: string;
}

/** One user's notifications about one subject. */
interface ThreadsTable {
  id: Generated<number>;
  user_id: number;
  subject_id: number;
  reason: Reason;
  unread: Flag;
  done: Generated<Flag>;
  /** The inbox's version at the latest notification, which orders those of one second. */
  version: number;
  last_read_at: string | null;
  updated_at: string;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    subjects: SubjectsTable;
    subject_subscriptions: SubscriptionsTable;
    threads: ThreadsTable;
    /** See `touchInboxes`. */
    inboxes: { user_id: number; version: number };
  }
}

export type Subject = Selectable<SubjectsTable>;
export type SubjectSubscription = Selectable<SubscriptionsTable>;
export type ThreadRow = Selectable<ThreadsTable>;
