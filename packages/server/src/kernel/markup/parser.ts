// Markdown to HTML that is not yet safe. The sanitizer removes every class, so what gets one later is marked with `data-`.
import createParser, { type MarkdownIt, type StateCore } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { escapeHtml } from "./escape.ts";
import { taskKey } from "./task-lists.ts";

/** Before the inline rules, where `[x]` could become a link and an escaped bracket looks like any other. */
function markTasksAndAlerts({ tokens, env }: StateCore): void {
  for (const [at, inline] of tokens.entries()) {
    const parent = tokens[at - 2];
    if (inline.type !== "inline" || tokens[at - 1]?.type !== "paragraph_open") continue;
    const task = parent?.type === "list_item_open" && /^\[([ xX])\](?:\s|$)/.exec(inline.content);
    const alert =
      parent?.type === "blockquote_open" &&
      parent.level === 0 &&
      /^\[!(note|tip|important|warning|caution)\][ \t]*(?:\n|$)/i.exec(inline.content);
    if (task) parent.attrSet("data-task", task[1] === " " ? "open" : "done");
    if (task && inline.map) parent.attrSet("data-task-key", taskKey(String(env.docId), inline.map[0]));
    if (alert) parent.attrSet("data-alert", alert[1]?.toLowerCase() ?? "");
    inline.content = inline.content.slice((task || alert || [""])[0].length);
  }
}

/** The sanitizer also removes styles. */
function alignCells({ tokens }: StateCore): void {
  for (const token of tokens) {
    const style = token.attrGet("style");
    if (style) token.attrs = [["align", String(style).replace("text-align:", "")]];
  }
}

/** GitHub shows these tags as text. Most would otherwise swallow all that follows them. */
const showForbiddenTags = (html: string): string =>
  html.replace(/<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)(?:[\s/>]|$))/gi, "&lt;");

function newParser(breaks: boolean): MarkdownIt {
  const parser = createParser({ html: true, linkify: true, breaks });
  parser.use(footnotes as unknown as (parser: MarkdownIt) => void).disable("footnote_inline");
  // `README.md` and `setup.py` are files, though they look like hosts. `decorate.ts` links what starts with `www.`.
  parser.linkify.set({ fuzzyLink: false });
  parser.linkify.add("//", null).add("ftp:", null);
  parser.core.ruler.after("block", "tasks_and_alerts", markTasksAndAlerts);
  parser.core.ruler.push("align_cells", alignCells);
  const { rules } = parser.renderer;
  rules.fence = (tokens, at) => {
    const [language] = tokens[at]?.info.trim().split(/[\s,{]/) ?? [];
    const attribute = language ? ` lang="${escapeHtml(language)}"` : "";
    return `<pre${attribute}><code>${escapeHtml(tokens[at]?.content ?? "")}</code></pre>\n`;
  };
  rules.s_open = () => "<del>";
  rules.s_close = () => "</del>";
  rules.footnote_block_open = () => "<section data-footnotes><ol>\n";
  return parser;
}

const parsers = new Map<boolean, MarkdownIt>();

/** `docId` keeps the footnotes of one comment apart from those of the next. */
export function toUnsafeHtml(text: string, breaks: boolean, docId: string): string {
  const parser = parsers.get(breaks) ?? newParser(breaks);
  // One that the time limit interrupts may be left with half of its rules.
  parsers.delete(breaks);
  // Through UTF-8, which drops a byte order mark and mends a character that was cut in half.
  const html = parser.render(new TextDecoder().decode(Buffer.from(text)), { docId });
  parsers.set(breaks, parser);
  return showForbiddenTags(html);
}
