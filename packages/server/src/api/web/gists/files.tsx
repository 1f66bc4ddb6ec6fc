import type { Schemas } from "@forgeline/contract";
import { FileArchive } from "lucide";
import { isMarkdown, renderMarkdown } from "../../../kernel/markup/index.ts";
import { renderLines, SourceTable } from "../code/document.tsx";
import { CutNotice } from "../code/file.tsx";
import { sizeOf } from "../code/sizes.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState } from "../ui/index.ts";

/** For all the files of a page. Each still shows its first lines once they are spent. */
const lineLimits = { inAll: 5000, atLeast: 10 };

async function renderText(page: PageContext, name: string, lines: string[], place: number): Promise<Html> {
  if (isMarkdown(name)) {
    const __html = await renderMarkdown(lines.join("\n"), { mode: "document", web: page.call.web }, page);
    return <article class="markdown-body file-document" dangerouslySetInnerHTML={{ __html }} />;
  }
  const rows = await renderLines(page, name, lines, `file-${place}-`);
  return (
    <SourceTable label={`Source of ${name}`}>
      {rows.map((cells) => (
        <tr>{cells}</tr>
      ))}
    </SourceTable>
  );
}

export async function renderFiles(page: PageContext, files: Schemas["GistFile"][]): Promise<Html[]> {
  const boxes: Html[] = [];
  let linesLeft = lineLimits.inAll;
  for (const { filename, content = "", encoding, truncated, size, raw_url } of files) {
    const isText = encoding === "utf-8" && !content.includes("\0");
    const most = Math.max(linesLeft, lineLimits.atLeast);
    const lines = isText ? content.replace(/^\uFEFF|\r?\n$/g, "").split(/\r?\n/, most + 1) : [];
    const raw = raw_url.slice(page.call.web.length);
    linesLeft -= lines.length;
    boxes.push(
      <div class="list-box mb-4">
        <div class="list-header spread">
          <h2>
            <bdi>{filename}</bdi>
          </h2>
          <span class="cluster">
            <span class="muted">{sizeOf(size)}</span>
            <a class="button is-small" href={raw}>
              Raw
            </a>
          </span>
        </div>
        {isText ? (
          await renderText(page, filename, lines.slice(0, most), boxes.length + 1)
        ) : (
          <EmptyState title="This is a binary file" icon={FileArchive} />
        )}
        {isText && (truncated || lines.length > most) && <CutNotice href={raw} />}
      </div>,
    );
  }
  return boxes;
}
