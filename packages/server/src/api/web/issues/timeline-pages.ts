// A timeline shows its start and its end, and `?page=` shows a part between them. The server never sees a link's
// fragment, so each comment that is not shown leaves its anchor behind, on a link to its page.

import type { Schemas, Signatures } from "@forgeline/contract";
import { issueFor } from "../../../modules/issues/index.ts";
import { outlineOf } from "../../../modules/timeline/index.ts";
import type { PageContext } from "../context.ts";

export type TimelineItem = Schemas["TimelineItem"];
type Params = Signatures["listIssueTimeline"]["params"];

const pageSize = 100;
const maxOutlined = 3000;

/** Pages that are not shown. It stands before the item at `index`. */
export interface Gap {
  index: number;
  count: number;
  /** The page to go on with. */
  page: number;
  anchors: { anchor: string; page: number }[];
}

export interface TimelinePages {
  items: TimelineItem[];
  gaps: Gap[];
  /** The one that was asked for. */
  page: number | undefined;
}

export function timelinePageOf(page: PageContext): number | undefined {
  const text = page.query.get("page") ?? "";
  return /^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined;
}

async function anchorsOf(page: PageContext, params: Params): Promise<Gap["anchors"]> {
  const context = await page.admit("listIssueTimeline", { params });
  const outline = await outlineOf(context, await issueFor(context, params.issue_number, "read"), maxOutlined);
  return outline.flatMap(({ event, comment_id, review_id }, at) => {
    if (event !== "commented" && event !== "reviewed") return [];
    const anchor = event === "commented" ? `issuecomment-${comment_id}` : `pullrequestreview-${review_id}`;
    return { anchor, page: Math.floor(at / pageSize) + 1 };
  });
}

export async function loadTimeline(page: PageContext, params: Params): Promise<TimelinePages> {
  const read = (number: number) =>
    page.list("listIssueTimeline", { params, query: { page: number, per_page: pageSize } });
  const asked = timelinePageOf(page);
  const first = await read(asked ?? 1);
  const { total = 0 } = first;
  const last = Math.max(1, Math.ceil(total / pageSize));
  const shown = asked ? [asked] : [...new Set([1, last - 1, last])].filter((number) => number > 0);
  const anchors = shown.length < last ? await anchorsOf(page, params) : [];

  const items: TimelineItem[] = [];
  const gaps: Gap[] = [];
  let previous = 0;
  for (const number of [...shown, last + 1]) {
    const [from, to] = [previous + 1, Math.min(number - 1, last)];
    const count = Math.min(to * pageSize, total) - previous * pageSize;
    const within = anchors.filter((each) => each.page >= from && each.page <= to);
    if (count > 0) gaps.push({ index: items.length, count, page: previous === 0 ? to : from, anchors: within });
    if (number <= last) items.push(...(number === shown[0] ? first : await read(number)).body);
    previous = number;
  }
  return { items, gaps, page: asked };
}
