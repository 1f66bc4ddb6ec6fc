import { highlightLines, renderMarkdown } from "../../../kernel/markup/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import type { Place } from "./place.ts";

/** A Markdown file, whose relative links lead to other files of its ref. */
export async function renderDocument(
  page: PageContext,
  { repo, revision }: Place,
  path: string,
  lines: string[],
): Promise<Html> {
  const options = {
    mode: "document",
    web: page.call.web,
    repo: repo.path.slice(1),
    file: { ref: revision.ref, path },
  } as const;
  const __html = await renderMarkdown(lines.join("\n"), options, page);
  return <article class="markdown-body file-document" dangerouslySetInnerHTML={{ __html }} />;
}

/** The two cells of each line: its number, which is its anchor, and its code. `prefix` tells a page's files apart. */
export async function renderLines(page: PageContext, path: string, lines: string[], prefix = ""): Promise<Html[]> {
  return (await highlightLines(lines, { path }, page)).map((__html, index) => (
    <>
      <td class="source-number">
        <a id={`${prefix}L${index + 1}`} href={`#${prefix}L${index + 1}`} tabindex={-1}>
          {index + 1}
        </a>
      </td>
      <td class="source-line" dangerouslySetInnerHTML={{ __html }} />
    </>
  ));
}

export function SourceTable({ label = "Source", children }: { label?: string; children: Html[] }): Html {
  return (
    <section class="source-scroll" aria-label={label} tabindex={0}>
      <table class="source-table">{children}</table>
    </section>
  );
}
