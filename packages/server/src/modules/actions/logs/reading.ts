import type { Db } from "../../../kernel/db.ts";
import { readFile, type StoredFile } from "../../../kernel/stored-files.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import { inOpenRepo } from "../../repos/index.ts";
import type { Run } from "../runs/tables.ts";
import { maskUnfinished } from "./masking.ts";
import { decryptMaskState } from "./store.ts";

/** Jobs with their logs. A job that a re-run copied has the log of its original. */
export const selectLogs = (db: Db) =>
  db
    .selectFrom("run_jobs")
    .innerJoin("job_logs", (join) =>
      join.on((eb) => eb("job_logs.job_id", "=", eb.fn.coalesce("run_jobs.original_id", "run_jobs.id"))),
    )
    .where(inOpenRepo("run_jobs"));

export type LogQuery = ReturnType<typeof selectLogs>;

export const logsOfAttempt = (db: Db, run: Pick<Run, "id" | "attempt">): LogQuery =>
  selectLogs(db).where("run_jobs.run_id", "=", run.id).where("run_jobs.attempt", "=", run.attempt);

export interface Section {
  /** 0 for text that belongs to no step. */
  step: number;
  /** In bytes. The unfinished line that ends a log counts as none. */
  size: number;
  /** Leaves out the first `skip` bytes. */
  read(skip?: number): AsyncIterable<Buffer>;
}

export interface ReadableLog {
  name: string;
  steps: string;
  sections: Section[];
}

function storedSections(db: Db, file: StoredFile, starts: { position: number; step: number }[]): Section[] {
  return starts
    .filter(({ position }) => position < file.size)
    .map(({ position, step }, index, all) => ({
      step,
      size: (all[index + 1]?.position ?? file.size) - position,
      read: (skip = 0) => readFile(db, file, position + skip, all[index + 1]?.position),
    }));
}

/** The logs that have not expired, as they stand now, in the order of their jobs. */
export async function readLogs(db: Db, key: MasterKey, query: LogQuery, now: string): Promise<ReadableLog[]> {
  const logs = await query
    .innerJoin("stored_files", "stored_files.log_id", "job_logs.id")
    .select(["job_logs.id", "job_logs.step", "withheld", "name", "steps", "status"])
    .select(["stored_files.id as file_id", "size"])
    .where("expires_at", ">", now)
    .orderBy("run_jobs.id")
    .execute();
  const starts = await db
    .selectFrom("log_sections")
    .selectAll()
    .where("log_id", "in", query.select("job_logs.id"))
    .orderBy("log_id")
    .orderBy("position")
    .execute();
  return logs.map((log) => {
    const own = starts.filter(({ log_id }) => log_id === log.id);
    const sections = storedSections(db, { id: log.file_id, size: log.size }, own);
    if (log.status === "completed" && decryptMaskState(key, log).line !== "") {
      sections.push({
        step: log.step,
        size: 0,
        async *read() {
          const known = decryptMaskState(key, log);
          yield Buffer.from(await maskUnfinished(known.line, [...known.masks, ...known.added]));
        },
      });
    }
    return { name: log.name, steps: log.steps, sections };
  });
}

export async function* textOf(sections: Section[]): AsyncGenerator<Buffer> {
  for (const section of sections) yield* section.read();
}
