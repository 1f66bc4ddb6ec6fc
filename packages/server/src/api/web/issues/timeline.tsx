import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { Link } from "lucide";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { Html } from "../route.ts";
import { counted, Time, UserLink } from "../ui/index.ts";
import { type Conversation, conversationPath } from "./conversation.ts";
import { EventRow, TimelineRow } from "./events.tsx";
import { PostCard } from "./post.tsx";
import { IssueStateIcon } from "./state.tsx";
import type { Gap, TimelineItem } from "./timeline-pages.ts";

function CrossReference({ item, of }: { item: Schemas["CrossReference"]; of: Conversation }): Html {
  const { issue } = item.source;
  const { id, full_name } = issue.repository;
  return (
    <TimelineRow icon={Link}>
      <UserLink user={item.actor} avatar /> mentioned this <Time at={item.created_at} />
      <div class="mt-1">
        <IssueStateIcon issue={issue} />{" "}
        <a href={conversationPath({ path: accountPath(full_name) }, issue)}>
          <bdi>{issue.title}</bdi> {id !== of.repo.id && full_name}#{issue.number}
        </a>
      </div>
    </TimelineRow>
  );
}

const GapRow = ({ gap, path }: { gap: Gap; path: string }): Html => (
  <div class="timeline-gap">
    {counted(gap.count, "more item")} · <a href={`${path}?page=${gap.page}`}>Show page {gap.page}</a>
    {gap.anchors.map(({ anchor, page }) => (
      <a class="timeline-elsewhere" id={anchor} href={`${path}?page=${page}#${anchor}`}>
        Go to the linked comment
      </a>
    ))}
  </div>
);

interface TimelineProps {
  of: Conversation;
  /** Only a pull request has these two. They are among `of.timeline.items`, to load what they show beforehand. */
  review?: (review: Schemas["TimelineReview"]) => Child;
  commit?: (commit: Schemas["TimelineCommit"]) => Child;
}

/** The opening text, and all that followed it. */
export function Timeline({ of, review, commit }: TimelineProps): Html {
  const { items, gaps } = of.timeline;
  function shown(item: TimelineItem): Child {
    if (item.event === "reviewed") return review?.(item);
    if (item.event === "committed") return commit?.(item);
    if (item.event === "cross-referenced") return <CrossReference item={item} of={of} />;
    if (item.event !== "commented") return <EventRow event={item} of={of} />;
    const post = of.comments.get(item.id);
    return post && <PostCard of={of} post={post} />;
  }
  const gapAt = (at: number): Child => gaps.map((gap) => gap.index === at && <GapRow gap={gap} path={of.path} />);
  return (
    <div class="timeline">
      <PostCard of={of} post={of.opening} />
      {items.map((item, at) => (
        <>
          {gapAt(at)}
          {shown(item)}
        </>
      ))}
      {gapAt(items.length)}
    </div>
  );
}
