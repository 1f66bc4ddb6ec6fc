import { schedulePrune } from "../../../git/housekeeping/schedule.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import { releaseFiles } from "../../../kernel/stored-files.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { removeWorkflowSuite } from "../../checks/index.ts";
import type { Run } from "./tables.ts";

async function removeLogs({ db, now }: WriteContext, runId: number): Promise<void> {
  const jobs = db.selectFrom("run_jobs").select("id").where("run_id", "=", runId);
  await releaseFiles(db, "log_id", db.selectFrom("job_logs").select("id").where("job_id", "in", jobs), now);
  await db.deleteFrom("job_logs").where("job_id", "in", jobs).execute();
}

export async function deleteRunLogs(tx: WriteContext, run: Run): Promise<void> {
  if (run.status !== "completed") throw new Forbidden("The logs of a run cannot be deleted until it has completed");
  await removeLogs(tx, run.id);
}

export async function deleteRun(tx: WriteContext, run: Run): Promise<void> {
  const { db, now } = tx;
  if (run.status !== "completed") throw new Forbidden("Cannot delete a workflow run that is not completed");
  await removeLogs(tx, run.id);
  await releaseFiles(db, "artifact_id", db.selectFrom("artifacts").select("id").where("run_id", "=", run.id), now);
  await db.deleteFrom("workflow_runs").where("id", "=", run.id).execute();
  await removeWorkflowSuite(db, run.id);
  await schedulePrune(db, run.repo_id, now);
}
