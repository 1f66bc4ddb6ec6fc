import type { Pace } from "../../../kernel/work-budget.ts";
import { Patterns } from "../../rules/index.ts";
import {
  asList,
  asMap,
  type EventTrigger,
  type Filter,
  type JsonMap,
  type Triggers,
  WorkflowFileError,
} from "./model.ts";
import type { Source } from "./yaml-source.ts";

const maxPatternLength = 1000;
const maxPatterns = 500;
/** What one file's filter may cost for one push, and what one pattern may cost for one path. */
const maxCosts = { filter: 10_000_000, match: 140_000 };

const quote = (character: string): string => character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");

/** A hyphen that joins no two characters stands for itself. */
function translateSet(set: string): string {
  const ranges = [...set.matchAll(/(.)(?:-(.))?/gsu)].map(([, first = "", last = first]) => {
    const [from = 0, to = 0] = [first.codePointAt(0), last.codePointAt(0)];
    if (from > to) throw new Error(`the range ${first}-${last} must rise`);
    return `\\x{${from.toString(16)}}-\\x{${to.toString(16)}}`;
  });
  if (ranges.length === 0) throw new Error("[] holds no character");
  return `[${ranges.join("")}]`;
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

/** A workflow's name stands for itself too, even if it is no valid pattern, as `C++` is not. */
function translateName(name: string): string {
  if (name.length > maxPatternLength) throw new Error(`it exceeds ${maxPatternLength} characters`);
  const itself = `(?s)^${[...name].map(quote).join("")}$`;
  try {
    return `${itself}|${translate(name)}`;
  } catch {
    return itself;
  }
}

function readFilter(event: string, settings: JsonMap, kind: keyof EventTrigger, source: Source): Filter | null {
  const ignore = `${kind}-ignore` in settings;
  const key = ignore ? `${kind}-ignore` : kind;
  if (!(key in settings)) return null;
  const line = source.lineOf("on", event, key);
  if (ignore && kind in settings) throw new WorkflowFileError(`Use "${kind}" or "${key}", not both.`, line);
  const texts = asList(settings[key]).map(String);
  if (texts.length > maxPatterns)
    throw new WorkflowFileError(`"${key}" may have at most ${maxPatterns} patterns.`, line);
  const patterns = texts.map((text) => {
    const negated = text.startsWith("!");
    try {
      return { expression: (kind === "workflows" ? translateName : translate)(text.slice(negated ? 1 : 0)), negated };
    } catch (error) {
      throw new WorkflowFileError(
        `The pattern "${text.slice(0, 100)}" is not valid: ${(error as Error).message}.`,
        line,
      );
    }
  });
  return { patterns, ignore };
}

const pullTypes = ["opened", "synchronize", "reopened"];
/** Any other event starts a run for all of its activity types. */
const defaultTypes: Record<string, string[]> = { pull_request: pullTypes, pull_request_target: pullTypes };

function readTrigger(event: string, settings: JsonMap, source: Source): EventTrigger {
  const types = asList(settings.types).map(String);
  return {
    types: types.length > 0 ? types : (defaultTypes[event] ?? null),
    branches: readFilter(event, settings, "branches", source),
    tags: readFilter(event, settings, "tags", source),
    paths: readFilter(event, settings, "paths", source),
    workflows: readFilter(event, settings, "workflows", source),
  };
}

export const readTriggers = (on: JsonMap, source: Source): Triggers =>
  Object.fromEntries(Object.entries(on).map(([event, each]) => [event, readTrigger(event, asMap(each), source)]));

/** The matcher follows one state for each character after the first wildcard, at worst. */
const statesOf = (expression: string): number => 1 + (/[*+?].*/s.exec(expression.slice(4))?.[0].length ?? 0);

async function passesAny({ patterns, ignore }: Filter, texts: readonly string[], pace: Pace): Promise<boolean> {
  const engine = await Patterns.load();
  const lastFirst = patterns.map((pattern) => ({ ...pattern, states: statesOf(pattern.expression) })).reverse();
  let spent = 0;
  async function isSelected(text: string, isFirst: boolean): Promise<boolean> {
    for (const { expression, negated, states } of lastFirst) {
      const cost = 3 + (text.length * states) / 25 + (isFirst ? expression.length * 2 : 0);
      spent += cost;
      if (cost > maxCosts.match || spent > maxCosts.filter) {
        throw new WorkflowFileError("Its filter has too many patterns, or too long ones, for the changed paths.");
      }
      await pace(cost);
      if (engine.search(expression, text)) return !negated;
    }
    return false;
  }
  for (const [index, text] of texts.entries()) if ((await isSelected(text, index === 0)) !== ignore) return true;
  return false;
}

/** Whether the message of a push's last commit asks for no runs. */
export const skipsCi = (message: string): boolean =>
  /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/i.test(message) || /^skip-checks: ?true$/m.test(message);

/** What the filters see of an event. A filter for something that the event lacks is passed. */
export interface FilterSubject {
  name: string;
  action?: string | undefined;
  /** In full, as `refs/heads/main`. */
  ref?: string | undefined;
  workflow?: string | undefined;
  /** Gives undefined if they are not all known, which passes every path filter. */
  changedPaths(): Promise<readonly string[] | undefined>;
}

async function matchesRef(trigger: EventTrigger, event: string, ref: string, pace: Pace): Promise<boolean> {
  const [, folder, name] = /^refs\/(heads|tags)\/(.+)$/s.exec(ref) ?? [];
  if (!name) return false;
  if (event !== "push") return !trigger.branches || passesAny(trigger.branches, [name], pace);
  const [own, other] = folder === "tags" ? [trigger.tags, trigger.branches] : [trigger.branches, trigger.tags];
  // A file that filters only one kind of ref does not run for the other.
  return own ? passesAny(own, [name], pace) : !other;
}

/** Throws a `WorkflowFileError` if a filter costs too much to tell. */
export async function matchesEvent(on: Triggers, event: FilterSubject, pace: Pace): Promise<boolean> {
  const { name, action, ref, workflow } = event;
  const trigger = on[name];
  if (!trigger) return false;
  if (action !== undefined && trigger.types && !trigger.types.includes(action)) return false;
  if (workflow !== undefined && trigger.workflows && !(await passesAny(trigger.workflows, [workflow], pace)))
    return false;
  if (ref !== undefined && !(await matchesRef(trigger, name, ref, pace))) return false;
  if (!trigger.paths || ref?.startsWith("refs/tags/")) return true;
  const paths = await event.changedPaths();
  return !paths || passesAny(trigger.paths, paths, pace);
}
