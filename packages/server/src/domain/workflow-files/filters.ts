import { Patterns } from "../ref-rules/patterns.ts";
import { asList, FileFault, type Filter, type JsonMap, type PushTrigger, type Workflow } from "./model.ts";
import type { Source } from "./yaml-source.ts";

const maxPatternLength = 1000;
const maxPatterns = 500;
/** Characters of patterns times characters of paths. A push that costs more to judge runs the workflow. */
const maxEffort = 50_000_000;

const quote = (character: string): string => character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");

function translateSet(set: string): string {
  const isValid =
    /^(\w(-\w)?|[.])+$/.test(set) && [...set.matchAll(/(\w)-(\w)/g)].every(([, a = "", b = ""]) => a <= b);
  if (!isValid) throw new Error(`[${set}] must hold letters, digits and rising ranges of them`);
  return `[${set}]`;
}

/** Not a shell's glob: `?` and `+` count the character before them, and `**` crosses folders wherever it stands. */
function translate(pattern: string): string {
  if (pattern.length > maxPatternLength) throw new Error(`it exceeds ${maxPatternLength} characters`);
  const tokens = /(?<=^|\/)(\*\*\/)|(\*+)[?+]?|(?:\[([^\]]*)\]|\\(.)|(.))([?+]?)/gsu;
  const body = pattern.replace(tokens, (_, folders, stars, set, escaped, plain, count) => {
    if (folders) return "(?:.*/)?";
    if (stars) return stars === "*" ? "[^/]*" : ".*";
    if (plain === "[") throw new Error("a [ is not closed");
    if (plain === "?" || plain === "+") throw new Error(`${plain} must follow a character`);
    return (set === undefined ? quote(escaped ?? plain) : translateSet(set)) + count;
  });
  return `(?s)^${body}$`;
}

function readFilter(push: JsonMap, kind: keyof PushTrigger, source: Source): Filter | null {
  const ignore = `${kind}-ignore` in push;
  const key = ignore ? `${kind}-ignore` : kind;
  if (!(key in push)) return null;
  const line = source.lineOf("on", "push", key);
  if (ignore && kind in push) throw new FileFault(`Use "${kind}" or "${key}", not both.`, line);
  const texts = asList(push[key]).map(String);
  if (texts.length > maxPatterns) throw new FileFault(`"${key}" may have at most ${maxPatterns} patterns.`, line);
  const patterns = texts.map((text) => {
    const negated = text.startsWith("!");
    try {
      return { expression: translate(text.slice(negated ? 1 : 0)), negated };
    } catch (error) {
      throw new FileFault(`The pattern "${text.slice(0, 100)}" is not valid: ${(error as Error).message}.`, line);
    }
  });
  return { patterns, ignore };
}

export const readPushTrigger = (push: JsonMap, source: Source): PushTrigger => ({
  branches: readFilter(push, "branches", source),
  tags: readFilter(push, "tags", source),
  paths: readFilter(push, "paths", source),
});

async function passesAny({ patterns, ignore }: Filter, texts: readonly string[]): Promise<boolean> {
  const engine = await Patterns.load();
  const size = patterns.reduce((sum, { expression }) => sum + expression.length, 0);
  let effort = 0;
  return texts.some((text) => {
    effort += size * text.length;
    if (effort > maxEffort) return true;
    const decisive = patterns.findLast(({ expression }) => engine.search(expression, text));
    return (decisive !== undefined && !decisive.negated) !== ignore;
  });
}

/** Whether the message of a push's last commit asks for no runs. */
export const skipsCi = (message: string): boolean =>
  /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/i.test(message) || /^skip-checks: ?true$/m.test(message);

export interface Push {
  /** In full, as `refs/heads/main`. */
  ref: string;
  /** Undefined if they are not all known, which passes every path filter. */
  changedPaths: readonly string[] | undefined;
}

export async function matchesPush({ push }: Workflow, { ref, changedPaths }: Push): Promise<boolean> {
  const [, folder, name] = /^refs\/(heads|tags)\/(.+)$/s.exec(ref) ?? [];
  if (!push || !name) return false;
  const [own, other] = folder === "tags" ? [push.tags, push.branches] : [push.branches, push.tags];
  // A file that filters only one kind of ref does not run for the other.
  if (own ? !(await passesAny(own, [name])) : other) return false;
  return folder === "tags" || !push.paths || !changedPaths || passesAny(push.paths, changedPaths);
}
