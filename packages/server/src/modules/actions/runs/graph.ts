import { prefixOf } from "../calls/keys.ts";
import { planOf } from "../calls/rows.ts";
import type { RunCall } from "../calls/tables.ts";
import { calledBy } from "../workflow-files/calls.ts";
import type { Call, Contexts, Leg, NeedsStatus, Workflow, WorkflowJob } from "../workflow-files/model.ts";
import type { Run, RunConclusion, RunJob } from "./tables.ts";

type Result = "success" | "failure" | "cancelled" | "skipped";
type Outcome = { result: Result; outputs: Record<string, string> };

export const legOf = ({ plan }: RunJob): Leg | null => (plan === null ? null : JSON.parse(plan));

export const isOpen = ({ status }: RunJob | RunCall): boolean => status !== "completed";

/** `continue-on-error` turns a failure into a success for all but the job itself. */
export const countsAsFailed = (job: RunJob): boolean =>
  (job.conclusion === "failure" || job.conclusion === "timed_out") && !legOf(job)?.continueOnError;

function resultOf(jobs: RunJob[]): Result {
  if (jobs.some(countsAsFailed)) return "failure";
  if (jobs.some(({ conclusion }) => conclusion === "cancelled")) return "cancelled";
  return jobs.every(({ conclusion }) => conclusion === "skipped") ? "skipped" : "success";
}

/** The legs of a matrix share their outputs. The last one wins, but an empty one replaces nothing. */
function outputsOf(legs: { outputs: string }[]): Record<string, string> {
  const entries = legs.flatMap(({ outputs }) => Object.entries<string>(JSON.parse(outputs)));
  return Object.fromEntries([...entries, ...entries.filter(([, value]) => value !== "")]);
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (lists.has(key)) lists.get(key)?.push(item);
  else lists.set(key, [item]);
}

/** A job of a file, at its place in the run. */
export interface JobNode {
  key: string;
  job: WorkflowJob;
  /** The file that defines it. */
  workflow: Workflow;
  /** The keys of the jobs that it needs. */
  needs: string[];
  /** The call that it is inside, unless it is a job of the run's own file. */
  call?: RunCall;
  callPlan?: Call;
}

/** A snapshot of one attempt's jobs, linked by `needs`. Each call of a reusable workflow adds that workflow's jobs. */
export class JobGraph {
  readonly workflow: Workflow;
  readonly jobs: RunJob[];
  readonly calls: RunCall[];
  readonly #nodes = new Map<string, JobNode>();
  readonly #legs = new Map<string, RunJob[]>();
  readonly #calls = new Map<string, RunCall[]>();
  readonly #children = new Map<RunCall | undefined, JobNode[]>();
  readonly #jobsInside = new Map<RunCall, RunJob[]>();
  readonly #outcomes = new Map<string, Outcome>();
  readonly #needsStatuses = new Map<string, Omit<NeedsStatus, "cancelled">>();

  constructor(workflow: Workflow, jobs: RunJob[], calls: RunCall[]) {
    this.workflow = workflow;
    this.jobs = jobs;
    this.calls = calls;
    this.#addNodes({ workflow });
    for (const call of calls) {
      const callPlan = planOf(call);
      append(this.#calls, call.job_key, call);
      this.#addNodes({ workflow: calledBy(workflow, this.node(call.job_key).job).workflow, call, callPlan });
    }
    for (const job of jobs) {
      append(this.#legs, job.job_key, job);
      // A call whose outputs fail has a job of its own, which says why.
      const own = this.callsOf(job.job_key).filter(({ leg }) => leg === job.leg);
      for (const call of [...own, ...this.callsAround(job.job_key)]) append(this.#jobsInside, call, job);
    }
  }

  #addNodes(place: Pick<JobNode, "workflow" | "call" | "callPlan">): void {
    const prefix = prefixOf(place.call);
    for (const job of place.workflow.jobs) {
      const node = { ...place, key: prefix + job.key, job, needs: job.needs.map((need) => prefix + need) };
      this.#nodes.set(node.key, node);
      append(this.#children, place.call, node);
    }
  }

  /** A calling job comes before those that it calls. */
  get keys(): string[] {
    return [...this.#nodes.keys()];
  }

  node(key: string): JobNode {
    const node = this.#nodes.get(key);
    if (!node) throw new Error(`${this.workflow.path} has no job "${key}".`);
    return node;
  }

  /** The jobs of the called file or, without a call, of the run's own. */
  nodesIn(call: RunCall | undefined): JobNode[] {
    return this.#children.get(call) ?? [];
  }

  legs(key: string): RunJob[] {
    return this.#legs.get(key) ?? [];
  }

  /** The calls that this job makes, one for each leg of its matrix. */
  callsOf(key: string): RunCall[] {
    return this.#calls.get(key) ?? [];
  }

  /** The calls that this job is inside, from the innermost. */
  callsAround(key: string): RunCall[] {
    const { call } = this.node(key);
    return call ? [call, ...this.callsAround(call.job_key)] : [];
  }

  /** At any depth. */
  jobsInside(call: RunCall): RunJob[] {
    return this.#jobsInside.get(call) ?? [];
  }

  /** It is inside a call that has not started. */
  isHeld(key: string): boolean {
    const status = this.node(key).call?.status;
    return status === "requested" || status === "pending";
  }

  /** The jobs that depend on one of these or on a call around it, directly or indirectly, and all that those call. */
  dependentsOf(keys: string[]): Set<string> {
    const direct = new Map<string, string[]>();
    for (const { key, needs } of this.#nodes.values()) for (const need of needs) append(direct, need, key);
    const callers = keys.flatMap((key) => this.callsAround(key).map(({ job_key }) => job_key));
    const found = new Set([...new Set([...keys, ...callers])].flatMap((key) => direct.get(key) ?? []));
    for (const each of found) for (const key of direct.get(each) ?? []) found.add(key);
    for (const { key, call } of this.#nodes.values()) if (call && found.has(call.job_key)) found.add(key);
    return found;
  }

  #isPlanned(key: string): boolean {
    return this.#legs.has(key) || this.#calls.has(key);
  }

  hasEnded(key: string): boolean {
    return this.#isPlanned(key) && !this.legs(key).some(isOpen) && !this.callsOf(key).some(isOpen);
  }

  unplanned(): string[] {
    return this.keys.filter((key) => !this.#isPlanned(key));
  }

  /** The jobs that can be planned now, as all that they need have ended. */
  ready(): string[] {
    const ended = new Set(this.keys.filter((key) => this.hasEnded(key)));
    return this.unplanned().filter((key) => {
      const { needs, call } = this.node(key);
      return (!this.isHeld(key) || call?.cancel_requested) && needs.every((need) => ended.has(need));
    });
  }

  outcome(key: string): Outcome {
    let outcome = this.#outcomes.get(key);
    if (!outcome) {
      const calls = this.callsOf(key).toSorted((a, b) => a.end_order - b.end_order);
      const jobs = calls.length > 0 ? calls.flatMap((call) => this.jobsInside(call)) : this.legs(key);
      // Among calls, the last one to succeed wins.
      const succeeded = calls.filter((call) => resultOf(this.jobsInside(call)) === "success");
      outcome = { result: resultOf(jobs), outputs: outputsOf([...this.legs(key), ...calls, ...succeeded]) };
      this.#outcomes.set(key, outcome);
    }
    return outcome;
  }

  /** The combined result of a job's direct and indirect dependencies. */
  needsStatus(key: string, cancelled: boolean): NeedsStatus {
    let needsStatus = this.#needsStatuses.get(key);
    if (!needsStatus) {
      needsStatus = { success: true, failure: false };
      for (const need of this.node(key).needs) {
        const [{ result }, above] = [this.outcome(need), this.needsStatus(need, cancelled)];
        needsStatus.success &&= above.success && result === "success";
        needsStatus.failure ||= above.failure || result === "failure";
      }
      this.#needsStatuses.set(key, needsStatus);
    }
    return { ...needsStatus, cancelled };
  }

  /** What a job's expressions read in addition to the run's contexts, or in their place. */
  contextsOf(key: string): Contexts & { needs: Record<string, Outcome> } {
    const { needs, callPlan } = this.node(key);
    return {
      needs: Object.fromEntries(needs.map((need) => [this.node(need).job.key, this.outcome(need)])),
      ...(callPlan && { inputs: callPlan.inputs }),
    };
  }

  conclusion(run: Run): RunConclusion {
    return run.cancel_requested ? "cancelled" : resultOf(this.jobs);
  }
}
