import { readFileSync } from "node:fs";

/** The first block of code under a heading, or the first in `language`, in a page of docs/. */
export function recipe(page: string, heading: string, language = "\\w+"): string {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
  const code = new RegExp(`^## ${heading}\n.*?\`{3}${language}\n(.+?)\`{3}`, "ms").exec(text)?.[1];
  if (code === undefined) throw new Error(`docs/${page} has no recipe under "${heading}".`);
  return code;
}
