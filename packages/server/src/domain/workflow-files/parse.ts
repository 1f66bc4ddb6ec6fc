import { decodeText } from "../../platform/text-file.ts";
import { readPushTrigger } from "./filters.ts";
import { readInputs } from "./inputs.ts";
import { asList, asMap, type Broken, brokenBy, FileFault, isMap, type Workflow, type WorkflowJob } from "./model.ts";
import { readPermissions } from "./permissions.ts";
import { tidy } from "./settings.ts";
import type { Source } from "./yaml-source.ts";

export const maxFileBytes = 512_000;
const maxJobs = 256;
const maxSteps = 500;

export const tooLarge = (path: string): Broken => ({ error: `${path}: The file exceeds ${maxFileBytes} bytes.` });

type Library = typeof import("@actions/workflow-parser");

function assertFewEnough({ value, lineOf }: Source): void {
  const jobs = Object.entries(asMap(asMap(value).jobs));
  if (jobs.length > maxJobs) throw new FileFault(`A workflow may have at most ${maxJobs} jobs.`, lineOf("jobs"));
  const long = jobs.find(([, job]) => asList(asMap(job).steps).length > maxSteps);
  if (long) throw new FileFault(`A job may have at most ${maxSteps} steps.`, lineOf("jobs", long[0]));
}

/** Keys, types, expressions and the graph of `needs`. */
async function assertValid(library: Library, name: string, content: string): Promise<void> {
  const { context, value } = library.parseWorkflow({ name, content }, new library.NoOperationTraceWriter());
  if (value) await library.convertWorkflowTemplate(context, value);
  const [first] = context.errors.getErrors();
  if (first) throw new FileFault(first.rawMessage, first.range?.start.line);
}

/** The parser lets an expression that is only a quoted text stand anywhere, but these places are read as written. */
function assertPlain({ value, lineOf }: Source): void {
  function check(what: string, part: unknown, ...place: string[]): void {
    if (!JSON.stringify(part ?? null).includes("${{")) return;
    throw new FileFault(`An expression cannot stand in ${what}.`, lineOf(...place));
  }
  const file = asMap(value);
  check("a key", [...Object.keys(file), ...Object.keys(asMap(file.jobs))]);
  check('"permissions"', file.permissions, "permissions");
  for (const [key, job] of Object.entries(asMap(file.jobs))) {
    const definition = asMap(job);
    const steps = asList(definition.steps).map(asMap);
    check("a key", [definition, ...steps].flatMap(Object.keys), "jobs", key);
    for (const name of ["needs", "permissions"]) check(`"${name}"`, definition[name], "jobs", key, name);
    for (const { uses } of steps) check('"uses"', uses, "jobs", key, "steps");
  }
}

function readJobs({ value, lineOf }: Source): WorkflowJob[] {
  const file = asMap(value);
  return Object.entries(asMap(file.jobs)).map(([key, job]) => {
    const definition = asMap(job);
    if (definition.uses !== undefined) {
      throw new FileFault(`The job "${key}" calls a reusable workflow, which is not supported.`, lineOf("jobs", key));
    }
    return {
      key,
      line: lineOf("jobs", key),
      needs: [...new Set(asList(definition.needs).map(String))],
      permissions: readPermissions(definition.permissions ?? file.permissions),
      definition,
    };
  });
}

function readWorkflow(path: string, source: Source): Workflow {
  const file = asMap(source.value);
  const on = isMap(file.on) ? file.on : Object.fromEntries(asList(file.on).map((event) => [event, null]));
  return {
    path,
    name: tidy(String(file.name ?? "")) || path,
    push: "push" in on ? readPushTrigger(asMap(on.push), source) : null,
    inputs: "workflow_dispatch" in on ? readInputs(asMap(asMap(on.workflow_dispatch).inputs), source) : null,
    jobs: readJobs(source),
    runName: file["run-name"] ?? null,
    concurrency: file.concurrency ?? null,
    env: asMap(file.env),
  };
}

/** Whatever the file holds, this answers. */
export async function parseWorkflow(path: string, content: string | Buffer): Promise<Workflow | Broken> {
  if (Buffer.byteLength(content) > maxFileBytes) return tooLarge(path);
  let text: string;
  try {
    text = decodeText(Buffer.from(content), path);
  } catch (error) {
    return { error: (error as Error).message };
  }
  const [library, { readSource }] = await Promise.all([import("@actions/workflow-parser"), import("./yaml-source.ts")]);
  try {
    const nul = text.indexOf("\0");
    if (nul >= 0) throw new FileFault("This is binary data, not YAML.", text.slice(0, nul).split("\n").length);
    const source = readSource(text);
    assertFewEnough(source);
    await assertValid(library, path, text);
    assertPlain(source);
    return readWorkflow(path, source);
  } catch (fault) {
    return brokenBy(path, fault);
  }
}

/** The `uses` of every step, each once. */
export function actionsUsedBy({ jobs }: Workflow): string[] {
  const steps = jobs.flatMap(({ definition }) => asList(definition.steps));
  return [...new Set(steps.flatMap((step) => asList(asMap(step).uses).map(String)))];
}
