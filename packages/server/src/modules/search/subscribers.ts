import type { Subscribers } from "../../kernel/events.ts";
import { indexCommitsAtOnce, refreshCommits } from "./record-index/commits.ts";
import { addRecords, replaceRecords, sources, withinTextLimit } from "./record-index/sources.ts";

export const subscribers: Subscribers = {
  async "repo.default_branch_moved"({ db, now }, { repo, sha, known, initialFill }) {
    const { indexAtOnce, refreshIndex } = await import("./code-index/refresh.ts");
    await (initialFill ? indexAtOnce(db, repo.id, sha) : refreshIndex(db, repo.id, sha, now));
    // A new fork knows its tip already, but has no entries.
    const range = { repoId: repo.id, known: known && known !== sha ? known : undefined };
    await (initialFill ? indexCommitsAtOnce(db, range, sha) : refreshCommits(db, range, sha, now));
  },

  "account.saved": (tx, { account, isNew }) => (isNew ? addRecords : replaceRecords)(tx, sources.accounts, [account]),

  "repo.created": (tx, { repo }) => addRecords(tx, sources.repos, [repo]),
  "repo.forked": (tx, { fork }) => addRecords(tx, sources.repos, [fork]),
  async "repo.edited"(tx, { before, after }) {
    if (before.name !== after.name || before.description !== after.description)
      await replaceRecords(tx, sources.repos, [after]);
  },
  "repo.transferred": (tx, { repo }) => replaceRecords(tx, sources.repos, [repo]),
  async "repo.topics_changed"(tx, { repo }) {
    const saved = await tx.db.selectFrom("repos").selectAll().where("id", "=", repo.id).execute();
    await replaceRecords(tx, sources.repos, saved);
  },

  "issue.opened": (tx, { issue }) => addRecords(tx, sources.issues, [issue]),
  async "issue.updated"(tx, { issue, before }) {
    if (issue.title !== before.title || issue.body !== before.body) await replaceRecords(tx, sources.issues, [issue]);
  },
  async "pull.opened"(tx, { pull, fromIssue }) {
    if (fromIssue) await replaceRecords(tx, sources.issues, [pull]);
  },
  "issue.commented": (tx, { comment }) => addRecords(tx, sources.comments, [comment]),
  "issue.comment_edited": (tx, { comment }) => replaceRecords(tx, sources.comments, [comment]),

  // A backfill may have indexed them while they were pending.
  async "review.submitted"(tx, { review, comments }) {
    await replaceRecords(tx, sources.reviews, [review]);
    await replaceRecords(tx, sources.reviewComments, withinTextLimit(comments));
  },
  "review.edited": (tx, { review }) => replaceRecords(tx, sources.reviews, [review]),
  "review_comment.edited": (tx, { comment }) => replaceRecords(tx, sources.reviewComments, [comment]),
};
