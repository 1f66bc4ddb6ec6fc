import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { escapeHtml } from "../../../kernel/markup/escape.ts";
import { isMarkdown, type MarkdownOptions, type Requester, renderMarkdown } from "../../../kernel/markup/index.ts";

/** The `html` media type: Markdown is rendered, and any other file is shown as it is. */
export async function fileAsHtml(
  bytes: Buffer,
  place: Required<Pick<MarkdownOptions, "web" | "repo" | "file">>,
  request: Requester,
): Promise<string> {
  const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
  const html = isMarkdown(place.file.path)
    ? `<article class="markdown-body">${await renderMarkdown(text, { ...place, mode: "document", keepOutsideImages: true }, request)}</article>`
    : `<div class="plain"><pre>${escapeHtml(text)}</pre></div>`;
  return `<div data-path="${escapeHtml(place.file.path)}">${html}</div>`;
}
