import { RunnerError } from "../errors.ts";
import type { Job } from "../options.ts";
import { ghDefaults, withGhToken } from "../tools/gh.ts";
import { withToolkitHost } from "../tools/toolkit.ts";
import type { Containers } from "./containers.ts";
import { asMapping, disarmQuoted, evaluate, inline, inlineCondition, type Mapping, mapValues } from "./expressions.ts";
import { guardedFromEnv } from "./guards.ts";
import { disarm } from "./plain-text.ts";

type Step = Job["steps"][number];

/** The one label of act's file. */
export const platform = "forgeline";
/** A last step of our own prints the job's outputs, one line of JSON for each, as act reports them nowhere. */
export const outputsStepId = "__outputs";

/** act's output names a step by its id. */
export const stepId = ({ definition }: Step, index: number): string => String(definition.id ?? `__step_${index + 1}`);

export const textOf = (value: unknown): string =>
  typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");

const serverOf = (job: Job): URL => new URL(textOf(asMapping(job.contexts.github).server_url));

/** act ignores a limit that is not whole. One that reads what steps have done is left to act. */
function wholeMinutes(minutes: unknown, job: Job): number | undefined {
  if (/\benv\b/i.test(textOf(minutes))) return undefined;
  try {
    const value = Number.parseFloat(textOf(evaluate(minutes, job, '"timeout-minutes"')));
    return Number.isFinite(value) ? Math.ceil(value) : undefined;
  } catch {
    return undefined;
  }
}

function stepFor(step: Step, index: number, job: Job, contexts: Mapping): Mapping {
  const { if: condition, env, with: inputs, run, "timeout-minutes": minutes, ...rest } = step.definition;
  const unsupported = ["background", "parallel", "wait", "wait-all", "cancel"].find((key) => key in rest);
  if (unsupported) throw new RunnerError(`Step ${step.number} uses "${unsupported}", which act does not support.`);
  const texts = (mapping: unknown): unknown => inline(mapValues(asMapping(mapping), textOf), contexts);
  const stepEnv = withGhToken(
    typeof env === "string"
      ? mapValues(asMapping(evaluate(env, job, `the "env" of step ${step.number}`)), (value) => disarm(textOf(value)))
      : asMapping(texts(env)),
  );
  return {
    ...asMapping(inline(rest, contexts)),
    id: stepId(step, index),
    // act evaluates a name before the first step, where an error in it would look like one in the job's `env`.
    name: `Step ${step.number}`,
    if: condition === undefined ? undefined : inlineCondition(textOf(condition), contexts),
    run: run === undefined ? undefined : inline(textOf(run), contexts),
    with: inputs === undefined ? undefined : texts(inputs),
    env: "uses" in rest ? withToolkitHost(stepEnv, serverOf(job)) : stepEnv,
    "timeout-minutes": wholeMinutes(minutes, job) ?? inline(minutes, contexts),
  };
}

function outputsStep(job: Job, contexts: Mapping): Mapping[] {
  const env = Object.values(job.outputs).map((value, index) => [`OUTPUT_${index}`, inline(textOf(value), contexts)]);
  if (env.length === 0) return [];
  const lines = env.map(([name]) => `\${{ toJSON(env.${name}) }}\n`).join("");
  return [
    {
      id: outputsStepId,
      name: "Outputs",
      if: "always()",
      shell: "sh",
      "working-directory": "/",
      env: Object.fromEntries(env),
      run: `cat <<'END'\n${lines}END\n`,
    },
  ];
}

/** The workflow of one job that act runs. `id` keeps the names of its containers apart from other jobs'. */
export function workflowFor(job: Job, id: string, runner: Mapping, { container, services }: Containers): Mapping {
  const contexts = { inputs: {}, matrix: {}, needs: {}, strategy: {}, ...job.contexts, runner };
  const github = asMapping(job.contexts.github);
  const key = textOf(github.job).replace(/^[^a-z_]|^$|[^\w-]/gi, "_");
  const env = withGhToken({ ...ghDefaults(serverOf(job)), ...job.env });
  return {
    name: disarm(textOf(github.workflow)),
    on: github.event_name,
    jobs: {
      [key]: {
        name: id,
        "runs-on": platform,
        env: inline(disarmQuoted(mapValues(env, textOf)), contexts),
        defaults: inline(job.defaults, contexts),
        container,
        services,
        steps: [
          ...job.steps.map((step, index) => guardedFromEnv(stepFor(step, index, job, contexts))),
          ...outputsStep(job, contexts),
        ],
      },
    },
  };
}
