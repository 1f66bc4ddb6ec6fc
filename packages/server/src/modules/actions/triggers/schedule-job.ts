import type { JobHandler } from "../../../kernel/job-runner.ts";
import type { Services } from "../../../kernel/services.ts";
import { inSlices, oneAtATime } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { timestamp } from "../../../platform/clock.ts";
import { findAccount } from "../../accounts/index.ts";
import { nextTimeOf } from "../workflow-files/schedules.ts";
import type { WorkflowRow } from "../workflows/tables.ts";
import { entriesOf, type TimetableEntry, wakeTimetableAt } from "../workflows/timetable.ts";
import { runnableRepo } from "./start-runs.ts";
import { triggerRuns } from "./trigger-runs.ts";

/** As on GitHub, five minutes. The second less lets the time at their end count. */
const shortestGap = 299_000;

async function fire(tx: WriteContext, services: Services, workflow: WorkflowRow, entry: TimetableEntry): Promise<void> {
  const { repo_id: repoId, path, disabled, ever_enabled } = workflow;
  const place = disabled ? undefined : await runnableRepo(tx.db, repoId);
  // Whoever forks a repository has not asked for its schedules.
  if (!place || (place.repo.parent_id !== null && !ever_enabled)) return;
  const actor = (entry.actorId && (await findAccount(tx.db, entry.actorId))) || null;
  const payload = { fields: { schedule: entry.cron, workflow: path } };
  await triggerRuns(tx.actingAs(actor), services, { name: "schedule", repoId, onlyPath: path, payload });
}

/**
 * Fires the schedule that is due first, if any, and queues itself for the next. However many of a schedule's times pass
 * in one outage or one jump of the clock, it fires once. A time at which the workflow cannot run is passed over.
 */
export const runSchedule: JobHandler<"run-schedule"> = async ({ workflowId }, services, closing) => {
  const { store, write, clock } = services;
  const selected = store.read.selectFrom("workflows").select("timetable").where("id", "=", workflowId);
  const { timetable = null } = (await selected.executeTakeFirst()) ?? {};
  const [entries, times, pace] = [entriesOf(timetable), [] as number[], inSlices(closing)];
  for (const entry of entries) {
    await pace(2000);
    times.push(nextTimeOf(entry, entry.after));
  }
  const first = Math.min(...times);
  if (first === Infinity) return;

  const index = times.indexOf(first);
  const due = first <= clock.now() ? entries[index] : undefined;
  if (due) {
    due.after = Math.max(first + shortestGap, clock.endOfJump?.() ?? clock.now());
    times[index] = nextTimeOf(due, due.after);
  }
  const next = Math.min(...times);
  await oneAtATime(store, () =>
    write(async (tx) => {
      const workflow = await tx.db
        .updateTable("workflows")
        .set({ timetable: JSON.stringify(entries) })
        .where("id", "=", workflowId)
        .where("timetable", "=", timetable)
        .returningAll()
        .executeTakeFirst();
      // An edit or another replica came first, and has queued the next job.
      if (!workflow) return;
      if (due) await fire(tx, services, workflow, due);
      if (next < Infinity) await wakeTimetableAt(tx.db, workflowId, timestamp(next));
    }),
  );
};
