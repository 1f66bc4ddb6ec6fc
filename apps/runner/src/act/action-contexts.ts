// Inside an action, act has no `matrix`, `strategy` or `vars`, and only part of `github`. An action that reads those,
// or whose steps need guards, is given to act as a copy with them written in.
// The workspace and the user's folders stay as they are.

import { cp, mkdir, realpath, rm, writeFile } from "node:fs/promises";
import { join, posix, sep } from "node:path";
import type { UsedActions } from "../actions/collect.ts";
import { definitionFiles } from "../actions/definition.ts";
import { parseUses } from "../actions/uses.ts";
import type { Job } from "../options.ts";
import { asMapping, githubKeysOfAct, inline, inlineCondition, type Mapping, mapExpressions } from "./expressions.ts";
import { guarded } from "./guards.ts";
import { yamlOf } from "./yaml.ts";

function missingContexts({ contexts, variables }: Job): Mapping {
  const { matrix, strategy, needs } = contexts;
  const github = Object.entries(asMapping(contexts.github)).filter(([key]) => !githubKeysOfAct.includes(key));
  return { matrix, strategy, needs, vars: variables, github: Object.fromEntries(github) };
}

function withSteps(document: Mapping, change: (step: Mapping) => Mapping): Mapping {
  const runs = asMapping(document.runs);
  return Array.isArray(runs.steps)
    ? { ...document, runs: { ...runs, steps: runs.steps.map(asMapping).map(change) } }
    : document;
}

/** The copy of a `./path` action has only its definition, and finds its other files in the workspace. */
function pointedAt(uses: string, document: Mapping): Mapping {
  const path = `format('{0}{1}', github.workspace, '${posix.join("/", uses).replace(/\/$/, "").replaceAll("'", "''")}')`;
  const pointed = mapExpressions(document, (source) => source.replace(/\bgithub\.action_path\b/gi, () => path));
  return withSteps(asMapping(pointed), (step) =>
    "run" in step ? { ...step, env: { GITHUB_ACTION_PATH: `\${{ ${path} }}`, ...asMapping(step.env) } } : step,
  );
}

/** Changes `used.folders` to the copies, and returns the job's steps as they must name them. */
export async function bindActions(job: Job, used: UsedActions, folder: string): Promise<Job["steps"]> {
  const contexts = missingContexts(job);
  const renamed = new Map<string, string>();
  const copies = new Set<string>();
  const rename = (step: Mapping): Mapping => {
    const uses = renamed.get(String(step.uses));
    return uses ? { ...step, uses } : step;
  };
  function guard(step: Mapping): Mapping {
    const isAction = typeof step.uses === "string" && !step.uses.startsWith("docker://");
    // An action that a step writes is not known yet.
    const { using = "composite" } = asMapping(used.documents.get(String(step.uses))?.runs);
    return guarded(step, isAction && using === "composite");
  }
  const bindStep = (step: Mapping): Mapping =>
    rename(typeof step.if === "string" ? { ...step, if: inlineCondition(step.if, contexts) } : step);

  async function copyOf(repository: string): Promise<string> {
    const original = used.folders.get(repository);
    if (original && copies.has(original)) return original;
    const copy = join(folder, `bound-${copies.size}`);
    await mkdir(copy, { recursive: true });
    if (original) await cp(original, copy, { recursive: true, verbatimSymlinks: true });
    copies.add(copy);
    used.folders.set(repository, copy);
    return copy;
  }

  for (const [uses, document] of used.documents) {
    const isLocal = uses.startsWith("./");
    if (used.guessed.has(uses) || (isLocal && asMapping(document.runs).using !== "composite")) continue;
    const bound = withSteps(asMapping(inline(withSteps(document, guard), contexts)), bindStep);
    if (JSON.stringify(bound) === JSON.stringify(document)) continue;
    // No account's name has an underscore at its start.
    if (isLocal) renamed.set(uses, `_workspace/action@${renamed.size}`);
    const { repository, ref, path } = parseUses(renamed.get(uses) ?? uses);
    const copy = await copyOf(`${repository}@${ref}`);
    const target = await realpath(join(copy, path));
    // A link in --actions-dir can lead back to the user's own files.
    if (!`${target}${sep}`.startsWith(copy + sep)) continue;
    for (const file of definitionFiles) await rm(join(target, file), { force: true });
    await writeFile(join(target, "action.yml"), yamlOf(isLocal ? pointedAt(uses, bound) : bound));
  }
  return job.steps.map((step) => ({ ...step, definition: rename(guard(step.definition)) }));
}
