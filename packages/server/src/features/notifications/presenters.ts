import type { Schemas } from "@forgeline/contract";
import type { SubjectSubscription } from "../../domain/notifications/tables.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import type { Renderable } from "../../http/json.ts";
import { commentUrl, issueUrl } from "../../http/presenters/issues.ts";
import { presentRepo, repoUrl } from "../../http/presenters/repositories.ts";
import { urlOf, type View } from "../../http/view.ts";
import type { Thread } from "./store.ts";

export function presentThread(thread: Thread, repo: Repo, view: View): Renderable<Schemas["Thread"]> {
  const { id: thread_id, title, type, issue_number, latest_comment_id } = thread;
  const url = issue_number === null ? repoUrl(repo, view) : issueUrl(repo, issue_number, view);
  const latest_comment_url = latest_comment_id === null ? url : commentUrl(repo, latest_comment_id, view);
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

export function presentSubscription(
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
