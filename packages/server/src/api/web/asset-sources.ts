import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";

/** Puts in each `@import "package/file.css" (query);`. */
const withImports = (css: string): string =>
  css.replace(/^@import "([^"]+)"([^;]*);/gm, (_, file: string, query: string) => {
    const imported = readFileSync(createRequire(import.meta.url).resolve(file), "utf8").replace(/@charset[^;]*;/, "");
    return query ? `@media${query} {${imported}}` : imported;
  });

/** The text of the stylesheet, the scripts and the icon, by file name. The build stores the result beside the bundle. */
export function collectAssets(): Record<string, string> {
  const read = (file: string): string => readFileSync(new URL(file, import.meta.url), "utf8");
  const files = readdirSync(new URL(".", import.meta.url), { recursive: true, encoding: "utf8" }).sort();
  const styles = files.filter((file) => file.endsWith(".css"));
  // A subject's rules come after the shared ones, and so win.
  const ordered = [
    ...styles.filter((file) => file.startsWith("ui")),
    ...styles.filter((file) => !file.startsWith("ui")),
  ];
  return {
    ...Object.fromEntries(files.filter((file) => /\.(js|svg)$/.test(file)).map((file) => [basename(file), read(file)])),
    "pages.css": ordered.map((file) => withImports(read(file))).join("\n"),
  };
}
