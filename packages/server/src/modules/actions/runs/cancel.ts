import { Conflict } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { flagCallsCancelled } from "../calls/rows.ts";
import { advanceRun } from "./advance.ts";
import { flagJobsCancelled, flagRunCancelled, requestCancel } from "./cancel-requests.ts";
import { endJob } from "./job-end.ts";
import { insertJobs } from "./job-rows.ts";
import { unplannedJob } from "./planning.ts";
import { graphOf } from "./run-context.ts";
import type { Run } from "./tables.ts";

function assertCancellable(run: Run): void {
  if (run.status === "completed") throw new Conflict("Cannot cancel a workflow run that is completed.");
}

export async function cancelRun(tx: WriteContext, repo: Repo, run: Run): Promise<void> {
  assertCancellable(run);
  await requestCancel(tx.db, repo, run, "The run was cancelled.");
  await advanceRun(tx, run.id);
}

/** Waits for no runner, and ignores conditions such as `always()`. */
export async function forceCancelRun(tx: WriteContext, run: Run): Promise<void> {
  const { db, now } = tx;
  assertCancellable(run);
  const reason = "The run was cancelled by force.";
  const graph = await graphOf(db, run);
  for (const job of graph.jobs.filter(({ status }) => status === "in_progress")) {
    await endJob(tx, job, { conclusion: "cancelled", reason });
  }
  await insertJobs(
    db,
    graph.unplanned().map((key) => unplannedJob(run, graph.node(key), now)),
  );
  await flagRunCancelled(db, run.id);
  await flagCallsCancelled(db).where("run_id", "=", run.id).where("attempt", "=", run.attempt).execute();
  await flagJobsCancelled(db, reason).where("run_id", "=", run.id).execute();
  await advanceRun(tx, run.id);
}
