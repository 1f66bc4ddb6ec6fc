// act takes an expression that it cannot evaluate for an empty text, and runs the step all the same. Only an error in
// `if` fails a step before it starts. So a step's `if` also tries what must hold for the step to run.

import { asMapping, expressionsIn, type Mapping, soleExpression } from "./expressions.ts";

/** A job's steps have this variable. It is true while another one holds an expression, which act would evaluate. */
const unsafeVariable = "FORGELINE_UNSAFE_ENV";

const holdsExpression = (source: string): string =>
  `contains(${source}, format('{0}{1}', '$', '{{')) && contains(${source}, '}}')`;

/** Each is the `fromJSON` of a text that is no JSON, which act's error tells apart by its first character. */
const refusals = {
  "@": "An earlier step put an expression into a variable through GITHUB_ENV. act would evaluate it.",
  "#": "An output that this step is given holds an expression. act would evaluate it in a composite action.",
};
const refuseIf = (source: string, code: keyof typeof refusals): string => `!(${source} && fromJSON('${code}'))`;

/** Those that read a variable which the step sets would see another value in `if`. */
function expressionsOfEnv(env: Mapping): string[] {
  const own = new Set(Object.keys(env).map((name) => name.toLowerCase()));
  return expressionsIn(env).filter((source) =>
    [...source.matchAll(/\benv\b(?:\.([\w-]+))?/gi)].every(([, name]) => name && !own.has(name.toLowerCase())),
  );
}

/** act allows no secret in `if`, and would take a quoted `${{` there for an expression. */
const fitsCondition = (source: string): boolean => !/(?<![\w.-])secrets\s*[.[)]|\$\{\{/i.test(source);

function withChecks(step: Mapping, checks: string[]): Mapping {
  const written = String(step.if ?? "").trim();
  const condition = written.includes("${{") ? soleExpression(written) : written || "success()";
  if (checks.length === 0 || condition === undefined || condition.includes("${{")) return step;
  return { ...step, if: [`(${condition})`, ...new Set(checks)].join(" && ") };
}

/** `evaluatesInputs` is for a step whose action may be a composite one, where act evaluates the inputs again. */
export function guarded(step: Mapping, evaluatesInputs: boolean): Mapping {
  const given = [...expressionsIn(step.with), ...expressionsOfEnv(asMapping(step.env))];
  const fallible = [...given, ...expressionsIn([step.run, step["working-directory"]])].filter((source) =>
    /\b(fromJSON|format)\s*\(/i.test(source),
  );
  const passedOn = evaluatesInputs ? given.filter((source) => /\bsteps\b/i.test(source)) : [];
  return withChecks(step, [
    ...fallible.filter(fitsCondition).map((source) => `toJSON(${source}) != ''`),
    ...passedOn.filter(fitsCondition).map((source) => refuseIf(holdsExpression(`format('{0}', ${source})`), "#")),
  ]);
}

/** A step's `env` is the one place that sees the job's variables before act has evaluated them. */
export const guardedFromEnv = (step: Mapping): Mapping => ({
  ...withChecks(step, [refuseIf(`env.${unsafeVariable} == 'true'`, "@")]),
  env: { ...asMapping(step.env), [unsafeVariable]: `\${{ ${holdsExpression("toJSON(env)")} }}` },
});

/** Puts act's error about an `if` in plain words, without our additions. Any other message stays as it is. */
export function explainCondition(message: string): string {
  const cause = /Error in if-expression: "if: .*" \((.*)\)\s*$/s.exec(message)?.[1];
  if (cause === undefined) return message;
  const refusal = Object.entries(refusals).find(
    ([code]) => message.includes(`fromJSON('${code}')`) && cause.includes(`invalid character '${code}' looking for`),
  );
  return refusal?.[1] ?? `An expression of this step could not be evaluated: ${cause}`;
}
