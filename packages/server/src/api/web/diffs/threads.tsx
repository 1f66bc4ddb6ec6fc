import { Check } from "lucide";
import { found } from "../../../kernel/errors.ts";
import { type AccountRef, userFields } from "../../../modules/accounts/index.ts";
import { currentPullOf, type Discussion, discussionsOn } from "../../../modules/pulls/index.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import type { PullPlace } from "../pulls/frame.tsx";
import type { Html } from "../route.ts";
import { Field, Form, type Person, StateTag, Submit, usePage } from "../ui/index.ts";
import { DiffTable } from "./diff-table.tsx";
import { type Hunk, highlightHunk, hunksOf } from "./lines.ts";
import { Remark, type RemarkFacts, renderRemark } from "./remark.tsx";

export interface Thread extends Omit<Discussion, "comments"> {
  /** The review that started it. */
  reviewId: number;
  comments: (RemarkFacts & { id: number; reviewId: number; isPending: boolean })[];
  /** The end of the hunk that it was started on. */
  hunk: Hunk | undefined;
  pullPath: string;
  mayReply: boolean;
  mayResolve: boolean;
}

const maxComments = 1000;
const [contextLines, maxHunkLines] = [4, 20];

async function hunkOf(page: PageContext, thread: Discussion): Promise<Hunk | undefined> {
  const range = thread.original_line - (thread.original_start_line ?? thread.original_line) + 1;
  const lines = hunksOf(thread.diff_hunk)[0]?.lines.slice(-Math.min(Math.max(contextLines, range), maxHunkLines));
  const hunk = lines && { header: "", lines };
  if (hunk) await highlightHunk(hunk, thread.path, page);
  return hunk;
}

/** Oldest first, with the caller's pending comments. `isCut` if there are more comments than a page shows. */
export async function loadThreads(
  page: PageContext,
  { repo, params, path }: PullPlace,
  threadId?: number,
): Promise<{ threads: Thread[]; isCut: boolean }> {
  const context = await unlessRefused(page.admit("listReviewComments", { params }));
  if (!context) return { threads: [], isCut: false };
  const pull = await currentPullOf(context);
  const { discussions, isCut } = await discussionsOn(context, pull, maxComments, threadId);
  const mayReply = discussions.length > 0 && !repo.archived && (await page.may("createReview", params));
  const mayResolve =
    mayReply &&
    (pull.author_id === page.user?.id || Boolean(repo.permissions?.push)) &&
    (await page.may("resolveReviewThread", { ...params, thread_id: 1 }));
  const personOf = (account: AccountRef | undefined): Person | undefined =>
    account && userFields(account, context.view);
  const threads: Thread[] = [];
  for (const thread of discussions) {
    const comments: Thread["comments"] = [];
    for (const { id, review_id, author, body, created_at, is_pending } of thread.comments) {
      const facts = { id, reviewId: review_id, anchor: `discussion_r${id}`, user: personOf(author), at: created_at };
      comments.push({ ...facts, isPending: is_pending === 1, html: await renderRemark(page, repo, body) });
    }
    const [{ reviewId }, hunk] = [found(comments[0]), await hunkOf(page, thread)];
    threads.push({ ...thread, comments, reviewId, hunk, pullPath: path, mayReply, mayResolve });
  }
  return { threads, isCut };
}

function placeOf({ subject_type, line, start_line, original_line, original_start_line }: Thread): string {
  if (subject_type === "file") return "whole file";
  const [first, last] = line === null ? [original_start_line, original_line] : [start_line, line];
  return first === null ? `line ${last}` : `lines ${first} to ${last}`;
}

interface ThreadProps {
  thread: Thread;
  /** It stands below its line, so it needs no hunk. */
  atLine?: boolean;
  /** Where its forms lead back to, after the pull request's address. The conversation by default. */
  back?: string;
  /** Its reply was refused. */
  isRefused?: boolean;
}

export function ReviewThread({ thread, atLine, back = "", isRefused = false }: ThreadProps): Html {
  const { id, path, comments, hunk, is_resolved, is_pending, resolver } = thread;
  const action = `${thread.pullPath}/threads/${id}`;
  const hidden = { back, comment_id: comments[0]?.id };
  return (
    <details class="thread" id={`thread-${id}`} open={!is_resolved || isRefused}>
      <summary>
        {!atLine && (
          <bdi class="diff-path" dir="ltr">
            {path}
          </bdi>
        )}
        <span class="muted">{placeOf(thread)}</span>
        {thread.position === null && <StateTag tone="warning">Outdated</StateTag>}
        {is_resolved === 1 && (
          <StateTag tone="done" icon={Check}>
            {resolver ? `Resolved by ${resolver.login}` : "Resolved"}
          </StateTag>
        )}
      </summary>
      {!atLine && hunk && <DiffTable hunks={[hunk]} />}
      {comments.map((comment) => (
        <Remark of={comment}>
          {comment.isPending && <StateTag tone="warning">Pending</StateTag>}
          {comment.isPending && thread.mayReply && (
            <Form action={`${action}/delete`} class="ml-auto" hidden={{ back, comment_id: comment.id }}>
              <Submit kind="danger" small>
                Delete
              </Submit>
            </Form>
          )}
        </Remark>
      ))}
      {thread.mayReply && (
        <div class="thread-actions">
          <details open={isRefused && usePage().form.has("body")}>
            <summary class="button is-small">Write a reply</summary>
            <Form action={`${action}/reply`} hidden={hidden}>
              <Field name="body" id={`reply-${id}`} label="Reply" rows={3} keep={isRefused} hideLabel required />
              <Submit small>Reply</Submit>
            </Form>
          </details>
          {thread.mayResolve && !is_pending && (
            <Form action={`${action}/${is_resolved ? "unresolve" : "resolve"}`} hidden={hidden}>
              <Submit kind="plain" small>
                {is_resolved ? "Unresolve" : "Resolve"}
              </Submit>
            </Form>
          )}
        </div>
      )}
    </details>
  );
}
