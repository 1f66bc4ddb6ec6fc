import type { Subscribers } from "../../kernel/events.ts";
import { forgetComment } from "./feeds/record.ts";
import { forgetRelease } from "./feeds/release-events.ts";
import { dropInterestsWithoutAccess } from "./stars/cleanup.ts";

export const subscribers: Subscribers = {
  "issue.comment_deleted": ({ db }, { comment }) => forgetComment(db, "IssueCommentEvent", comment),
  "commit_comment.deleted": ({ db }, { comment }) => forgetComment(db, "CommitCommentEvent", comment),
  "access.changed": ({ db, now }, { ownerId, userId }) =>
    dropInterestsWithoutAccess(db, userId === undefined ? { owner_id: ownerId } : { user_id: userId }, now),
  "access.enterprise_changed": ({ db, now }, { enterpriseId }) =>
    dropInterestsWithoutAccess(db, { internal_to: enterpriseId }, now),
  "release.deleting": ({ db }, { release }) => forgetRelease(db, release),
  async "release.edited"({ db }, { release, before }) {
    if (release.draft && !before.draft) await forgetRelease(db, release);
  },
  async "repo.visibility_changed"({ db, now }, { repo, to }) {
    if (to !== "public") await dropInterestsWithoutAccess(db, { repo_id: repo.id }, now);
  },
};
