import type { Db } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { whyNotAllowed } from "../calls/checks.ts";
import { isCall, referencesOf, resolveCalls } from "../calls/resolve.ts";
import { sourceOfRun } from "../calls/sources.ts";
import type { EffectivePolicy } from "../policies/effective.ts";
import { whySourceIsGone } from "../policies/required-sources.ts";
import { EvaluationBudget, type InvalidWorkflow, type Workflow } from "../workflow-files/model.ts";
import { planRun } from "../workflow-files/plan.ts";
import { advanceRun } from "./advance.ts";
import { enterGroup } from "./concurrency.ts";
import { contextsOfRun } from "./contexts.ts";
import type { Run } from "./tables.ts";
import { endRun, transitionRun } from "./transitions.ts";
import { concurrencyKeyOf } from "./trust.ts";

export interface Launch {
  repo: Repo;
  policy: EffectivePolicy;
  /** It is `requested`, and has a workflow. */
  run: Run;
  /** Copies the previous attempt's jobs into a re-run. It is called only if the attempt can start. */
  prepare?: () => Promise<void>;
}

/** Reads the called workflows anew, and stores them with the run. */
async function withCalls(db: Db, repo: Repo, run: Run, own: Workflow): Promise<Run | InvalidWorkflow> {
  const file = { source: sourceOfRun(repo, run), workflow: own };
  const workflow = await resolveCalls(db, repo, file, async (cost) => spend(db, cost));
  if ("error" in workflow) return workflow;
  const columns = {
    definition: JSON.stringify(workflow),
    referenced_workflows: JSON.stringify(referencesOf(workflow)),
  };
  await db.updateTable("workflow_runs").set(columns).where("id", "=", run.id).execute();
  return { ...run, ...columns };
}

/** Starts an attempt: the first, one that was approved, or a re-run. */
export async function launch(tx: WriteContext, { repo, policy, run: given, prepare }: Launch): Promise<void> {
  const { db } = tx;
  const gone = await whySourceIsGone(db, repo, given);
  if (gone) return endRun(tx, given, "startup_failure", gone);
  const own: Workflow = JSON.parse(given.definition ?? "");
  // Jobs that are copied from the previous attempt need the files that they came from.
  const run = prepare || !own.jobs.some(isCall) ? given : await withCalls(db, repo, given, own);
  if ("error" in run) return endRun(tx, given, "startup_failure", run.error);
  const workflow: Workflow = run === given ? own : JSON.parse(run.definition ?? "");
  const refusal = await whyNotAllowed(db, repo, policy, workflow);
  const effort = new EvaluationBudget();
  const plan = refusal ? { error: refusal } : await planRun(workflow, await contextsOfRun(db, repo, run), effort);
  spend(db, effort.cost + (run.definition?.length ?? 0) / 50);
  if ("error" in plan) return endRun(tx, run, "startup_failure", plan.error);

  const { title, concurrency } = plan;
  const worklist = new Set<number>();
  const status = concurrency ? await enterGroup({ tx, repo, run, worklist }, concurrency, null) : "queued";
  if (typeof status !== "string") return endRun(tx, run, "cancelled", status.refusal);
  await prepare?.();
  const concurrency_key = concurrency && concurrencyKeyOf(run, concurrency.group);
  await transitionRun(tx, run, { status, concurrency_key, display_title: title ?? undefined });
  await advanceRun(tx, [...worklist, run.id]);
}
