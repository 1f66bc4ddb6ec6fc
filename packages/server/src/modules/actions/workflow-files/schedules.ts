import { Cron } from "croner";
import { asList, asMap, type Schedule, WorkflowFileError } from "./model.ts";
import type { Source } from "./yaml-source.ts";

const maxSchedules = 100;

/** `sloppyRanges` allows `20/15`, as GitHub does. */
const patternOf = ({ cron, timezone }: Schedule): Cron => new Cron(cron, { timezone, sloppyRanges: true });

/** In milliseconds. Infinity for a day that never comes, such as 30 February. */
export const nextTimeOf = (schedule: Schedule, after: number): number =>
  patternOf(schedule).nextRun(new Date(after))?.getTime() ?? Infinity;

function check(attempt: () => unknown, fault: string, line: number): void {
  try {
    attempt();
  } catch {
    throw new WorkflowFileError(fault, line);
  }
}

/** The file has passed the schema. An entry that is repeated counts once. */
export function readSchedules({ value, lineOf }: Source): Schedule[] {
  const entries = asList(asMap(asMap(value).on).schedule).map(asMap);
  if (entries.length > maxSchedules)
    throw new WorkflowFileError(`A workflow may have at most ${maxSchedules} schedules.`, lineOf("on", "schedule"));
  const schedules = entries.map((entry, index) => {
    const [cron, timezone] = [String(entry.cron), String(entry.timezone ?? "UTC")];
    const at = (key: string): number => lineOf("on", "schedule", index, key);
    const unknownZone = `"${timezone}" is not a time zone, such as Europe/Paris.`;
    check(() => new Intl.DateTimeFormat("en", { timeZone: timezone }), unknownZone, at("timezone"));
    check(() => patternOf({ cron, timezone }), `"${cron}" is not a valid cron expression.`, at("cron"));
    return [`${timezone} ${cron}`, { cron, timezone }] as const;
  });
  return [...new Map(schedules).values()];
}
