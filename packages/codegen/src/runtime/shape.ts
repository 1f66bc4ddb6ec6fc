import type { Shape } from "./model.ts";
import { respellTime } from "./time.ts";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const own = <T>(table: Record<string, T> | undefined, key: string): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/** The service spelling of a name that may have been sent in the github dialect. */
export function serviceSpelling(spellings: Record<string, string> | undefined, text: string): string {
  return Object.keys(spellings ?? {}).find((name) => spellings?.[name] === text) ?? text;
}

/** Converts a value to the github dialect. Only the positions that the shape marks change, so users' text never does. */
export function toGithub(value: unknown, shape: Shape | undefined): unknown {
  if (!shape) return value;
  if (typeof value === "string") return shape.githubType ? Number(value) : (own(shape.githubValues, value) ?? value);
  if (Array.isArray(value) && shape.githubSingle) return toGithub(value[0] ?? null, shape.items);
  if (Array.isArray(value)) return value.map((item) => toGithub(item, shape.items));
  // A class instance holds JSON that was rendered earlier, already in the right dialect.
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const entries: [string, unknown][] = [];
  let differs = false;
  for (const key in value) {
    const child = own(shape.properties, key) ?? shape.values;
    const name = child?.githubName ?? own(shape.githubKeys, key) ?? key;
    const item = toGithub(value[key], child);
    differs ||= name !== key || item !== value[key] || child?.githubAbsent === true;
    if (!child?.githubAbsent) entries.push([name, item]);
  }
  return differs ? Object.fromEntries(entries) : value;
}

/** Keeps what the schema declares, in the service spelling, whichever spelling was sent. */
export function fromEitherDialect(value: unknown, shape: Shape): unknown {
  if (shape.whole) return value;
  if (typeof value === "string") return shape.time ? respellTime(value) : serviceSpelling(shape.githubValues, value);
  const { items, values, properties } = shape;
  if (Array.isArray(value)) return items ? value.map((item) => fromEitherDialect(item, items)) : [];
  if (!isRecord(value)) return value;
  if (values) {
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([key, item]) => [serviceSpelling(shape.githubKeys, key), fromEitherDialect(item, values)]),
    );
  }
  const kept: Record<string, unknown> = {};
  for (const [key, child] of Object.entries(properties ?? {})) {
    const item = Object.hasOwn(value, key) ? value[key] : own(value, child.githubName ?? key);
    if (item !== undefined) kept[key] = fromEitherDialect(item, child);
  }
  return kept;
}
