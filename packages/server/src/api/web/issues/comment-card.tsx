import type { Schemas } from "@forgeline/contract";
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { Html } from "../route.ts";
import { StateTag, Time, UserLink } from "../ui/index.ts";

const associations: Record<Schemas["AuthorAssociation"], string | undefined> = {
  OWNER: "Owner",
  MEMBER: "Member",
  COLLABORATOR: "Collaborator",
  CONTRIBUTOR: "Contributor",
  FIRST_TIME_CONTRIBUTOR: "First-time contributor",
  NONE: undefined,
};

/** `html` must come from `renderMarkdown`. */
export const RenderedText = ({ html }: { html: string }): Html => (
  <div class="markdown-body" dir="auto">
    {raw(html)}
  </div>
);

interface CardProps {
  /** The fragment of its `html_url`. */
  anchor: string;
  user: Schemas["SimpleUser"] | null;
  association?: Schemas["AuthorAssociation"];
  at: string | undefined;
  editedAt?: string | null;
  /** What the user did. */
  verb?: Child;
  /** More for the end of the heading. */
  actions?: Child;
  footer?: Child;
  children?: Child;
}

/** The frame of any kind of comment. Its text is usually a `RenderedText`. */
export function CommentCard({
  anchor,
  user,
  association,
  at,
  editedAt,
  verb = "commented",
  ...parts
}: CardProps): Html {
  const standing = association && associations[association];
  return (
    <article class="comment-card" id={anchor}>
      <header class="comment-head cluster issue-note">
        <UserLink user={user} avatar />
        {user?.type === "Bot" && <StateTag>bot</StateTag>}
        <span>
          {verb}{" "}
          <a class="muted" href={`#${anchor}`}>
            <Time at={at} />
          </a>
          {editedAt && <span title={editedAt}> · edited</span>}
        </span>
        <span class="cluster issue-push">
          {standing && <StateTag>{standing}</StateTag>}
          {parts.actions}
        </span>
      </header>
      <div class="comment-body">{parts.children}</div>
      {parts.footer}
    </article>
  );
}
