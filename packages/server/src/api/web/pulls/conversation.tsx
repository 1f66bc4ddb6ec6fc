import type { Schemas } from "@forgeline/contract";
import { GitCommitHorizontal } from "lucide";
import { NotFound } from "../../../kernel/errors.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import { loadThreads } from "../diffs/threads.tsx";
import { CommentCard, RenderedText } from "../issues/comment-card.tsx";
import { CommentForm } from "../issues/comment-form.tsx";
import { type Conversation, loadConversation, renderComment } from "../issues/conversation.ts";
import { TimelineRow } from "../issues/events.tsx";
import { TitleForm } from "../issues/post.tsx";
import { Sidebar } from "../issues/sidebar.tsx";
import { Timeline } from "../issues/timeline.tsx";
import type { Html } from "../route.ts";
import { loadPullPage, PullFrame, type PullPage, pullPlace } from "./frame.tsx";
import { mergeBox } from "./merge-box.tsx";
import { OtherThreads, ReviewItem } from "./reviews.tsx";
import { linkedIssuesSection, reviewersSection } from "./sidebar.tsx";

function CommitItem({ of, commit: { sha, message } }: { of: PullPage; commit: Schemas["TimelineCommit"] }): Html {
  return (
    <TimelineRow icon={GitCommitHorizontal}>
      <a class="muted" href={`${of.repo.path}/commit/${sha}`}>
        <code>{sha.slice(0, 7)}</code> <bdi>{message.slice(0, 200).split("\n")[0]}</bdi>
      </a>
    </TimelineRow>
  );
}

async function history(page: PageContext, of: PullPage, conversation: Conversation): Promise<Html> {
  const { threads, isCut } = await loadThreads(page, of);
  const bodies = new Map<number, string>();
  for (const item of conversation.timeline.items)
    if (item.event === "reviewed") bodies.set(item.id, item.body ? await renderComment(page, of.repo, item.body) : "");
  const others = conversation.timeline.page ? [] : threads.filter(({ reviewId }) => !bodies.has(reviewId));
  return (
    <>
      <Timeline
        of={conversation}
        review={(review) => <ReviewItem review={review} html={bodies.get(review.id)} threads={threads} />}
        commit={(commit) => <CommitItem of={of} commit={commit} />}
      />
      <OtherThreads threads={others} path={of.path} />
      {isCut && (
        <p class="muted">
          The latest review comments are left out. <a href={of.pull.review_comments_url}>The API lists them all</a>.
        </p>
      )}
    </>
  );
}

/** For a token that may read the pull request, but not what was said on it. */
const description = async (page: PageContext, { repo, pull }: PullPage): Promise<Html> => (
  <CommentCard anchor={`issue-${pull.id}`} user={pull.user} at={pull.created_at} verb="opened this">
    <RenderedText html={await renderComment(page, repo, pull.body || "_No description._")} />
  </CommentCard>
);

/** As on GitHub, the number of an issue leads to that. */
async function leadToIssue(page: PageContext, error: unknown): Promise<Response> {
  if (!(error instanceof NotFound)) throw error;
  const { repo, params } = await pullPlace(page);
  const issue = await page.optional("getIssue", { params: { ...repo.params, issue_number: params.pull_number } });
  if (!issue || issue.pull_request) throw error;
  return page.redirect(`${repo.path}/issues/${issue.number}`);
}

export async function conversationPage(page: PageContext): Promise<Html | Response> {
  const of = await loadPullPage(page).catch((error) => leadToIssue(page, error));
  if (of instanceof Response) return of;
  const conversation = await unlessRefused(loadConversation(page, of.pull.number));
  const sections = [await reviewersSection(page, of), await linkedIssuesSection(page, of)];
  return (
    <PullFrame of={of} tab="conversation" besideTitle={conversation && <TitleForm of={conversation} />}>
      <div class="with-sidebar issue-layout">
        <div>
          {await (conversation ? history(page, of, conversation) : description(page, of))}
          {await mergeBox(page, of)}
          {conversation && <CommentForm of={conversation} />}
        </div>
        {conversation ? <Sidebar of={conversation}>{sections}</Sidebar> : <div class="issue-side">{sections}</div>}
      </div>
    </PullFrame>
  );
}
