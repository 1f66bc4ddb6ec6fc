import type { Child } from "hono/jsx";
import { Inbox } from "lucide";
import type { Listed } from "../operations.ts";
import type { Html } from "../route.ts";
import { usePage } from "./current-page.ts";
import { Icon, type IconNode } from "./icon.tsx";

export function EmptyState({
  title,
  icon = Inbox,
  children,
}: {
  title: string;
  icon?: IconNode;
  children?: Child;
}): Html {
  return (
    <div class="empty-state">
      <Icon of={icon} />
      <p class="empty-title">{title}</p>
      {children && <div class="muted">{children}</div>}
    </div>
  );
}

/** A bordered list with a row for each child. `empty` shows if there is none. A `header` that is text is a heading. */
export function ListBox({ header, empty, children }: { header?: Child; empty?: Child; children?: Child }): Html {
  const rows = [children].flat(2).filter(Boolean);
  return (
    <div class="list-box">
      {header && <div class="list-header">{typeof header === "string" ? <h2>{header}</h2> : header}</div>}
      {rows.length === 0 ? (
        empty
      ) : (
        <ul>
          {rows.map((row) => (
            <li class="list-row">{row}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** `of` is what `page.list` returned. It shows nothing if the list has one page. */
export function Pagination({ of: { links } }: { of: Pick<Listed<unknown>, "links"> }): Html | null {
  const page = usePage();
  const { prev, next, last } = links;
  if (!prev && !next) return null;
  const number = next?.page ? Number(next.page) - 1 : Number(prev?.page) + 1;
  const step = (changes: typeof prev, rel: string, text: string): Html =>
    changes ? (
      <a class="button" rel={rel} href={page.withQuery(changes)}>
        {text}
      </a>
    ) : (
      <button type="button" class="button" disabled>
        {text}
      </button>
    );
  return (
    <nav class="pager" aria-label="Pages">
      {step(prev, "prev", "Previous")}
      {number > 0 && (
        <span class="muted">
          Page {number}
          {last && Number(last.page) >= number && ` of ${last.page}`}
        </span>
      )}
      {step(next, "next", "Next")}
    </nav>
  );
}
