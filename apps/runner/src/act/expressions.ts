// act knows nothing of the run around its one job. So where an expression reads what the server holds, the value is
// written in its place, and act evaluates the rest.

import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { messageOf, RunnerError } from "../errors.ts";
import type { Job } from "../options.ts";
import { disarm, disarmedJson } from "./plain-text.ts";

export type Mapping = Record<string, unknown>;

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const asMapping = (value: unknown): Mapping => (isMapping(value) ? value : {});

export const mapValues = <Value>(mapping: object, change: (value: unknown) => Value): Record<string, Value> =>
  Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, change(value)]));

function mapTexts(value: unknown, change: (text: string) => unknown): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  return isMapping(value) ? mapValues(value, (item) => mapTexts(item, change)) : value;
}

const embedded = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
/** A quoted text, or a context with the fixed path that follows it. */
const reference =
  /'[^']*'|(?<![\w-]|\.\s*)([a-z_][\w-]*)((?:\s*\.\s*(?:[a-z_][\w-]*|\*)|\s*\[\s*(?:'[\w-]+'|\d+|\*)\s*\])*)/gi;

const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;
const literal = (value: unknown): string => `fromJSON(${quoted(disarmedJson(value))})`;

/** The part of the `github` context that act has too. The event is left to act for its size. */
export const githubKeysOfAct: string[] = `action action_path action_ref action_repository actor api_url base_ref event
  event_name event_path graphql_url head_ref job ref ref_name ref_type repository repository_owner retention_days
  run_attempt run_id run_number server_url sha token workflow workspace`.split(/\s+/);

function wholeGithub(held: Mapping): string {
  const others = githubKeysOfAct.filter((key) => !(key in held));
  const pattern = others.map((key, index) => `,"${key}":{${index + 2}}`).join("");
  const values = others.map((key) => `toJSON(github.${key})`).join(", ");
  return `fromJSON(format('{0}${pattern}{1}', ${quoted(disarmedJson(held).slice(0, -1))}, '}', ${values}))`;
}

function inlineIn(source: string, contexts: Mapping): string {
  return source.replace(reference, (whole, name: string | undefined, tail: string) => {
    const context = name?.toLowerCase() ?? "";
    if (!Object.hasOwn(contexts, context)) return whole;
    let held = asMapping(contexts[context]);
    if (context === "github" || context === "runner") {
      held = Object.fromEntries(Object.entries(held).filter(([key]) => key !== "event"));
      const key = /[\w-]+/.exec(tail.toLowerCase())?.[0];
      if (context === "github" && tail === "") return wholeGithub(held);
      if (!Object.keys(held).some((own) => own.toLowerCase() === key)) return whole;
    }
    return literal(resolve(`\${{ ${context}${tail} }}`, { [context]: held }));
  });
}

export const mapExpressions = (template: unknown, change: (source: string) => string): unknown =>
  mapTexts(template, (text) => text.replace(embedded, (_, source) => `\${{${change(source)}}}`));

export function expressionsIn(template: unknown): string[] {
  const sources: string[] = [];
  mapTexts(template, (text) => sources.push(...[...text.matchAll(embedded)].map(([, source = ""]) => source.trim())));
  return sources;
}

/** The expression, if the text is nothing else. */
export function soleExpression(text: string): string | undefined {
  const [first] = text.matchAll(embedded);
  return first?.[0] === text.trim() ? first[1] : undefined;
}

/** Writes the values of `contexts` into every expression of a part of a workflow file. */
export const inline = (template: unknown, contexts: Mapping): unknown =>
  mapExpressions(template, (source) => inlineIn(source, contexts));

/** An `if` may leave out the braces. */
export const inlineCondition = (condition: string, contexts: Mapping): unknown =>
  condition.includes("${{") ? inline(condition, contexts) : inlineIn(condition, contexts);

/** For what act evaluates twice: the text that a quoted `${{` gives must not open an expression. */
export const disarmQuoted = (template: unknown): unknown => mapExpressions(template, disarm);

function resolve(template: unknown, contexts: Mapping): unknown {
  function run(source: string): data.ExpressionData {
    const tree = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), []).parse();
    return new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
  }
  return mapTexts(template, (text) => {
    const sole = soleExpression(text);
    // Only an expression that stands alone keeps its type.
    if (sole !== undefined) return JSON.parse(JSON.stringify(run(sole), data.replacer));
    return text.replace(embedded, (_, source) => run(source).coerceString());
  });
}

/** Evaluates a setting that must be known before act starts. `what` names it in an error. */
export function evaluate(template: unknown, job: Job, what: string): unknown {
  const secrets = { ...job.secrets, GITHUB_TOKEN: job.token };
  const github = { ...asMapping(job.contexts.github), token: job.token };
  const contexts = { ...job.contexts, github, vars: job.variables, secrets };
  try {
    const env = /\benv\s*[.[]/i.test(JSON.stringify(template ?? null)) ? resolve(job.env, contexts) : {};
    return resolve(template, { ...contexts, env });
  } catch (error) {
    throw new RunnerError(`This runner evaluates ${what} before the job starts, and could not: ${messageOf(error)}`);
  }
}
