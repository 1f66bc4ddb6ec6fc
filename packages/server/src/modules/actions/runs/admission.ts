import { isSpent, spend } from "../../../kernel/work-budget.ts";
import { prefixOf } from "../calls/keys.ts";
import type { Concurrency } from "../workflow-files/model.ts";
import { enterGroup, firstInGroup } from "./concurrency.ts";
import { type Gate, gateOf } from "./deployments.ts";
import { isOpen, type JobGraph, legOf } from "./graph.ts";
import { endJob } from "./job-end.ts";
import { isOverBudget } from "./minutes.ts";
import type { RunContext } from "./run-context.ts";
import type { RunJob, Status } from "./tables.ts";
import { transitionJob } from "./transitions.ts";
import { concurrencyKeyOf } from "./trust.ts";

// Before a job is queued, these are checked in turn: its environment's rules, `max-parallel`, its concurrency group
// and the spending budgets.

type Columns = Partial<Pick<RunJob, "environment_id" | "concurrency_key">>;

/** It has passed `max-parallel`, and counts against it. */
const holdsSlot = (job: RunJob): boolean =>
  job.status === "queued" || job.status === "in_progress" || (isOpen(job) && job.concurrency_key !== null);

async function setStatus({ tx }: RunContext, job: RunJob, status: Status, columns: Columns): Promise<boolean> {
  if (job.status !== status) return (await transitionJob(tx, job, { status, ...columns })) !== undefined;
  if (!columns.concurrency_key) return false;
  await tx.db.updateTable("run_jobs").set(columns).where("id", "=", job.id).execute();
  return true;
}

async function fail({ tx }: RunContext, job: RunJob, reason: string): Promise<true> {
  await endJob(tx, job, { conclusion: "failure", reason });
  return true;
}

async function enqueue(context: RunContext, job: RunJob, columns: Columns): Promise<boolean> {
  if (await isOverBudget(context.tx.db, context.repo, job, context.tx.now)) {
    return fail(context, job, "The job was not started, as a budget that stops further usage is spent.");
  }
  return setStatus(context, job, "queued", columns);
}

async function joinGroup(
  context: RunContext,
  job: RunJob,
  concurrency: Concurrency,
  columns: Columns,
): Promise<boolean> {
  const entry = await enterGroup(context, concurrency, job.job_key);
  const joined = { ...columns, concurrency_key: concurrencyKeyOf(context.run, concurrency.group) };
  if (entry === "queued") return enqueue(context, job, joined);
  if (entry === "pending") return setStatus(context, job, "pending", joined);
  await endJob(context.tx, job, { conclusion: "cancelled", reason: entry.refusal });
  return true;
}

/** Transitions the jobs that are held back as far as they and the budget may go, and tells whether any moved. */
export async function admitJobs(context: RunContext, graph: JobGraph): Promise<boolean> {
  const gates = new Map<string, Gate>();
  const firstJobs = new Map<string, number | undefined>();
  let moved = false;
  for (const key of graph.keys) {
    if (graph.isHeld(key)) continue;
    let slotsTaken = graph.legs(key).filter(holdsSlot).length;
    for (const job of graph.legs(key)) {
      const leg = ["requested", "waiting", "pending"].includes(job.status) && legOf(job);
      if (!leg) continue;
      if (moved && isSpent(context.tx.db)) return true;
      const group = job.concurrency_key;
      if (group !== null) {
        const place = `${prefixOf(graph.node(key).call)} ${group}`;
        if (!firstJobs.has(place)) firstJobs.set(place, (await firstInGroup(context, group, key))?.job_id);
        if (firstJobs.get(place) === job.id) moved = (await enqueue(context, job, {})) || moved;
        continue;
      }
      let gate: Gate | undefined;
      if (leg.environment !== null && job.status !== "pending") {
        if (!gates.has(leg.environment)) spend(context.tx.db, 800);
        gate = gates.get(leg.environment) ?? (await gateOf(context, leg.environment));
        gates.set(leg.environment, gate);
      }
      if (gate && "refusal" in gate) {
        moved = await fail(context, job, gate.refusal);
        continue;
      }
      if (gate?.hasCustomRules && leg.deployment === false) {
        moved = await fail(context, job, `${leg.environment} has custom protection rules, which need a deployment.`);
        continue;
      }
      const columns = { environment_id: gate?.environmentId };
      const isFull = leg.maxParallel !== null && slotsTaken >= leg.maxParallel;
      const blockedAs = gate?.isOpenTo(job) === false ? "waiting" : isFull && "pending";
      if (blockedAs) {
        moved = (await setStatus(context, job, blockedAs, columns)) || moved;
        if (blockedAs === "waiting" && (await gate?.announce(job))) moved = true;
      } else {
        slotsTaken += 1;
        const { concurrency } = leg;
        moved =
          (await (concurrency ? joinGroup(context, job, concurrency, columns) : enqueue(context, job, columns))) ||
          moved;
      }
    }
  }
  return moved;
}
