import type { Permissions } from "../../access/index.ts";

// A workflow file once it has been checked. All of it survives JSON, so that a run can keep the file it started with.

export type Json = null | boolean | number | string | Json[] | JsonMap;
export type JsonMap = { [key: string]: Json };

export const isMap = (value: Json | undefined): value is JsonMap =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const asMap = (value: Json | undefined): JsonMap => (isMap(value) ? value : {});
/** Where a file may give one item in the place of a list. */
export const asList = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : [value ?? []].flat());

/** Names the file and the cause, and the line where there is one. */
export interface InvalidWorkflow {
  error: string;
  /** These two are set if the file is valid, and only asks for more than this server can do. */
  name?: string;
  on?: Triggers;
}

/** What is wrong with a file. It is thrown only inside this folder, and leaves it as an `InvalidWorkflow`. */
export class WorkflowFileError extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** About 150 milliseconds. */
const maxEffort = 15_000_000;

/**
 * Limits the work of evaluating expressions, in characters handled. A short expression can double a text at each level.
 */
export class EvaluationBudget {
  #spent = 0;

  spend(effort: number): void {
    this.#spent += effort;
    if (this.#spent > maxEffort) throw new WorkflowFileError("Its expressions and matrix expand to too much text.");
  }

  /** In the units of a transaction's budget. */
  get cost(): number {
    return Math.min(this.#spent, maxEffort) / 100;
  }
}

export function invalidWorkflow(path: string, fault: unknown, fallbackLine?: number): InvalidWorkflow {
  const line = (fault instanceof WorkflowFileError ? fault.line : undefined) ?? fallbackLine;
  // The cause may quote the file, and is stored as text.
  const cause = (fault as Error).message.slice(0, 1000).replaceAll("\0", "");
  return { error: `${path}${line ? `:${line}` : ""}: ${cause}` };
}

export function faultInJob({ path }: Workflow, { key, line }: WorkflowJob, cause: string): InvalidWorkflow {
  return invalidWorkflow(path, new Error(`In the job "${key}": ${cause}`), line);
}

export interface Filter {
  /** As regular expressions. The last one that matches decides. */
  patterns: { expression: string; negated: boolean }[];
  /** The patterns say what to leave out. */
  ignore: boolean;
}

/** What a file asks of one event. Null sets no condition. */
export interface EventTrigger {
  /** The activity types. */
  types: string[] | null;
  branches: Filter | null;
  tags: Filter | null;
  paths: Filter | null;
  /** The names of the workflows that `workflow_run` follows. */
  workflows: Filter | null;
}

/** By the name of each event under `on`. */
export type Triggers = Record<string, EventTrigger | undefined>;

export interface Schedule {
  cron: string;
  timezone: string;
}

export type InputValue = string | number | boolean;

export interface Input {
  name: string;
  description?: string;
  type: "string" | "boolean" | "number" | "choice" | "environment";
  required: boolean;
  /** As written. One that does not fit the type is refused only by a dispatch that needs it. */
  default: InputValue | null;
  options: string[];
}

export interface WorkflowJob {
  key: string;
  line: number;
  needs: string[];
  /** The job's own, else the file's. Null leaves them to the repository's default. */
  permissions: Permissions | null;
  /** As the file has it, with its expressions. */
  definition: JsonMap;
  /** In a run, a job with `uses` has the key of its workflow among those that are `called`. */
  call?: { target: string };
}

export interface Workflow {
  path: string;
  /** The path, if the file gives none. */
  name: string;
  /** Read it from a file only: the copy in a stored run may lack it. */
  on: Triggers;
  schedules?: Schedule[];
  /** Null if it cannot be dispatched. */
  inputs: Input[] | null;
  /** In the file's order. Their `needs` exist and form no cycle. */
  jobs: WorkflowJob[];
  runName: Json;
  concurrency: Json;
  /** A mapping, or an expression that gives one. */
  env: Json;
  defaults?: Json;
  /** Set if the file is reusable. `declared` is `on.workflow_call` as written. */
  callable?: { declared: JsonMap; outputsLine: number };
  /** In a run: all the workflows that it calls, at any depth. */
  called?: Record<string, CalledWorkflow>;
}

export interface WorkflowSource {
  repoId: number;
  /** As in `acme/widgets`. */
  repo: string;
  /** As in `.github/workflows/ci.yml`. */
  path: string;
  /** As in `refs/heads/main`, or the commit's id if that is what a call names. */
  ref: string;
  sha: string;
}

export interface CalledWorkflow {
  source: WorkflowSource;
  workflow: Workflow;
}

/** What expressions can read: `github`, `inputs`, `vars` and, for a job, `needs` as `{ key: { result, outputs } }`. */
export type Contexts = Record<string, unknown>;

/** What the status functions answer in a job's `if`. */
export interface NeedsStatus {
  /** Every job that it needs, however indirectly, succeeded. */
  success: boolean;
  /** One of them failed. */
  failure: boolean;
  /** The run was cancelled, which also makes `success()` false. */
  cancelled: boolean;
}

export interface Concurrency {
  group: string;
  cancelInProgress: boolean;
  /** Whether a newcomer replaces what is pending, or waits behind it. */
  queue: "single" | "max";
}

/** One job to run: the job itself, or one combination of its matrix. */
export interface Leg {
  name: string;
  labels: string[];
  /** A runner group's name. */
  group: string | null;
  environment: string | null;
  /** Its expressions are the runner's to evaluate. */
  environmentUrl?: string;
  /** False if the job uses its environment without making a deployment. */
  deployment?: boolean;
  timeoutMinutes: number;
  /** Null leaves them to the repository's default. */
  permissions: Permissions | null;
  matrix: JsonMap | null;
  /** This leg's failure cancels the others. */
  failFast: boolean;
  maxParallel: number | null;
  /** Its failure does not fail the run. */
  continueOnError: boolean;
  concurrency: Concurrency | null;
  /** What the steps do is the same for all legs, and stays in the workflow. */
  steps: { name: string }[];
  /** Only where an expression gives the whole `env` of the file or the job. */
  env?: JsonMap;
  /** The file that defines it, if that is a called one. */
  source?: WorkflowSource | undefined;
}

/** One call of a reusable workflow: the calling job itself, or one combination of its matrix. */
export interface Call extends Pick<Leg, "name" | "permissions" | "matrix" | "failFast" | "maxParallel"> {
  inputs: Record<string, InputValue>;
  /** The calling job's concurrency group and then the called file's, where they have one. */
  groups: Concurrency[];
}
