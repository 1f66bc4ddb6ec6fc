// What a job with `uses` passes to a reusable workflow, and what it gets back.

import type { Scope } from "./expressions.ts";
import {
  asMap,
  type CalledWorkflow,
  type InputValue,
  type Json,
  type JsonMap,
  type Workflow,
  WorkflowFileError,
  type WorkflowJob,
  type WorkflowSource,
} from "./model.ts";

/** As in `acme/widgets/.github/workflows/ci.yml@refs/heads/main`. */
export const referenceTo = ({ repo, path, ref }: WorkflowSource): string => `${repo}/${path}@${ref}`;

/** `root` is a run's workflow, once its calls are resolved. */
export function calledBy(root: Workflow, job: WorkflowJob): CalledWorkflow {
  const called = root.called?.[job.call?.target ?? ""];
  if (!called) throw new Error(`The job "${job.key}" calls no workflow.`);
  return called;
}

const declared = ({ callable }: Workflow, kind: "inputs" | "secrets" | "outputs"): [string, JsonMap][] =>
  Object.entries(asMap(callable?.declared[kind])).map(([name, definition]) => [name, asMap(definition)]);

export const requiredSecretsOf = (called: Workflow): string[] =>
  declared(called, "secrets").flatMap(([name, { required }]) => (required === true ? name : []));

/** Names of inputs and secrets are matched without regard to case. */
const byName = <Value>(entries: [string, Value][]): Map<string, Value> =>
  new Map(entries.map(([name, value]) => [name.toLowerCase(), value]));

export const notProvided = (kind: "input" | "secret", name: string): string =>
  `The ${kind} "${name}" is required, but not provided.`;

/** Any scalar can be text, but text is no number and no boolean. That takes `fromJSON`, as on GitHub. */
function typed(name: string, type: Json | undefined, value: Json): InputValue {
  if (type === "string" && (value === null || typeof value !== "object")) return String(value ?? "");
  if (typeof value === type) return value as InputValue;
  const expected = type === "string" ? "text" : type === "number" ? "a number" : "true or false";
  throw new WorkflowFileError(
    `The input "${name}" must be ${expected}, and not ${JSON.stringify(value).slice(0, 50)}.`,
  );
}

function assertNamesFit(kind: "input" | "secret", given: JsonMap, called: Workflow): void {
  const definitions = declared(called, `${kind}s`);
  const [known, passed] = [byName(definitions), byName(Object.entries(given))];
  const stray = Object.keys(given).find((name) => !known.has(name.toLowerCase()));
  if (stray !== undefined) throw new WorkflowFileError(`${called.path} defines no ${kind} "${stray}".`);
  const missing = definitions.find(([name, { required }]) => required === true && !passed.has(name.toLowerCase()));
  if (missing) throw new WorkflowFileError(notProvided(kind, missing[0]));
}

/** All that can be checked before any expression is evaluated. */
export function assertCallFits({ definition }: WorkflowJob, called: Workflow): void {
  const given = asMap(definition.with);
  assertNamesFit("input", given, called);
  if (definition.secrets !== "inherit") assertNamesFit("secret", asMap(definition.secrets), called);
  if (byName(declared(called, "secrets")).has("github_token")) {
    throw new WorkflowFileError(`${called.path} defines the secret GITHUB_TOKEN, whose name is reserved.`);
  }
  const inputs = byName(declared(called, "inputs"));
  for (const [name, value] of Object.entries(given)) {
    if (!String(value).includes("${{")) typed(name, inputs.get(name.toLowerCase())?.type, value);
  }
}

const emptyValues: Record<string, InputValue> = { string: "", number: 0, boolean: false };

/** The called workflow's `inputs` context. `within` gives the scope of the called file, with these inputs. */
export function inputsOf(
  { definition }: WorkflowJob,
  called: Workflow,
  scope: Scope,
  within: (inputs: JsonMap) => Scope,
): Record<string, InputValue> {
  const given = byName(Object.entries(asMap(scope.resolve(definition.with))));
  const definitions = declared(called, "inputs");
  const forDefaults = within(Object.fromEntries(given));
  scope.spend(100 * definitions.length);
  return Object.fromEntries(
    definitions.map(([name, { type, default: preset = emptyValues[String(type)] }]) => {
      const value = given.get(name.toLowerCase());
      return [name, typed(name, type, value === undefined ? forDefaults.resolve(preset) : value)];
    }),
  );
}

/** `scope` holds the `jobs` context. */
export const outputsOf = (called: Workflow, scope: Scope): Record<string, string> =>
  Object.fromEntries(declared(called, "outputs").map(([name, { value }]) => [name, scope.text(value)]));
