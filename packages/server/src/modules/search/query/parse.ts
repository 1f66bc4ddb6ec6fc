import { keysOf } from "../code-index/words.ts";
import { assertWithinLimits, invalidQuery, type Term } from "../parser.ts";

// The syntax of every search but that of code, whose qualifiers cannot be grouped.

export interface Qualifier {
  name: string;
  value: string;
  /** The value, split at the commas that are not in quotes. */
  values: string[];
}

export type Words = { text: string; term: Term };
export type Leaf = Words | { qualifier: Qualifier };
export type Node = Leaf | { all: Node[] } | { any: Node[] } | { not: Node };

type Token = Leaf | { operator: string } | { sign: "(" | ")" | "-" };

const limits = { length: 4096, operands: 100, depth: 10 };
const quoted = String.raw`"(?:\\.|[^"\\])*"`;
const quotedPattern = new RegExp(quoted, "gs");
const piecePattern = new RegExp(String.raw`(?:${quoted}|\S)+`, "gs");
const valuePattern = new RegExp(`(?:${quoted}|[^,])+`, "gs");

/** The parts between spaces that are not in quotes. */
export const piecesOf = (text: string): string[] => text.match(piecePattern) ?? [];

const unquoted = (text: string): string =>
  text.replace(quotedPattern, (part) => part.slice(1, -1).replace(/\\(["\\])/g, "$1"));

/** `fix: crash`, `std::vector`, a URL and an unknown `props.a:b` are text. gh sends the first as `fix:" crash"`. */
function leafOf(piece: string, isKnown: (name: string) => boolean): Leaf {
  const [, written, rest = ""] = /^([a-z][a-z_-]*|props\.[\w$#-]+):(?![:/])(.*)$/is.exec(piece) ?? [];
  const [name, value] = [written?.toLowerCase(), unquoted(rest)];
  if (!name || (!isKnown(name) && (name.includes(".") || /^(\s|$)/.test(value))))
    return { text: unquoted(piece), term: keysOf(piece) };
  const values = (rest.match(valuePattern) ?? []).map(unquoted);
  if (!value || values.length === 0) throw invalidQuery(`The qualifier "${name}:" needs a value.`);
  return { qualifier: { name, value, values } };
}

function tokensOf(text: string, isKnown: (name: string) => boolean): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const piece of piecesOf(text)) {
    const [, opening = "", rest = ""] = /^((?:-?\()*(?:-(?=[^-]))?)(.*)$/s.exec(piece) ?? [];
    for (const sign of opening) tokens.push({ sign: sign as "(" | "-" });
    depth += opening.split("(").length - 1;
    if (depth > limits.depth) throw invalidQuery(`Parentheses are nested more than ${limits.depth} deep.`);
    // Those of `spin()` belong to the word, and one that closes nothing is punctuation.
    const bare = rest.replace(quotedPattern, '"');
    const unpaired = bare.split(")").length - bare.split("(").length;
    let closing = 0;
    while (closing < Math.min(depth, unpaired) && bare.at(-1 - closing) === ")") closing++;
    const core = rest.slice(0, rest.length - closing);
    if (core) tokens.push(/^(AND|OR|NOT)$/.test(core) ? { operator: core } : leafOf(core, isKnown));
    for (let left = closing; left > 0; left--) tokens.push({ sign: ")" });
    depth -= closing;
  }
  if (depth > 0) throw invalidQuery('A "(" is not closed. To search for it, put it in quotes.');
  return tokens;
}

const isQualifier = (node: Node): boolean => "qualifier" in ("not" in node ? node.not : node);

/** In `a OR b is:open`, the qualifier applies to both sides. One that stands next to OR is a side itself. */
function withSharedQualifiers(sides: Node[][]): Node {
  const shared: Node[] = [];
  const any = sides.map((operands, side) => {
    const touchesOr = (at: number): boolean =>
      (at === 0 && side > 0) || (at === operands.length - 1 && side < sides.length - 1);
    const isShared = (node: Node, at: number): boolean => isQualifier(node) && !touchesOr(at);
    shared.push(...operands.filter(isShared));
    return { all: operands.filter((node, at) => !isShared(node, at)) };
  });
  return { all: [{ any }, ...shared] };
}

/** `NOT` binds most tightly, and `OR` least. */
export function parseSearch(text: string, isKnown: (name: string) => boolean, advanced: boolean): Node {
  if (text.length > limits.length) throw invalidQuery(`The search is longer than ${limits.length} characters.`);
  const tokens = tokensOf(text, isKnown);
  // gh joins any number of repositories with OR in an advanced search.
  assertWithinLimits(tokens.flatMap((token) => ("sign" in token || (advanced && "operator" in token) ? [] : token)));
  const sizeOf = (token: Token): number =>
    "qualifier" in token ? token.qualifier.values.length : Number("text" in token);
  if (tokens.reduce((sum, token) => sum + sizeOf(token), 0) > limits.operands)
    throw invalidQuery(`The search has more than ${limits.operands} terms and qualifiers.`);

  let at = 0;
  function takes(word: string): boolean {
    const token = tokens[at];
    const isNext =
      token !== undefined && ("sign" in token ? token.sign : "operator" in token && token.operator) === word;
    if (isNext) at++;
    return isNext;
  }
  function operand(): Node {
    let negated = false;
    while (takes("NOT") || takes("-")) negated = !negated;
    const node = takes("(") ? group() : tokens[at++];
    if (!node || "sign" in node || "operator" in node)
      throw invalidQuery("An operator lacks a term. To search for AND, OR or NOT, put the word in quotes.");
    return negated ? { not: node } : node;
  }
  function group(): Node {
    let side: Node[] = [];
    const sides = [side];
    while (at < tokens.length && !takes(")")) {
      if (side.length > 0 && takes("OR")) {
        side = [];
        sides.push(side);
      } else if (side.length > 0) takes("AND");
      side.push(operand());
    }
    if (sides.length === 1) return { all: side };
    return advanced ? { any: sides.map((all) => ({ all })) } : withSharedQualifiers(sides);
  }
  return group();
}

export function leavesOf(node: Node, negated = false): { leaf: Leaf; negated: boolean }[] {
  if ("not" in node) return leavesOf(node.not, !negated);
  if ("all" in node) return node.all.flatMap((part) => leavesOf(part, negated));
  return "any" in node ? node.any.flatMap((part) => leavesOf(part, negated)) : [{ leaf: node, negated }];
}
