import type { Leg, Standing, Workflow } from "../workflow-files/model.ts";
import type { Run, RunConclusion, RunJob } from "./tables.ts";

type Result = "success" | "failure" | "cancelled" | "skipped";

export const legOf = ({ plan }: RunJob): Leg | null => (plan === null ? null : JSON.parse(plan));

export const isOpen = ({ status }: RunJob): boolean => status !== "completed";

/** `continue-on-error` turns a failure into a success for all but the job itself. */
export const countsAsFailed = (job: RunJob): boolean =>
  (job.conclusion === "failure" || job.conclusion === "timed_out") && !legOf(job)?.continueOnError;

function resultOf(jobs: RunJob[]): Result {
  if (jobs.some(countsAsFailed)) return "failure";
  if (jobs.some(({ conclusion }) => conclusion === "cancelled")) return "cancelled";
  return jobs.every(({ conclusion }) => conclusion === "skipped") ? "skipped" : "success";
}

/** The legs of a matrix share their outputs, and an empty one replaces nothing. */
function outputsOf(jobs: RunJob[]): Record<string, string> {
  const entries = jobs.flatMap(({ outputs }) => Object.entries<string>(JSON.parse(outputs)));
  return Object.fromEntries([...entries, ...entries.filter(([, value]) => value !== "")]);
}

/** The jobs of one attempt, at one moment, laid over its workflow's `needs`. */
export class JobGraph {
  readonly workflow: Workflow;
  readonly jobs: RunJob[];
  readonly #needs: Map<string, string[]>;
  readonly #legs = new Map<string, RunJob[]>();

  constructor(workflow: Workflow, jobs: RunJob[]) {
    this.workflow = workflow;
    this.jobs = jobs;
    this.#needs = new Map(workflow.jobs.map(({ key, needs }) => [key, needs]));
    for (const job of jobs) this.#legs.set(job.job_key, [...this.legs(job.job_key), job]);
  }

  get keys(): string[] {
    return [...this.#needs.keys()];
  }

  legs(key: string): RunJob[] {
    return this.#legs.get(key) ?? [];
  }

  /** All that a job needs, however indirectly. */
  ancestors(key: string): string[] {
    const found = new Set(this.#needs.get(key));
    for (const each of found) for (const need of this.#needs.get(each) ?? []) found.add(need);
    return [...found];
  }

  unplanned(): string[] {
    return this.keys.filter((key) => !this.#legs.has(key));
  }

  /** The jobs that can be planned now, as all that they need have ended. */
  ready(): string[] {
    const hasEnded = (key: string): boolean => this.#legs.has(key) && !this.legs(key).some(isOpen);
    return this.unplanned().filter((key) => this.#needs.get(key)?.every(hasEnded));
  }

  standing(key: string, cancelled: boolean): Standing {
    const results = this.ancestors(key).map((each) => resultOf(this.legs(each)));
    return { success: results.every((each) => each === "success"), failure: results.includes("failure"), cancelled };
  }

  needsContext(key: string): Record<string, { result: Result; outputs: Record<string, string> }> {
    const entries = (this.#needs.get(key) ?? []).map((need) => [
      need,
      { result: resultOf(this.legs(need)), outputs: outputsOf(this.legs(need)) },
    ]);
    return Object.fromEntries(entries);
  }

  conclusion(run: Run): RunConclusion {
    return run.cancel_requested ? "cancelled" : resultOf(this.jobs);
  }
}
