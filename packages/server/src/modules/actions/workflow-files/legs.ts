import type { Scope } from "./expressions.ts";
import type { Combination } from "./matrix.ts";
import {
  asList,
  asMap,
  isMap,
  type Json,
  type JsonMap,
  type Leg,
  type Workflow,
  WorkflowFileError,
  type WorkflowJob,
} from "./model.ts";
import { concurrencyOf, countOf, flagOf, runnerOf, sanitize, stringOf } from "./settings.ts";

const timeoutMinutes = { default: 360, max: 7200 };

const leavesOf = (value: Json): string[] =>
  typeof value === "object" ? Object.values(value ?? {}).flatMap(leavesOf) : [String(value)];

/** The matrix values are appended, unless the name uses the matrix itself. */
export function legName({ key, definition }: WorkflowJob, scope: Scope, combination: Combination | undefined): string {
  const name = sanitize(scope.text(definition.name)) || key;
  const template = String(definition.name);
  const shown = leavesOf(combination?.shown ?? null).filter(Boolean);
  const isDistinct = template.includes("${{") && /\b(matrix|strategy)\b/i.test(template);
  return isDistinct || shown.length === 0 ? name : sanitize(`${name} (${shown.join(", ")})`);
}

function defaultStepName(step: JsonMap): string {
  const control = ["wait", "wait-all", "cancel", "parallel"].find((key) => key in step);
  const [command] = String(step.uses ?? step.run)
    .trim()
    .split("\n", 1);
  return sanitize(control ?? `Run ${command}`);
}

/** Gives each leg its steps' names. What no expression can change is worked out once. */
export function stepNamer({ definition }: WorkflowJob): (scope: Scope) => Leg["steps"] {
  const steps = asList(definition.steps)
    .map(asMap)
    .map((step) => {
      const template = String(step.name ?? "");
      return {
        template,
        isFixed: !template.includes("${{"),
        written: sanitize(template),
        fallback: defaultStepName(step),
      };
    });
  return (scope) =>
    steps.map(({ template, isFixed, written, fallback }) => {
      try {
        return { name: (isFixed ? written : sanitize(scope.text(template))) || fallback };
      } catch {
        // It reads what only the runner knows, such as `steps`.
        scope.spend(500);
        return { name: written };
      }
    });
}

/** The runner evaluates each value, so text that an expression gave must not pass for another expression. */
function evaluatedEnv(template: string, scope: Scope): JsonMap {
  const env = scope.resolve(template) ?? {};
  if (!isMap(env)) throw new WorkflowFileError('"env" must be a mapping.');
  const quote = (value: Json): Json =>
    typeof value === "string" ? value.replaceAll("${{", () => `\${{ '\${{' }}`) : value;
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, quote(value)]));
}

function envOf(levels: (Json | undefined)[], scope: Scope): Pick<Leg, "env"> {
  if (!levels.some((env) => typeof env === "string")) return {};
  const [outer, inner] = levels.map((env) => (typeof env === "string" ? evaluatedEnv(env, scope) : asMap(env)));
  return { env: { ...outer, ...inner } };
}

export interface Instructions {
  steps: { name: string; definition: JsonMap }[];
  env: JsonMap;
  defaults: JsonMap;
  container: Json;
  services: Json;
  outputs: JsonMap;
}

/** What the runner evaluates itself, as the file has it. */
export function instructionsOf(workflow: Workflow, jobKey: string, leg: Leg): Instructions {
  const {
    steps,
    env,
    defaults,
    container = null,
    services = null,
    outputs,
  } = workflow.jobs.find(({ key }) => key === jobKey)?.definition ?? {};
  const definitions = asList(steps);
  return {
    steps: leg.steps.map(({ name }, index) => ({ name, definition: asMap(definitions[index]) })),
    env: leg.env ?? { ...asMap(workflow.env), ...asMap(env) },
    defaults: { run: { ...asMap(asMap(workflow.defaults).run), ...asMap(asMap(defaults).run) } },
    container,
    services,
    outputs: asMap(outputs),
  };
}

function environmentOf(
  template: Json | undefined,
  scope: Scope,
): Pick<Leg, "environment" | "environmentUrl" | "deployment"> {
  const value = scope.resolve(isMap(template) ? template.name : template);
  // A `url` that an expression gave is left out, as the runner would evaluate it a second time.
  const { url, deployment } = asMap(isMap(template) ? template : undefined);
  return {
    environment: stringOf(isMap(value) ? value.name : value, "environment"),
    environmentUrl: typeof url === "string" ? url : undefined,
    deployment: flagOf(isMap(value) ? value.deployment : scope.resolve(deployment), "deployment") ?? undefined,
  };
}

export function buildLeg(
  workflow: Workflow,
  job: WorkflowJob,
  scope: Scope,
  combination: Combination | undefined,
): Omit<Leg, "failFast" | "maxParallel" | "steps"> {
  const { definition } = job;
  const setting = (key: string): Json => scope.resolve(definition[key]);
  return {
    name: legName(job, scope, combination),
    ...runnerOf(setting("runs-on")),
    ...environmentOf(definition.environment, scope),
    timeoutMinutes:
      countOf(setting("timeout-minutes"), "timeout-minutes", timeoutMinutes.max) ?? timeoutMinutes.default,
    permissions: job.permissions,
    matrix: combination?.values ?? null,
    continueOnError: flagOf(setting("continue-on-error"), "continue-on-error") ?? false,
    concurrency: concurrencyOf(setting("concurrency")),
    ...envOf([workflow.env, definition.env], scope),
  };
}
