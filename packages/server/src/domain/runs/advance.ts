import type { Db } from "../db.ts";
import { runById, selectJobs } from "./lookup.ts";
import { moveRun } from "./states.ts";

/** Completes a run whose jobs have all ended. */
export async function advanceRun(db: Db, runId: number, now: string): Promise<void> {
  const run = await runById(db, runId);
  const jobs = await selectJobs(db, run).execute();
  if (jobs.some(({ status }) => status !== "completed")) return;
  const conclusion = jobs.every((job) => job.conclusion === "success") ? "success" : "failure";
  await moveRun(db, run, { status: "completed", conclusion }, now);
}
