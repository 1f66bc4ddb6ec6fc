// A workflow's row keeps the schedules that its file has on the default branch, and one job waits for the next of them.

import type { Db } from "../../../kernel/db.ts";
import { clearLane, enqueueJob } from "../../../kernel/jobs.ts";
import type { Schedule } from "../workflow-files/model.ts";

export interface TimetableEntry extends Schedule {
  /** In milliseconds. It next fires at its first time after this one. */
  after: number;
  /** Who added it, unless that was a seed or an import. */
  actorId: number | undefined;
}

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "run-schedule": { workflowId: number };
  }
}

export const entriesOf = (timetable: string | null | undefined): TimetableEntry[] => JSON.parse(timetable ?? "[]");

/** A schedule that the file had before keeps its entry, so that an edit neither skips nor repeats a time. */
export function timetableFor(
  schedules: Schedule[],
  former: string | null | undefined,
  added: Pick<TimetableEntry, "after" | "actorId">,
): string {
  const kept = entriesOf(former);
  const entryOf = ({ cron, timezone }: Schedule): TimetableEntry =>
    kept.find((entry) => entry.cron === cron && entry.timezone === timezone) ?? { cron, timezone, ...added };
  return JSON.stringify(schedules.map(entryOf));
}

/** Replaces the workflow's job. */
export async function wakeTimetableAt(db: Db, workflowId: number, time: string): Promise<void> {
  const lane = `schedule ${workflowId}`;
  await clearLane(db, lane);
  await enqueueJob(db, "run-schedule", { workflowId }, time, lane);
}
