// fnmatch for paths. A library would compile each pattern to a regular expression, which costs too much for the
// thousands that an organization may have, and can backtrack without bound.
import type { MatchBudget } from "./match-budget.ts";

/** Stands for any number of characters in a name, or of folders in a path. */
const star = Symbol("star");
type Star = typeof star;

interface CharacterSet {
  negated: boolean;
  ranges: [from: number, to: number][];
}

type Token = Star | string | CharacterSet;
type Segment = Star | Token[];

const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

function parseSet(text: string): CharacterSet {
  const negated = /^[!^]/.test(text);
  const members = [...text.slice(negated ? 1 : 0).matchAll(/(.)(?:-(.))?/gsu)];
  return { negated, ranges: members.map(([, from = "", to = from]) => [codeOf(from), codeOf(to)]) };
}

function parse(glob: string): Segment[] {
  const segments: Segment[] = [];
  let tokens: Token[] = [];
  const syntax = /(?<=^|\/)(\*\*\/)|(\*+)|(\?)|\[([^\]]+)\]|\\?(.)/gsu;
  for (const [, folders, stars, one, set, literal = ""] of glob.matchAll(syntax)) {
    if (folders) segments.push(star);
    else if (stars) tokens.push(star);
    else if (one) tokens.push({ negated: true, ranges: [] });
    else if (set) tokens.push(parseSet(set));
    else if (literal !== "/") tokens.push(literal);
    else {
      segments.push(tokens);
      tokens = [];
    }
  }
  return [...segments, tokens];
}

/** Backtracks only to the latest star, so the steps are at most the product of the two lengths. */
function matchesSequence<Part, Item>(
  parts: (Part | Star)[],
  items: Item[],
  fits: (part: Part, item: Item) => boolean,
): boolean {
  let [next, afterStar, starEnd] = [0, -1, 0];
  for (let index = 0; index < items.length; ) {
    const part = parts[next];
    if (part === star) {
      afterStar = ++next;
      starEnd = index;
    } else if (part !== undefined && fits(part, items[index] as Item)) {
      next++;
      index++;
    } else if (afterStar < 0) return false;
    else {
      next = afterStar;
      index = ++starEnd;
    }
  }
  while (parts[next] === star) next++;
  return next === parts.length;
}

function fitsCharacter(token: string | CharacterSet, character: string): boolean {
  if (typeof token === "string") return token === character;
  const code = codeOf(character);
  return token.ranges.some(([from, to]) => from <= code && code <= to) !== token.negated;
}

const fitsName = (tokens: Token[], name: string[]): boolean => matchesSequence(tokens, name, fitsCharacter);

/** A path, split once for any number of globs. */
export type SplitPath = string[][];

export const splitPath = (path: string): SplitPath => path.split("/").map((name) => [...name]);

/** One glob, for a caller that bounds its own work. A match takes at most the product of the two lengths in steps. */
export function compileGlob(glob: string): (path: SplitPath) => boolean {
  const segments = parse(glob);
  return (path) => matchesSequence(segments, path, fitsName);
}

/** Only two stars that are a whole segment, with a slash after them, cross folders. */
export class Globs {
  readonly #globs: string[];
  readonly #size: number;
  #parsed: ((path: SplitPath) => boolean)[] | undefined;

  constructor(globs: string[]) {
    this.#globs = globs;
    this.#size = globs.reduce((sum, glob) => sum + glob.length, 0);
  }

  /** Whether any of them matches the whole text. */
  match(text: string, budget: MatchBudget): boolean {
    if (this.#size === 0) return false;
    const parsingSteps = this.#parsed ? 0 : 20;
    return budget.spend(this.#size * (text.length + 1 + parsingSteps), () => {
      this.#parsed ??= this.#globs.map(compileGlob);
      const path = splitPath(text);
      return this.#parsed.some((matches) => matches(path));
    });
  }
}

const plainCharacters = [..."xabcdefghijklmnopqrstuvwyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_-"];

function sampleOfToken(token: Token): string {
  if (token === star) return "x";
  if (typeof token === "string") return token;
  const plain = plainCharacters.find((character) => fitsCharacter(token, character));
  return plain ?? String.fromCodePoint(token.ranges.find(([from, to]) => from <= to)?.[0] ?? codeOf("x"));
}

/** A plain name for each segment, to try the pattern on. Those that cross folders are left out. */
export const sampleSegments = (glob: string): string[] =>
  parse(glob).flatMap((segment) => (segment === star ? [] : segment.map(sampleOfToken).join("")));
