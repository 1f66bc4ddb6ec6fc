import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import type { PageContext, PageRepo } from "../context.ts";
import type { Html } from "../route.ts";
import { type Person, Time, UserLink } from "../ui/index.ts";

export interface RemarkFacts {
  anchor: string;
  user: Person | null | undefined;
  at: string;
  /** From `renderRemark`. */
  html: string;
}

export const renderRemark = (page: PageContext, repo: PageRepo, body: string): Promise<string> =>
  renderMarkdown(body, { mode: "comment", web: page.call.web, repo: repo.full_name }, page);

/** One comment on code. The children join its heading. */
export const Remark = ({ of, children }: { of: RemarkFacts; children?: Child }): Html => (
  <article class="remark" id={of.anchor}>
    <div class="cluster">
      <UserLink user={of.user} avatar />
      <a class="muted" href={`#${of.anchor}`}>
        <Time at={of.at} />
      </a>
      {children}
    </div>
    <div class="markdown-body">{raw(of.html)}</div>
  </article>
);
