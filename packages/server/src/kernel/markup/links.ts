import { accountPath, escapePath } from "../http/page-paths.ts";
import type { MarkdownOptions } from "./options.ts";

/** Before every id that a text makes, so that none takes the place of one of the page's. */
export const idPrefix = "user-content-";

const placeholder = "https://relative.invalid";

/** In a file, a relative address names another file of the same ref, and `/` is the repository's root. */
export function resolveUrl(url: string, view: "blob" | "raw", options: MarkdownOptions): string {
  const { repo, file } = options;
  if (!repo || !file || url === "" || url.startsWith("#")) return url;
  const refRoot = `${accountPath(repo)}/${view}/${escapePath(file.ref)}`;
  const base = `${placeholder}${refRoot}/${escapePath(file.path)}`;
  const relative = /^\/(?![/\\])/.test(url) ? refRoot + url : url;
  if (!URL.canParse(relative, base)) return url;
  const { origin, pathname, search, hash } = new URL(relative, base);
  if (origin !== placeholder) return url;
  const isHeading = hash !== "" && /\.(md|markdown)$/i.test(pathname) && !/^#(L\d|user-content-)/.test(hash);
  return options.web + pathname + search + (isHeading ? `#${idPrefix}${hash.slice(1)}` : hash);
}

export function isOutside(url: string, { web }: MarkdownOptions): boolean {
  const base = web || placeholder;
  return !URL.canParse(url, base) || new URL(url, base).origin !== new URL(base).origin;
}
