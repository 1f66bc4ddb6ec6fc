// Adds our own markup to a tree that the sanitizer has passed.
import Slugger from "github-slugger";
import type { Element, ElementContent, Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import { highlight } from "./highlight.ts";
import { type Language, languageNamed } from "./languages.ts";
import { idPrefix, isOutside, resolveUrl } from "./links.ts";
import { element, text, textOf } from "./nodes.ts";
import type { MarkdownOptions } from "./options.ts";
import { expandText, shortLabel } from "./references.ts";

export const alertTitles: Record<string, string> = {
  note: "Note",
  tip: "Tip",
  important: "Important",
  warning: "Warning",
  caution: "Caution",
};

interface Walk {
  options: MarkdownOptions;
  languages: Set<Language>;
  slugger: Slugger;
  ids: Set<string>;
  fragmentLinks: Element[];
}

const isElement = (node: ElementContent | undefined, name: string): node is Element =>
  node?.type === "element" && node.tagName === name;

function codeBlock(pre: Element, { languages }: Walk): Element {
  const name = String(pre.properties.lang ?? "");
  const language = languageNamed(name);
  // `lang` would tell a screen reader that this is a human language.
  pre.properties.lang = undefined;
  pre.properties.tabIndex = 0;
  if (name === "suggestion") {
    const title = element("p", { className: ["suggestion-title"] }, text("Suggested change"));
    return element("div", { className: ["suggestion"] }, title, pre);
  }
  if (!language || !languages.has(language)) return pre;
  const children = fromHtml(highlight(textOf(pre), language), { fragment: true }).children as ElementContent[];
  pre.children = [{ ...element("code", { className: [`language-${language}`] }), children }];
  return pre;
}

function image(img: Element, { options }: Walk, inLink: boolean): ElementContent {
  const alt = String(img.properties.alt ?? "");
  if (!img.properties.src) return text(alt);
  const src = resolveUrl(String(img.properties.src), "raw", options);
  if (options.keepOutsideImages || !isOutside(src, options)) return element("img", { ...img.properties, src, alt });
  const className = ["outside-image"];
  const label = text(alt || "Image");
  return element(inLink ? "span" : "a", inLink ? { className } : { className, href: src, rel: ["nofollow"] }, label);
}

function link(a: Element, { options, fragmentLinks }: Walk): Element {
  if (a.properties.href === undefined) return a;
  const href = resolveUrl(String(a.properties.href), "blob", options);
  a.properties.href = href;
  if (href.startsWith("#")) fragmentLinks.push(a);
  else if (isOutside(href, options)) a.properties.rel = ["nofollow"];
  else if (options.mode === "comment" && textOf(a) === href) a.children = shortLabel(href, options) ?? a.children;
  return a;
}

function heading(node: Element, title: string, { slugger, ids }: Walk): Element {
  const id = idPrefix + slugger.slug(title);
  ids.add(id);
  const properties = { id, className: ["anchor"], href: `#${id}`, ariaLabel: `Link to ${title}` };
  node.children.push(element("a", properties));
  return node;
}

function taskButton(li: Element, form: string, checked: boolean): Element {
  const ariaLabel = textOf(li).trim().split("\n", 1)[0]?.slice(0, 200) || "Task";
  const field = { type: "submit", form, name: "task", value: String(li.properties.dataTaskKey) };
  const state = { role: "checkbox", ariaChecked: String(checked), ariaLabel };
  return element("button", { ...field, ...state, className: ["task-toggle"] });
}

function task(li: Element, { options: { taskForm } }: Walk): Element {
  const checked = li.properties.dataTask === "done";
  const box =
    taskForm && li.properties.dataTaskKey
      ? taskButton(li, taskForm, checked)
      : element("input", { type: "checkbox", disabled: true, checked, ariaLabel: checked ? "Done" : "To do" });
  const first = li.children.find((child) => child.type !== "text" || child.value.trim() !== "");
  (isElement(first, "p") ? first : li).children.unshift(box, text(" "));
  return { ...li, properties: { className: ["task-list-item"] } };
}

function alert({ properties, children }: Element): Element {
  const kind = String(properties.dataAlert);
  const title = element("p", { className: ["markdown-alert-title"] }, text(alertTitles[kind] ?? ""));
  const body = children.filter((child) => !isElement(child, "p") || child.children.length > 0);
  return { ...element("div", { className: ["markdown-alert", `markdown-alert-${kind}`] }), children: [title, ...body] };
}

interface Place {
  inLink: boolean;
  inCode: boolean;
}

function visit(node: ElementContent, walk: Walk, { inLink, inCode }: Place): ElementContent | ElementContent[] {
  if (node.type === "text") return inCode ? node : expandText(node.value, walk.options, inLink);
  if (node.type !== "element") return node;
  const { tagName, properties } = node;
  for (const id of [properties.id, properties.name]) if (id) walk.ids.add(String(id));
  const title = walk.options.mode === "document" && !inLink && /^h\d$/.test(tagName) ? textOf(node) : "";
  const inside = { inLink: inLink || tagName === "a", inCode: inCode || /^(pre|code|kbd|tt|samp)$/.test(tagName) };
  node.children = node.children.flatMap((child) => visit(child, walk, inside));

  if (title) return heading(node, title, walk);
  if (tagName === "a") return link(node, walk);
  if (tagName === "img") return image(node, walk, inLink);
  if (tagName === "pre" && !inCode) return codeBlock(node, walk);
  if (properties.dataTask) return task(node, walk);
  // It scrolls sideways, which must work with a keyboard too.
  if (tagName === "table") properties.tabIndex = 0;
  if (properties.dataAlert) return alert(node);
  if (properties.dataFootnotes !== undefined) node.properties = { className: ["footnotes"] };
  return node;
}

export function decorate(tree: Root, options: MarkdownOptions, languages: Set<Language>): void {
  const walk: Walk = { options, languages, slugger: new Slugger(), ids: new Set(), fragmentLinks: [] };
  const top = { inLink: false, inCode: false };
  tree.children = (tree.children as ElementContent[]).flatMap((child) => visit(child, walk, top));
  // Other fragments, such as `#issuecomment-1`, are the page's.
  const targets = new Set([...walk.ids].flatMap((id) => [id, encodeURIComponent(id)]));
  for (const { properties } of walk.fragmentLinks) {
    const id = idPrefix + String(properties.href).slice(1);
    const target = [id, id.toLowerCase()].find((spelling) => targets.has(spelling));
    if (target) properties.href = `#${target}`;
  }
}
