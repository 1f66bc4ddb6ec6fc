import type { Schemas } from "@forgeline/contract";
import { Check, Eye, FileDiff } from "lucide";
import { ReviewThread, type Thread } from "../diffs/threads.tsx";
import { CommentCard, RenderedText } from "../issues/comment-card.tsx";
import { TimelineRow } from "../issues/events.tsx";
import type { Html } from "../route.ts";
import { type IconNode, Time, type Tone, UserLink } from "../ui/index.ts";

const looks: Record<string, [words: string, icon: IconNode, tone?: Tone]> = {
  approved: ["approved these changes", Check, "success"],
  changes_requested: ["requested changes", FileDiff, "danger"],
  dismissed: ["left a review that was dismissed", Eye],
};

interface ReviewProps {
  review: Schemas["TimelineReview"];
  /** Its rendered body. */
  html: string | undefined;
  /** All of the pull request's. */
  threads: Thread[];
}

/** A review, with the threads that it started. */
export function ReviewItem({ review, html, threads }: ReviewProps): Html {
  const { id, user, state, submitted_at, author_association } = review;
  const started = threads.filter(({ reviewId }) => reviewId === id);
  const isReply = !html && started.length === 0;
  const reply = isReply && threads.flatMap(({ comments }) => comments).find(({ reviewId }) => reviewId === id);
  const [words, icon = Eye, tone] = looks[state] ?? [];
  return (
    <>
      <TimelineRow id={`pullrequestreview-${id}`} icon={icon} tone={tone}>
        <UserLink user={user.id === 0 ? null : user} avatar />{" "}
        {words ?? (reply ? <a href={`#${reply.anchor}`}>replied in a thread</a> : "reviewed")}{" "}
        <Time at={submitted_at} />
      </TimelineRow>
      {!isReply && (
        <div class="review-content">
          {html && (
            <CommentCard anchor={`review-body-${id}`} user={user} association={author_association} at={submitted_at}>
              <RenderedText html={html} />
            </CommentCard>
          )}
          {started.map((thread) => (
            <ReviewThread thread={thread} />
          ))}
        </div>
      )}
    </>
  );
}

/** Those whose review is pending, or on a page of the timeline that is not shown. Links to them must still work. */
export function OtherThreads({ threads, path }: { threads: Thread[]; path: string }): Html | null {
  if (threads.length === 0) return null;
  return (
    <section class="review-content">
      <h2 class="title is-6 mb-2 mt-4">More review threads</h2>
      {threads.some(({ is_pending }) => is_pending) && (
        <p class="muted mb-2">
          Only you see what is pending. <a href={`${path}/files`}>Finish your review</a>
        </p>
      )}
      {threads.map((thread) => (
        <ReviewThread thread={thread} />
      ))}
    </section>
  );
}
