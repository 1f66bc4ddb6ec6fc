import { inSlices, OverBudget, type Pace, perTransaction } from "../../../kernel/work-budget.ts";
import { decodeText } from "../../../platform/input/text-file.ts";
import { WorkerThread } from "../../../platform/worker-thread.ts";
import { readTriggers } from "./filters.ts";
import { readInputs } from "./inputs.ts";
import {
  asList,
  asMap,
  type InvalidWorkflow,
  invalidWorkflow,
  isMap,
  type Json,
  type JsonMap,
  type Workflow,
  WorkflowFileError,
  type WorkflowJob,
} from "./model.ts";
import { readPermissions } from "./permissions.ts";
import { sanitize } from "./settings.ts";
import type { Source } from "./yaml-source.ts";

export const maxFileBytes = 512_000;
const maxJobs = 1000;
const maxSteps = 500;
/** The workflow parser checks a whole file in one step, so a file past either figure is left to another thread. */
const onThisThread = { characters: 100_000, cost: 30_000 };
// Such files are rare, and the thread keeps about 100 MB after one.
const thread = new WorkerThread("workflow", { idleMilliseconds: 1000 });

export const tooLarge = (path: string): InvalidWorkflow => ({
  error: `${path}: The file exceeds ${maxFileBytes} bytes.`,
});

/** With those of its `parallel` groups. */
const stepsOf = (job: Json): JsonMap[] =>
  asList(asMap(job).steps).flatMap((step) => [step, ...asList(asMap(step).parallel)].map(asMap));

/** Checked first, as validation time is quadratic in these numbers. */
function excessIn({ value, lineOf }: Source): WorkflowFileError | undefined {
  const jobs = Object.entries(asMap(asMap(value).jobs));
  if (jobs.length > maxJobs)
    return new WorkflowFileError(`A workflow may have at most ${maxJobs} jobs.`, lineOf("jobs"));
  const long = jobs.find(([, job]) => stepsOf(job).length > maxSteps);
  return long && new WorkflowFileError(`A job may have at most ${maxSteps} steps.`, lineOf("jobs", long[0]));
}

/** The parser lets an expression that is only a quoted text stand anywhere, but these places are read as written. */
function assertPlain({ value, lineOf }: Source): void {
  function check(what: string, part: unknown, ...path: string[]): void {
    if (!JSON.stringify(part ?? null).includes("${{")) return;
    throw new WorkflowFileError(`An expression cannot stand in ${what}.`, lineOf(...path));
  }
  const file = asMap(value);
  check("a key", [...Object.keys(file), ...Object.keys(asMap(file.jobs))]);
  check('"permissions"', file.permissions, "permissions");
  for (const [key, job] of Object.entries(asMap(file.jobs))) {
    const definition = asMap(job);
    const steps = stepsOf(definition);
    check("a key", [definition, ...steps].flatMap(Object.keys), "jobs", key);
    for (const name of ["needs", "permissions"]) check(`"${name}"`, definition[name], "jobs", key, name);
    for (const { uses } of steps) check('"uses"', uses, "jobs", key, "steps");
  }
}

function readJobs({ value, lineOf }: Source): WorkflowJob[] {
  const file = asMap(value);
  return Object.entries(asMap(file.jobs)).map(([key, job]) => {
    const definition = asMap(job);
    return {
      key,
      line: lineOf("jobs", key),
      needs: [...new Set(asList(definition.needs).map(String))],
      permissions: readPermissions(definition.permissions ?? file.permissions),
      definition,
    };
  });
}

function readHead(path: string, source: Source): Pick<Workflow, "name" | "on" | "inputs" | "callable"> {
  const file = asMap(source.value);
  const on = isMap(file.on) ? file.on : Object.fromEntries(asList(file.on).map((event) => [event, null]));
  return {
    name: sanitize(String(file.name ?? "")) || path,
    on: readTriggers(on, source),
    inputs: "workflow_dispatch" in on ? readInputs(asMap(asMap(on.workflow_dispatch).inputs), source) : null,
    ...("workflow_call" in on && {
      callable: { declared: asMap(on.workflow_call), outputsLine: source.lineOf("on", "workflow_call", "outputs") },
    }),
  };
}

async function readWorkflow(path: string, source: Source, pace: Pace): Promise<Workflow | InvalidWorkflow> {
  const excess = excessIn(source);
  if (!excess) await (await import("./validation.ts")).assertValid(source, pace);
  const head = readHead(path, source);
  if (excess) return { ...invalidWorkflow(path, excess), name: head.name, on: head.on };
  await pace(source.cost / 5);
  assertPlain(source);
  const { "run-name": runName = null, concurrency = null, env = {}, defaults } = asMap(source.value);
  const schedules = head.on.schedule && (await import("./schedules.ts")).readSchedules(source);
  await pace(500 * (schedules?.length ?? 0));
  return { path, ...head, schedules, jobs: readJobs(source), runName, concurrency, env, defaults };
}

/** With `handOver`, a large file is given to that, and not checked here. */
export async function parseText(
  path: string,
  text: string,
  pace: Pace,
  handOver?: () => Promise<Workflow | InvalidWorkflow>,
): Promise<Workflow | InvalidWorkflow> {
  if (handOver && text.length > onThisThread.characters) return handOver();
  const { readSource } = await import("./yaml-source.ts");
  try {
    const nul = text.indexOf("\0");
    if (nul >= 0) throw new WorkflowFileError("This is binary data, not YAML.", text.slice(0, nul).split("\n").length);
    const source = await readSource(text, pace);
    // Not awaited, as a failure of the thread is no fault of the file.
    if (handOver && source.cost > onThisThread.cost) return handOver();
    return await readWorkflow(path, source, pace);
  } catch (fault) {
    if (fault instanceof OverBudget) throw fault;
    return invalidWorkflow(path, fault);
  }
}

/** A bad file gives an `InvalidWorkflow`, and never makes this throw. */
export async function parseWorkflow(
  path: string,
  content: string | Buffer,
  pace: Pace = inSlices(),
): Promise<Workflow | InvalidWorkflow> {
  if (Buffer.byteLength(content) > maxFileBytes) return tooLarge(path);
  let text: string;
  try {
    text = decodeText(Buffer.from(content), path);
  } catch (error) {
    return { error: (error as Error).message };
  }
  return parseText(path, text, pace, async () => {
    // No transaction may wait for the thread.
    await pace(perTransaction);
    const json = await thread.inTurn("all", (run) => run({ path, text }));
    return json === undefined ? { error: `${path}: The file takes too much memory to check.` } : JSON.parse(json);
  });
}

/** The `uses` of every step, each once. */
export function actionsUsedBy({ jobs }: Pick<Workflow, "jobs">): string[] {
  const steps = jobs.flatMap(({ definition }) => stepsOf(definition));
  return [...new Set(steps.flatMap((step) => asList(step.uses).map(String)))];
}
