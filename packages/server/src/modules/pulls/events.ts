import type { AccountRef } from "../accounts/index.ts";
import type { Repo } from "../repos/index.ts";
import type { Pull } from "./tables.ts";

/** `repo` is the base's, and `pull` is as the change has left it. */
export interface PullEvent {
  repo: Repo;
  pull: Pull;
}

// Edits, labels, assignees, closing and reopening emit the issue's events.

declare module "../../kernel/events.ts" {
  interface Events {
    /** A workflow's token is about to open or approve one. A subscriber refuses that by throwing. */
    "pull.workflow_acting": { repo: Repo; action: "create" | "approve" };
    /** It follows `issue.opened`, unless the pull request was made of an issue. */
    "pull.opened": PullEvent & { fromIssue: boolean };
    /** The head has moved. Pushes that come in quick succession make one event, which names the last pusher. */
    "pull.synchronized": PullEvent & { before: string; after: string; pusher: AccountRef | null; forced: boolean };
    /** `automatic` if the earlier base was merged and deleted. */
    "pull.base_changed": PullEvent & { from: { ref: string; sha: string }; automatic: boolean };
    /** A test merge was made, so `mergeable` is known. */
    "pull.settled": PullEvent;
    "pull.ready_for_review": PullEvent;
    "pull.converted_to_draft": PullEvent;
    /** Merged or not. It tells what closing has just cleared. */
    "pull.closed": { pull: Pull; lastTestMerge: string | undefined; conflicted: boolean };
    /** It follows the event that closes the issue. `manually` if the base got the head by a push. */
    "pull.merged": PullEvent & { manually: boolean };
    /** Also for a pull request that is closed. */
    "pull.head_deleted": PullEvent;
    "pull.head_restored": PullEvent;
  }
}
