import type { Schemas } from "@forgeline/contract";
import type { Renderable } from "../../../kernel/http/json.ts";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { commitCommentUrl } from "../../commit-comments/index.ts";
import { commentUrl, issueUrl } from "../../issues/index.ts";
import { pullUrl, reviewCommentUrl } from "../../pulls/index.ts";
import { commitUrl } from "../../refs/index.ts";
import { releaseUrl } from "../../releases/index.ts";
import { presentRepo, type Repo, repoUrl } from "../../repos/index.ts";
import type { Thread } from "./queries.ts";
import type { SubjectSubscription } from "./tables.ts";

function subjectUrl({ type, issue_number, commit_sha, release_id }: Thread, repo: Repo, view: View): string {
  if (commit_sha !== null) return commitUrl(commit_sha, repo, view);
  if (release_id !== null) return releaseUrl({ id: release_id }, repo, view);
  if (issue_number === null) return repoUrl(repo, view);
  return (type === "PullRequest" ? pullUrl : issueUrl)(repo, issue_number, view);
}

function latestCommentUrl(
  { type, latest_comment_id, review_comment_id }: Thread,
  repo: Repo,
  view: View,
): string | undefined {
  if (review_comment_id !== null) return reviewCommentUrl(repo, review_comment_id, view);
  if (latest_comment_id === null) return undefined;
  return (type === "Commit" ? commitCommentUrl : commentUrl)(repo, latest_comment_id, view);
}

export function presentThread(thread: Thread, repo: Repo, view: View): Renderable<Schemas["Thread"]> {
  const { id: thread_id, title, type } = thread;
  const url = subjectUrl(thread, repo, view);
  const latest_comment_url = latestCommentUrl(thread, repo, view) ?? url;
  return {
    id: String(thread_id),
    repository: presentRepo(repo, view),
    subject: { title, url, latest_comment_url, type },
    reason: thread.reason,
    unread: thread.unread === 1,
    updated_at: thread.updated_at,
    last_read_at: thread.last_read_at,
    url: urlOf(view, "getThread", { thread_id }),
    subscription_url: urlOf(view, "getThreadSubscription", { thread_id }),
  };
}

export function presentThreadSubscription(
  { ignored, reason, created_at }: SubjectSubscription,
  { id: thread_id }: Thread,
  view: View,
): Schemas["ThreadSubscription"] {
  return {
    subscribed: ignored === 0,
    ignored: ignored === 1,
    reason,
    created_at,
    url: urlOf(view, "getThreadSubscription", { thread_id }),
    thread_url: urlOf(view, "getThread", { thread_id }),
  };
}
