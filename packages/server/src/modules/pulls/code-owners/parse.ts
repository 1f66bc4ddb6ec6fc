import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { nameKey } from "../../../kernel/db.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";

export const limits = { bytes: 3 * 2 ** 20, rules: 100_000, owners: 5000, line: 10_000, pattern: 1000, faults: 1000 };

export interface Rule {
  line: number;
  source: string;
  pattern: string;
  /** In lower case: `@login`, `@org/team` or an address. A rule without any takes the owners away from its paths. */
  owners: string[];
}

export interface Fault {
  line: number;
  column: number;
  source: string;
  kind: "Invalid pattern" | "Invalid owner" | "Unknown owner" | "Limit exceeded";
  suggestion: string | null;
}

export interface CodeOwners {
  /** Without the lines that have a fault. */
  rules: Rule[];
  /** Those of all rules, each once. */
  owners: string[];
  faults: Fault[];
}

interface Word {
  text: string;
  column: number;
}

/** The pattern and the owners. A backslash keeps a space in a word, and `#` starts a comment unless it is inside the pattern. */
export function wordsOf(source: string): Word[] {
  const words: Word[] = [];
  for (const { 0: word, index } of source.matchAll(/(?:\\.|\S)+/g)) {
    if (word.startsWith("#")) break;
    const [text = word] = words.length === 0 ? [] : word.split("#", 1);
    words.push({ text, column: index + 1 });
    if (text !== word) break;
  }
  return words;
}

/** What to do about a pattern that is not valid. */
function adviceOn(pattern: string): string | undefined {
  if (pattern.length > limits.pattern) return `use at most ${limits.pattern} characters`;
  if (pattern.startsWith("!")) return "`!` does not negate a pattern; list the path without owners instead";
  if (pattern.startsWith("\\#")) return "a pattern cannot start with `#`; put `/` or `**/` before it";
  const unescaped = pattern.replace(/\\./g, "_");
  if (/[[\]]/.test(unescaped)) return "`[ ]` does not match a range; write `\\[` and `\\]` for brackets in a name";
  return unescaped.includes("***") ? `Did you mean \`${pattern.replace(/\*{3,}/g, "**")}\`?` : undefined;
}

const isOwner = (text: string): boolean => /^(@[\w-]+(\/[\w.-]+)?|[^@,;\0]+@[\w-]+(\.[\w-]+)+)$/.test(text);

function syntaxFault(pattern: Word, owners: Word[]): Omit<Fault, "line" | "source"> | undefined {
  const suggestion = adviceOn(pattern.text);
  if (suggestion) return { kind: "Invalid pattern", column: pattern.column, suggestion };
  const owner = owners.find(({ text }) => !isOwner(text));
  return owner && { kind: "Invalid owner", column: owner.column, suggestion: null };
}

export const overLimit = (line: number, source: string, suggestion: string): Fault => ({
  kind: "Limit exceeded",
  line,
  column: 1,
  source,
  suggestion,
});

export async function parseCodeOwners(content: Buffer): Promise<CodeOwners> {
  // Leniently, so that a comment in another encoding does not cost the file its rules.
  const lines = new TextDecoder(getBOMEncoding(content) ?? "utf-8")
    .decode(content)
    .matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g);
  const rules: Rule[] = [];
  const faults: Fault[] = [];
  const named = new Set<string>();

  function read(line: number, source: string): Fault | undefined {
    const [pattern, ...words] = wordsOf(source.slice(0, limits.line));
    if (!pattern) return undefined;
    if (source.length > limits.line) return overLimit(line, source, `use at most ${limits.line} characters in a line`);
    const fault = syntaxFault(pattern, words);
    if (fault) return { ...fault, line, source };
    const owners = [...new Set(words.map(({ text }) => nameKey(text)))];
    if (rules.length >= limits.rules || named.size + owners.filter((name) => !named.has(name)).length > limits.owners)
      return overLimit(line, source, `use at most ${limits.rules} rules and ${limits.owners} different owners`);
    for (const name of owners) named.add(name);
    rules.push({ line, source, pattern: pattern.text, owners });
    return undefined;
  }

  let line = 0;
  for (const [, source = ""] of lines) {
    const pause = yieldIfDue();
    if (pause) await pause;
    const fault = read(++line, source);
    if (fault && faults.length < limits.faults) faults.push(fault);
  }
  return { rules, owners: [...named], faults };
}
