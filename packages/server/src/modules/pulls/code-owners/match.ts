import { Invalid } from "../../../kernel/errors.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { compileGlob, type SplitPath, splitPath } from "../../rules/index.ts";
import type { Rule } from "./parse.ts";

/** The time that matching may take in one call, without what others do while it yields. */
const maxMilliseconds = 2000;

/** As in `.gitignore`, except that a last segment of `*` does not reach into folders. */
function globsOf(pattern: string): string[] {
  const name = pattern.replace(/\/$/, "");
  const glob = name.includes("/") ? name.replace(/^\//, "") : `**/${name}`;
  if (name !== pattern) return [`${glob}/**/*`];
  return glob === "*" || glob.endsWith("/*") ? [glob] : [glob, `${glob}/**/*`];
}

const anyPath = "";

/** What a path must have for the pattern to match: a name, or else an extension. */
function keyOf(pattern: string): string {
  const segments = pattern.split("/");
  const name = segments.findLast((segment) => /^[^*?\\]+$/.test(segment));
  return name ?? /\.[^.*?\\]+$/.exec(segments.at(-1) ?? "")?.[0] ?? anyPath;
}

const keysOf = (path: string): Set<string> =>
  new Set([...path.split("/").flatMap((name) => [name, name.slice(name.lastIndexOf("."))]), anyPath]);

/** The rules that decide the paths: for each, the last that matches. A path is tried only on rules that share a key with it. */
export async function decidingRules(rules: Rule[], paths: Iterable<string>): Promise<Rule[]> {
  const byKey = new Map<string, Rule[]>();
  for (const rule of rules.toReversed()) {
    await yieldIfDue();
    const key = keyOf(rule.pattern);
    const alike = byKey.get(key) ?? [];
    alike.push(rule);
    byKey.set(key, alike);
  }

  const compiled = new Map<Rule, ((path: SplitPath) => boolean)[]>();
  let spent = 0;
  function matches(rule: Rule, path: SplitPath): boolean {
    if (spent > maxMilliseconds) {
      const message = "The patterns in CODEOWNERS are too costly to match. Use fewer wildcards, or change fewer files.";
      throw new Invalid({ field: "base", message }, message);
    }
    const start = performance.now();
    const globs = compiled.get(rule) ?? globsOf(rule.pattern).map(compileGlob);
    compiled.set(rule, globs);
    const isMatch = globs.some((glob) => glob(path));
    spent += performance.now() - start;
    return isMatch;
  }

  const deciding = new Set<Rule>();
  for (const path of paths) {
    await yieldIfDue();
    const names = splitPath(path);
    let last: Rule | undefined;
    for (const key of keysOf(path)) {
      for (const rule of byKey.get(key) ?? []) {
        if (last && last.line > rule.line) break;
        await yieldIfDue();
        if (matches(rule, names)) last = rule;
      }
    }
    if (last) deciding.add(last);
  }
  return [...deciding].sort((a, b) => a.line - b.line);
}
