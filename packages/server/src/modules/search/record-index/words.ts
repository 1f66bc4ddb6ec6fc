import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { textMatches } from "../../../platform/db/text-index.ts";
import { keysOf } from "../code-index/words.ts";
import type { Term } from "../parser.ts";

/** No query has this word, so no phrase is found across it. */
const gap = "·";

const joined = (runs: string[][]): string[] => runs.flatMap((words, index) => (index === 0 ? words : [gap, ...words]));

export const wordsOfText = (text: string | null): string[] => joined(keysOf(text ?? ""));

/** With the start of each word too, so that `wid` finds `widgets`. */
export function wordsOfName(name: string | null): string[] {
  const runs = keysOf(name?.slice(0, 255) ?? "");
  const startsOf = (letters: string[]): string[] => letters.slice(2).map((_, at) => letters.slice(0, at + 2).join(""));
  return joined([...runs, [...new Set(runs.flat().flatMap((word) => startsOf([...word])))]]);
}

/** A subquery for the ids of the rows that have the term in one of these columns. */
export function idsWith(db: Db, index: string, columns: readonly string[], term: Term): RawBuilder<unknown> {
  const query = { any: term.map((phrase) => ({ phrase, columns })) };
  return sql`select id from ${textMatches(db, index, query, 0, Number.MAX_SAFE_INTEGER)} as matched`;
}
