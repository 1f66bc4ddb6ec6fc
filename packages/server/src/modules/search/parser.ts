import type { Dialect } from "@forgeline/contract";
import { Invalid } from "../../kernel/errors.ts";
import { keysOf } from "./code-index/words.ts";

const maxLength = 256;
const maxOperators = 5;

const qualifierNames = [
  "repo",
  "org",
  "user",
  "path",
  "filename",
  "extension",
  "language",
  "in",
  "size",
  "fork",
] as const;

export interface Qualifier {
  name: (typeof qualifierNames)[number];
  value: string;
  negated: boolean;
}

/** A term or a quoted phrase, as each sequence of words that `tokenize` gives. A file needs to match only one. */
export type Term = string[][];

export interface Alternative {
  wanted: Term[];
  unwanted: Term[];
}

export interface Query {
  /** What stands between the ORs. Empty in a search by file name alone. */
  alternatives: Alternative[];
  qualifiers: Qualifier[];
}

type Token = { operator: string } | { qualifier: Qualifier } | { text: string; term: Term };

export const invalidQuery = (message: string): Invalid => new Invalid({ field: "q", code: "invalid", message });

const qualifierPattern = new RegExp(`^(-?)(${qualifierNames.join("|")}):(?!:)(.*)$`, "s");

function tokenOf(piece: string): Token {
  if (/^(AND|OR|NOT)$/.test(piece)) return { operator: piece };
  const [, minus, name, quoted] = qualifierPattern.exec(piece) ?? [];
  const text = (quoted ?? piece).replaceAll('"', "");
  if (!name) return { text, term: keysOf(text) };
  if (!text) throw invalidQuery(`The qualifier "${name}:" needs a value.`);
  return { qualifier: { name: name as Qualifier["name"], value: text, negated: minus === "-" } };
}

export function assertWithinLimits(tokens: ({ text: string } | { operator: string } | { qualifier: unknown })[]): void {
  const text = tokens.flatMap((token) => ("text" in token ? token.text : [])).join(" ");
  if ([...text].length > maxLength) throw invalidQuery(`The search is longer than ${maxLength} characters.`);
  if (tokens.filter((token) => "operator" in token).length > maxOperators)
    throw invalidQuery("More than five AND / OR / NOT operators were used.");
}

/** Each term and qualifier, with the operators before it. */
function* operandsOf(tokens: Token[]): Generator<[operators: string, Exclude<Token, { operator: string }>]> {
  let operators: string[] = [];
  let isFirst = true;
  for (const token of tokens) {
    if ("operator" in token) operators.push(token.operator);
    else if ("qualifier" in token || token.term[0]?.length) {
      const before = operators.join(" ");
      if (!(isFirst ? /^(NOT)?$/ : /^(AND|OR|(AND |OR )?NOT)?$/).test(before)) break;
      yield [before, token];
      operators = [];
      isFirst = false;
    }
  }
  if (operators.length > 0)
    throw invalidQuery(`"${operators.join(" ")}" lacks a term. To search for the word, put it in quotes.`);
}

/** `NOT` binds most tightly, and `OR` least. */
export function parseQuery(text: string, dialect: Dialect): Query {
  const tokens = (text.match(/(?:"[^"]*"|\S)+/g) ?? []).map(tokenOf);
  assertWithinLimits(tokens);

  let current: Alternative = { wanted: [], unwanted: [] };
  const alternatives = [current];
  const qualifiers: Qualifier[] = [];
  let previous: Qualifier | undefined;
  for (const [operators, token] of operandsOf(tokens)) {
    const [or, not] = [operators.startsWith("OR"), operators.endsWith("NOT")];
    if ("qualifier" in token) {
      const qualifier = { ...token.qualifier, negated: token.qualifier.negated !== not };
      if (or && !(previous && areAlternatives(previous, qualifier)))
        throw invalidQuery(`"${qualifier.name}:" applies to the whole query, so it cannot follow OR here.`);
      qualifiers.push(qualifier);
      previous = qualifier;
    } else {
      if (or) {
        current = { wanted: [], unwanted: [] };
        alternatives.push(current);
      }
      (not ? current.unwanted : current.wanted).push(token.term);
      previous = undefined;
    }
  }

  if (alternatives.every(({ wanted }) => wanted.length > 0)) return { alternatives, qualifiers };
  if (alternatives.length > 1) throw invalidQuery("Each side of OR needs a search term without NOT.");
  const namesFile = qualifiers.some(({ name, negated }) => name === "filename" && !negated);
  if (dialect === "github" && namesFile && current.unwanted.length === 0) return { alternatives: [], qualifiers };
  throw invalidQuery("The query must include at least one search term without NOT.");
}

export const isScope = ({ name }: Qualifier): boolean => name === "repo" || name === "org" || name === "user";

/** Whether a file needs only one of the two, with or without an OR between them. */
function areAlternatives(a: Qualifier, b: Qualifier): boolean {
  if (a.negated || b.negated || a.name === "size") return false;
  return a.name === b.name || (isScope(a) && isScope(b));
}
