import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { parseDateRange, parseRange } from "../../../kernel/range-syntax.ts";
import type { Viewer } from "../../access/index.ts";
import { invalidQuery } from "../parser.ts";
import type { Qualifier } from "./parse.ts";

// The parts from which each kind of search builds its qualifiers.

export type Condition = RawBuilder<SqlBool>;
export type Meaning = (qualifier: Qualifier) => Condition;

export const always: Condition = sql`1 = 1`;
export const never: Condition = sql`1 = 0`;
export const anyOf = (conditions: Condition[]): Condition =>
  conditions.length === 0 ? never : sql`(${sql.join(conditions, sql` or `)})`;
export const allOf = (conditions: Expression<SqlBool>[]): Condition =>
  conditions.length === 0 ? always : sql`(${sql.join(conditions, sql` and `)})`;
/** Unlike SQL's `not`, it holds where the condition compares a null. */
export const not = (condition: Condition): Condition => sql`((${condition}) is not true)`;

export const literally = (text: string): string => text.replace(/[!%_]/g, "!$&");
export const like = (column: string, pattern: string): Condition => sql`${sql.ref(column)} like ${pattern} escape '!'`;
const lowerAscii = (text: string): string => text.replace(/[A-Z]/g, nameKey);
/** The databases know the case of ASCII letters only. */
export const likeInAnyCase = (column: string, pattern: string): Condition =>
  sql`lower(${sql.ref(column)}) like ${lowerAscii(pattern)} escape '!'`;
export const contains = (column: string, text: string): Condition =>
  anyOf([...new Set([text, nameKey(text)])].map((form) => likeInAnyCase(column, `%${literally(form)}%`)));

export const badValue = ({ name, value }: Pick<Qualifier, "name" | "value">, expected: string): Error =>
  invalidQuery(`"${name}:${value}" is not valid. Give ${expected}.`);

export const oneOf =
  (choices: Record<string, Condition>): Meaning =>
  (qualifier) =>
    anyOf(
      qualifier.values.map((value) => {
        const choice = Object.hasOwn(choices, nameKey(value)) && choices[nameKey(value)];
        if (!choice) throw badValue(qualifier, `one of ${Object.keys(choices).join(", ")}`);
        return choice;
      }),
    );

export const yesOrNo = (condition: Condition): Meaning => oneOf({ true: condition, false: not(condition) });

/** Any of the values between commas. */
export const eachValue =
  (meaning: (value: string, qualifier: Qualifier) => Condition): Meaning =>
  (qualifier) =>
    anyOf(qualifier.values.map((value) => meaning(value, qualifier)));

export const numberRange =
  (number: RawBuilder<unknown>): Meaning =>
  (qualifier) => {
    const spanOf = (text: string): [number, number] | undefined =>
      /^\d{1,15}$/.test(text) ? [Number(text), Number(text)] : undefined;
    const span = parseRange(qualifier.value, spanOf, [0, Number.MAX_SAFE_INTEGER]);
    if (!span) throw badValue(qualifier, "a number or a range, as in 10, >10, <=10 or 10..20");
    return sql`(cast(${number} as bigint) between ${span[0]} and ${span[1]})`;
  };

export const dateRange =
  (column: string): Meaning =>
  (qualifier) => {
    try {
      const [first, last] = parseDateRange(qualifier.value, "q");
      return sql`(${sql.ref(column)} between ${first} and ${last})`;
    } catch (error) {
      if (!(error instanceof Invalid)) throw error;
      throw badValue(qualifier, "a date or a range, as in 2025-03-01, >=2025-03-01 or 2025-03-01..2025-03-31");
    }
  };

/** `@me` is the caller, and `app/name` an app's bot. */
export function loginKeyOf(value: string, { actor }: Viewer): string {
  const key = nameKey(value);
  if (key !== "@me") return key.replace(/^@/, "").replace(/^app\/(.*)$/s, "$1[bot]");
  if (!actor) throw invalidQuery('"@me" needs a token.');
  return nameKey(actor.login);
}

export const accountIdOf = (value: string, viewer: Viewer): RawBuilder<number> =>
  sql`(select named.id from accounts as named where named.login_key = ${loginKeyOf(value, viewer)})`;

/** A range that holds every object id with this start. */
export const startsWithId = (column: string, start: string): Condition =>
  sql`(${sql.ref(column)} between ${nameKey(start).padEnd(40, "0")} and ${nameKey(start).padEnd(40, "f")})`;

export const isCommitId = (text: string): boolean => /^[0-9a-f]{7,40}$/i.test(text);
