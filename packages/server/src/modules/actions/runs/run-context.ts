import type { Db } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { callsOf } from "../calls/rows.ts";
import type { Workflow } from "../workflow-files/model.ts";
import { JobGraph } from "./graph.ts";
import { sizeOf } from "./job-rows.ts";
import { selectJobs } from "./queries.ts";
import type { Run } from "./tables.ts";

/** What each step of `advanceRun` works on. */
export interface RunContext {
  tx: WriteContext;
  repo: Repo;
  run: Run;
  /** The ids of the runs that have yet to be advanced. A step that affects another run adds it here. */
  worklist: Set<number>;
}

/** Not for the run of a broken file, which has no workflow. */
export async function graphOf(db: Db, run: Run): Promise<JobGraph> {
  if (run.definition === null) throw new Error(`Run ${run.id} has no workflow.`);
  const jobs = await selectJobs(db, run).execute();
  spend(db, 150 + run.definition.length / 50);
  for (const job of jobs) spend(db, 20 + (sizeOf(job) + job.outputs.length) / 300);
  const workflow: Workflow = JSON.parse(run.definition);
  const calls = workflow.called ? await callsOf(db, run) : [];
  for (const { plan, outputs } of calls) spend(db, 30 + (plan.length + outputs.length) / 100);
  return new JobGraph(workflow, jobs, calls);
}
