import type { Schemas } from "@forgeline/contract";
import { Forbidden, Invalid } from "../../../kernel/errors.ts";
import { normalizeTime } from "../../../platform/clock.ts";
import { assertWebUrl } from "../statuses/create.ts";
import type { CheckRun } from "../tables.ts";

export type RunChanges = Schemas["CheckRunChanges"];

type Progress = Pick<CheckRun, "status" | "conclusion" | "completed_at">;

function progressAfter(run: CheckRun, input: RunChanges, now: string): Progress {
  const status = input.conclusion ? "completed" : (input.status ?? run.status);
  const conclusion = status === "completed" ? (input.conclusion ?? run.conclusion) : null;
  if (!conclusion && (status === "completed" || input.completed_at)) {
    const message = "A conclusion is required with completed_at, or with the status completed.";
    throw new Invalid({ field: "conclusion", code: "missing_field", message });
  }
  const completed_at = input.completed_at ? normalizeTime(input.completed_at) : (run.completed_at ?? now);
  return { status, conclusion, completed_at: conclusion && completed_at };
}

/** The columns that the input sets. An undefined one stays as it is. */
export function columnsAfter(run: CheckRun, input: RunChanges, now: string): Partial<CheckRun> {
  const { output, details_url, external_id, actions } = input;
  if (details_url) assertWebUrl(details_url, "details_url");
  for (const { image_url } of output?.images ?? []) assertWebUrl(image_url, "image_url");
  return {
    ...progressAfter(run, input, now),
    name: input.name || run.name,
    started_at: input.started_at ? normalizeTime(input.started_at) : run.started_at,
    details_url,
    external_id,
    title: output?.title,
    summary: output?.summary,
    text: output?.text,
    images: output?.images && JSON.stringify(output.images),
    actions: actions && JSON.stringify(actions),
  };
}

/** Otherwise any job's token could make a failed job pass a required check. */
export function assertStaysLikeJob(run: CheckRun, columns: Partial<CheckRun>): void {
  const fields = ["name", "conclusion", "status", "started_at", "completed_at"] as const;
  const changed = fields.find((field) => columns[field] !== run[field]);
  if (changed) throw new Forbidden(`The ${changed} of a job's check run follows the job, and cannot be changed.`);
}
