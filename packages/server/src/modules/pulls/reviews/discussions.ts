import type { Db } from "../../../kernel/db.ts";
import type { Viewer } from "../../access/index.ts";
import { type AccountRef, accountsById } from "../../accounts/index.ts";
import type { Pull } from "../tables.ts";
import { diffKeyOf } from "./placement-queue.ts";
import { commentIsSeenBy, selectComments } from "./queries.ts";
import type { ReviewComment, ReviewThread } from "./tables.ts";

/** A thread with the comments that a viewer sees in it, oldest first. */
export interface Discussion extends ReviewThread {
  comments: (ReviewComment & { author: AccountRef | undefined })[];
  resolver: AccountRef | undefined;
  /** False after a push, until the job has found its new line. */
  isPlaced: boolean;
}

/** The threads of a pull request's first `limit` comments. */
export async function discussionsOn(
  { db, viewer }: { db: Db; viewer: Pick<Viewer, "actor"> },
  pull: Pull,
  limit: number,
  threadId?: number,
): Promise<{ discussions: Discussion[]; isCut: boolean }> {
  const rows = await selectComments(db)
    .where("review_comments.issue_id", "=", pull.id)
    .where(commentIsSeenBy(viewer))
    .$if(threadId !== undefined, (query) => query.where("thread_id", "=", threadId ?? 0))
    .orderBy("review_comments.id")
    .limit(limit + 1)
    .execute();
  if (rows.length === 0) return { discussions: [], isCut: false };
  const comments = rows.slice(0, limit);
  const threadIds = [...new Set(comments.map(({ thread_id }) => thread_id))];
  const threads = await db
    .selectFrom("review_threads")
    .selectAll()
    .where("id", "in", threadIds)
    .orderBy("id")
    .execute();
  const accounts = await accountsById(db, [
    ...comments.map(({ author_id }) => author_id),
    ...threads.map(({ resolved_by_id }) => resolved_by_id),
  ]);
  const discussions = threads.map((thread) => ({
    ...thread,
    comments: comments
      .filter(({ thread_id }) => thread_id === thread.id)
      .map((comment) => ({ ...comment, author: accounts.get(comment.author_id) })),
    resolver: accounts.get(thread.resolved_by_id),
    isPlaced: thread.placed_for === diffKeyOf(pull),
  }));
  return { discussions, isCut: rows.length > limit };
}
