// Turns users' Markdown and code into safe HTML, for the pages and the API alike. The libraries load on first use, and
// `schedule.ts` keeps a slow text from holding up other requests.
import { escapeHtml } from "./escape.ts";
import { languageNamed, languageOfFile } from "./languages.ts";
import type { MarkdownOptions } from "./options.ts";
import { type Requester, runTask } from "./schedule.ts";

export type { MarkdownOptions } from "./options.ts";
export type { Requester } from "./schedule.ts";
export { docIdOf, toggleTask } from "./task-lists.ts";

const maxMarkdownLength = 512 * 1024;
const maxCodeLength = 256 * 1024;

export const isMarkdown = (path: string): boolean => /\.(md|markdown)$/i.test(path);

/**
 * Safe HTML, for an element of the class `markdown-body`. A text that is too long or too slow to render is shown as it was
 * written.
 */
export async function renderMarkdown(text: string, options: MarkdownOptions, request: Requester): Promise<string> {
  if (text === "") return "";
  const fits = text.length <= maxMarkdownLength;
  const rendered = fits ? await runTask("markdown", { text, options }, text.length, request) : undefined;
  return rendered ?? (options.asText ? text : `<pre class="unrendered">${escapeHtml(text)}</pre>`);
}

/**
 * Safe HTML for each line of a file or a hunk, with every tag closed on its line. Without a grammar, or beyond the limits
 * of size and time, it is the escaped text.
 */
export async function highlightLines(
  lines: readonly string[],
  source: { path: string } | { language: string },
  request: Requester,
): Promise<string[]> {
  const language = "path" in source ? languageOfFile(source.path) : languageNamed(source.language);
  const code = language ? lines.join("\n") : "";
  const fits = language && code !== "" && code.length <= maxCodeLength;
  const coloured = fits ? await runTask("code", { code, language }, code.length, request) : undefined;
  return coloured?.length === lines.length ? coloured : lines.map(escapeHtml);
}
