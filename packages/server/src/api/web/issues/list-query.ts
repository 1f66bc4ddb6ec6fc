import { piecesOf } from "../../../modules/search/index.ts";

// A list's menus rewrite the text in its search box, so that the box always says all that selects the list.

export type State = "open" | "closed";

const isOperator = (piece: string | undefined): boolean => piece === "OR" || piece === "AND" || piece === "NOT";

/** The text without the pieces that match, and those. One that an operator or a parenthesis binds stays. */
function extract(q: string, pattern: RegExp): { rest: string; taken: string[] } {
  const pieces = piecesOf(q);
  const [kept, taken]: [string[], string[]] = [[], []];
  let depth = 0;
  pieces.forEach((piece, at) => {
    const isFree = depth === 0 && !isOperator(pieces[at - 1]) && !["OR", "AND"].includes(pieces[at + 1] ?? "");
    (isFree && pattern.test(piece) ? taken : kept).push(piece);
    const bare = piece.replace(/".*"/s, "");
    depth = Math.max(0, depth + bare.split("(").length - bare.split(")").length);
  });
  return { rest: kept.join(" "), taken };
}

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");

/** The state is taken out, so that the rest can be counted in both states. Naming both asks for all. */
export function splitState(q: string): { rest: string; state: State | undefined } {
  const { rest, taken } = extract(q, /^(is|state):(open|closed)$/i);
  const states = new Set(taken.map((piece): State => (/open$/i.test(piece) ? "open" : "closed")));
  return { rest, state: states.size === 1 ? [...states][0] : undefined };
}

export const withState = (q: string, state: State): string => joined(`is:${state}`, splitState(q).rest);

export const qualifier = (name: string, value: string): string =>
  `${name}:${/^[\w@[\]./-]+$/.test(value) ? value : `"${value.replace(/["\\]/g, "\\$&")}"`}`;

export const hasPiece = (q: string, piece: string): boolean =>
  piecesOf(q).some((other) => other.toLowerCase() === piece.toLowerCase());

/** For a menu. Choosing a piece removes it if the text has it, and otherwise adds it in place of those that `rivals` matches. */
export function toggler(q: string, rivals: RegExp): (piece: string) => { isOn: boolean; q: string } {
  const [pieces, { rest }] = [piecesOf(q), extract(q, rivals)];
  return (piece) => {
    const others = pieces.filter((other) => other.toLowerCase() !== piece.toLowerCase());
    const isOn = others.length < pieces.length;
    return { isOn, q: isOn ? joined(...others) : joined(rest, piece) };
  };
}

export const listPath = (repo: { path: string }, isPull: boolean, q?: string): string =>
  `${repo.path}/${isPull ? "pulls" : "issues"}${q === undefined ? "" : `?${new URLSearchParams({ q })}`}`;

export const labelPath = (repo: { path: string }, isPull: boolean, name: string): string =>
  listPath(repo, isPull, `is:open ${qualifier("label", name)}`);
