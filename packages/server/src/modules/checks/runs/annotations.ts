import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { Page, Paged } from "../../../platform/db/paging.ts";
import type { CheckRun } from "../tables.ts";

export type Annotation = Omit<Schemas["JobAnnotation"], "blob_href">;

const maxPerRun = 10_000;

function checked(input: Schemas["NewAnnotation"]): Annotation {
  const { path, start_line, end_line, annotation_level, message } = input;
  const { start_column = null, end_column = null, title = null, raw_details = null } = input;
  const refusal = (text: string): Invalid => new Invalid({ field: "annotations", code: "invalid", message: text });
  if (end_line < start_line) throw refusal(`The annotation of ${path}:${start_line} ends before it starts.`);
  if (end_line !== start_line && (start_column !== null || end_column !== null)) {
    throw refusal(`The annotation of ${path}:${start_line} spans several lines, so it cannot have columns.`);
  }
  return { path, start_line, end_line, start_column, end_column, annotation_level, title, message, raw_details };
}

/** Returns how many the run then has. */
export async function addAnnotations(db: Db, run: CheckRun, inputs: Schemas["NewAnnotation"][] = []): Promise<number> {
  const total = run.annotations_count + inputs.length;
  if (total > maxPerRun) {
    throw new Invalid({ field: "annotations", message: `A check run can have at most ${maxPerRun} annotations.` });
  }
  const rows = inputs.map((input) => ({ run_id: run.id, ...checked(input) }));
  if (rows.length > 0) await db.insertInto("check_annotations").values(rows).execute();
  return total;
}

/** Oldest first, after `fromLog`, which only a job has. */
export async function sliceOfAnnotations(
  db: Db,
  run: Pick<CheckRun, "id" | "annotations_count">,
  fromLog: Annotation[],
  start: number,
  end: number,
): Promise<Annotation[]> {
  const rows = fromLog.slice(start, end);
  if (run.annotations_count === 0) return rows;
  const stored = await db
    .selectFrom("check_annotations")
    .selectAll()
    .where("run_id", "=", run.id)
    .orderBy("id")
    .limit(end - start - rows.length)
    .offset(Math.max(0, start - fromLog.length))
    .execute();
  return [...rows, ...stored.map(({ id, run_id, ...annotation }) => annotation)];
}

export async function pageOfAnnotations(
  db: Db,
  run: CheckRun,
  fromLog: Annotation[],
  { number, size }: Page,
): Promise<Paged<Annotation>> {
  const rows = await sliceOfAnnotations(db, run, fromLog, (number - 1) * size, number * size);
  return { rows, total: fromLog.length + run.annotations_count };
}

/** How many annotations the logs of these check runs' jobs hold. A job that a re-run copied has its original's log. */
export async function logAnnotationCounts(db: Db, runs: { id: number }[]): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom("run_jobs")
    .innerJoin("job_logs", (join) =>
      join.on(sql<boolean>`job_logs.job_id = coalesce(run_jobs.original_id, run_jobs.id)`),
    )
    .innerJoin("stored_files", "stored_files.log_id", "job_logs.id")
    .select(["run_jobs.id", "annotations_count"])
    .where("run_jobs.id", "in", [0, ...runs.map(({ id }) => id)])
    .execute();
  return new Map(rows.map(({ id, annotations_count }) => [id, annotations_count]));
}
