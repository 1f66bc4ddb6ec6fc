import type { Scope } from "./expressions.ts";
import type { Combination } from "./matrix.ts";
import { asList, asMap, isMap, type Json, type Leg, type Step, type Workflow, type WorkflowJob } from "./model.ts";
import { concurrencyOf, countOf, flagOf, nameOf, runnerOf, tidy } from "./settings.ts";

const timeoutMinutes = { usual: 360, most: 7200 };

const leavesOf = (value: Json): string[] =>
  typeof value === "object" ? Object.values(value ?? {}).flatMap(leavesOf) : [String(value)];

/** A name that reads the matrix is taken to tell the legs apart by itself. */
function legName({ key, definition }: WorkflowJob, scope: Scope, combination: Combination | undefined): string {
  const name = tidy(scope.text(definition.name)) || key;
  const template = String(definition.name);
  const shown = leavesOf(combination?.shown ?? null).filter(Boolean);
  const isDistinct = template.includes("${{") && /\b(matrix|strategy)\b/i.test(template);
  return isDistinct || shown.length === 0 ? name : tidy(`${name} (${shown.join(", ")})`);
}

function stepOf(step: Json, scope: Scope): Step {
  const definition = asMap(step);
  const { name, uses, run } = definition;
  const fallback = tidy(
    `Run ${
      String(uses ?? run)
        .trim()
        .split("\n", 1)[0]
    }`,
  );
  try {
    return { name: tidy(scope.text(name)) || fallback, definition };
  } catch {
    // It reads what only the runner knows, such as `steps`.
    return { name: tidy(String(name)), definition };
  }
}

function environmentOf(template: Json | undefined, scope: Scope): string | null {
  // Its `url` is the runner's to evaluate.
  const value = scope.resolve(isMap(template) ? template.name : template);
  return nameOf(isMap(value) ? value.name : value, "environment");
}

export function legOf(
  workflow: Workflow,
  job: WorkflowJob,
  scope: Scope,
  combination: Combination | undefined,
): Omit<Leg, "failFast" | "maxParallel"> {
  const { definition } = job;
  const setting = (key: string): Json => scope.resolve(definition[key]);
  return {
    name: legName(job, scope, combination),
    ...runnerOf(setting("runs-on")),
    environment: environmentOf(definition.environment, scope),
    timeoutMinutes: countOf(setting("timeout-minutes"), "timeout-minutes", timeoutMinutes.most) ?? timeoutMinutes.usual,
    permissions: job.permissions,
    matrix: combination?.values ?? null,
    continueOnError: flagOf(setting("continue-on-error"), "continue-on-error") ?? false,
    concurrency: concurrencyOf(setting("concurrency")),
    steps: asList(definition.steps).map((step) => stepOf(step, scope)),
    env: { ...workflow.env, ...asMap(definition.env) },
    outputs: asMap(definition.outputs),
  };
}
