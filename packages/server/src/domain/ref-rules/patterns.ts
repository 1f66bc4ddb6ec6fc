import { LRUCache } from "lru-cache";
import type { RE2JS } from "re2js";

/** Matching takes time in proportion to the text's length and to this. */
const maxInstructions = 5000;

const compiled = new LRUCache<string, RE2JS>({ max: 2000 });

/** `[!a-c]` as RE2 writes it. A set never matches a slash. */
function translateSet(set: string): string {
  const negated = /^[!^]/.test(set);
  const ranges = [...set.slice(negated ? 1 : 0).matchAll(/(.)(?:-(.))?/gsu)].flatMap(([, first = "", last = first]) => {
    const [from = 0, to = 0] = [first.codePointAt(0), last.codePointAt(0)];
    const slash = 0x2f;
    return [
      [from, Math.min(to, slash - 1)],
      [Math.max(from, slash + 1), to],
    ].flatMap(([low = 0, high = 0]) => (low <= high ? `\\x{${low.toString(16)}}-\\x{${high.toString(16)}}` : []));
  });
  if (negated) return `[^/${ranges.join("")}]`;
  return ranges.length > 0 ? `[${ranges.join("")}]` : "[^\\s\\S]";
}

/** Users' patterns, run by RE2, which never backtracks. */
export class Patterns {
  readonly #engine: typeof RE2JS;

  private constructor(engine: typeof RE2JS) {
    this.#engine = engine;
  }

  static async load(): Promise<Patterns> {
    return new Patterns((await import("re2js")).RE2JS);
  }

  /** Why this is not a regular expression that can be run, if it is not. */
  faultIn(expression: string): string | undefined {
    try {
      return this.#engine.compile(expression).programSize() > maxInstructions ? "it is too complex" : undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  search(expression: string, text: string): boolean {
    return this.#compile(`regex ${expression}`, () => expression).test(text);
  }

  /** As fnmatch for paths: only two stars that are a whole segment, with a slash after them, cross folders. */
  matchesGlob(glob: string, text: string): boolean {
    if (!/[*?[\\]/.test(glob)) return glob === text;
    return this.#compile(`glob ${glob}`, () => this.#translate(glob)).testExact(text);
  }

  #translate(glob: string): string {
    const tokens = /(?<=^|\/)(\*\*\/)|(\*+)|(\?)|\[([^\]]+)\]|\\?(.)/gsu;
    return glob.replace(tokens, (_, folders, stars, one, set, literal) => {
      if (folders) return "(?:[^/]*/)*";
      if (stars || one) return stars ? "[^/]*" : "[^/]";
      return set ? translateSet(set) : this.#engine.quote(literal);
    });
  }

  #compile(key: string, source: () => string): RE2JS {
    const program = compiled.get(key) ?? this.#engine.compile(source());
    compiled.set(key, program);
    return program;
  }
}
