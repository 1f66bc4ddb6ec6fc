import type { EffectivePolicy } from "../actions-policy/effective.ts";
import { type Db, nameKey } from "../db.ts";
import type { Repo } from "../repositories/lookup.ts";
import type { Workflow } from "../workflow-files/model.ts";
import { actionsUsedBy } from "../workflow-files/parse.ts";
import { planRun } from "../workflow-files/plan.ts";
import { advanceRun } from "./advance.ts";
import { requestCancel } from "./cancel.ts";
import { openRunsInGroup, supersededBy } from "./concurrency.ts";
import { contextsOfRun } from "./contexts.ts";
import { endRun } from "./run-end.ts";
import { moveRun } from "./states.ts";
import type { Run } from "./tables.ts";

export interface Launch {
  repo: Repo;
  policy: EffectivePolicy;
  /** It is `requested`, and has a workflow. */
  run: Run;
  /** Gives a re-run the jobs that it takes over. It is called only if the attempt can start. */
  prepare?: () => Promise<void>;
}

/** Starts an attempt: the first, one that was approved, or a re-run. */
export async function launch(db: Db, { repo, policy, run, prepare }: Launch, now: string): Promise<void> {
  const workflow: Workflow = JSON.parse(run.definition ?? "");
  const refusal = actionsUsedBy(workflow)
    .map((uses) => policy.whyNotAllowed(uses))
    .find(Boolean);
  const plan = refusal ? { error: refusal } : await planRun(workflow, await contextsOfRun(db, repo, run));
  if ("error" in plan) return endRun(db, run, "startup_failure", now, plan.error);

  await prepare?.();
  const { title, concurrency } = plan;
  const concurrency_key = concurrency && nameKey(concurrency.group);
  const others = concurrency_key === null ? [] : await openRunsInGroup(db, repo.id, concurrency_key);
  const superseded = concurrency ? others.filter(supersededBy(concurrency)) : [];
  const reason = `A newer run in the concurrency group "${concurrency?.group}" took its place.`;
  for (const other of superseded) await requestCancel(db, repo, other, reason, now);
  const status = others.length > 0 ? "pending" : "queued";
  await moveRun(db, run, { status, concurrency_key, display_title: title ?? undefined }, now);
  await advanceRun(db, [...superseded.map(({ id }) => id), run.id], now);
}
