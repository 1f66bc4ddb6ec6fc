import type { Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import { defaultSchema, type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import { toText } from "hast-util-to-text";
import { alertTitles, decorate } from "./decorate.ts";
import { loadGrammar } from "./highlight.ts";
import { type Language, languageNamed } from "./languages.ts";
import { idPrefix } from "./links.ts";
import type { MarkdownOptions } from "./options.ts";
import { toUnsafeHtml } from "./parser.ts";
import { docIdOf } from "./task-lists.ts";

/** No class, style or control of a form passes. Ours are added afterwards. */
const schema: Schema = {
  ...defaultSchema,
  tagNames: [
    ...(defaultSchema.tagNames ?? []).filter((name) => name !== "input" && name !== "source"),
    ...["abbr", "caption", "cite", "figcaption", "figure", "mark", "small", "wbr"],
  ],
  attributes: {
    "*": ["align", "dir", "id", "lang", "title"],
    a: ["href", "name"],
    blockquote: [["dataAlert", ...Object.keys(alertTitles)]],
    details: ["open"],
    img: ["src", "alt", "width", "height"],
    li: [["dataTask", "open", "done"], "dataTaskKey"],
    ol: ["start"],
    section: ["dataFootnotes"],
    td: ["colSpan", "rowSpan", "vAlign", "width"],
    th: ["colSpan", "rowSpan", "vAlign", "width", "scope"],
  },
  clobberPrefix: idPrefix,
  protocols: { href: ["http", "https", "mailto"], src: ["http", "https"] },
};

export async function loadFenceGrammars(text: string): Promise<Set<Language>> {
  const names = [...text.matchAll(/(?:```|~~~|<pre lang=")[ \t]{0,8}([\w+#.]{1,20})/g)];
  const languages = new Set(names.flatMap(([, name = ""]) => languageNamed(name) ?? []));
  for (const language of languages) await loadGrammar(language);
  return languages;
}

/** Fences get colours in the `languages`, which must be loaded. A short text can ask for more HTML than `maxLength`. */
export function render(
  markdown: string,
  options: MarkdownOptions,
  languages: Set<Language>,
  maxLength: number,
): string | undefined {
  const docId = docIdOf(markdown);
  const unsafe = toUnsafeHtml(markdown, options.mode === "comment", docId);
  if (unsafe.length > maxLength) return undefined;
  const tree = sanitize(fromHtml(unsafe, { fragment: true }), schema) as Root;
  decorate(tree, options, languages);
  const output = options.asText ? toText(tree) : toHtml(tree, { characterReferences: { useNamedReferences: true } });
  return output.length > maxLength ? undefined : output.trim();
}
