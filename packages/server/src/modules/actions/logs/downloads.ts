import type { DownloadKind } from "../../../kernel/http/downloads.ts";
import { writeZip, type ZipEntry } from "../../../platform/files/zip.ts";
import type { JobStep } from "../runs/tables.ts";
import { logsOfAttempt, type ReadableLog, readLogs, selectLogs, textOf } from "./reading.ts";

export const jobLogs: DownloadKind = {
  noun: "log",
  folder: "/downloads/job-logs",
  extension: ".txt",
  contentType: "text/plain; charset=utf-8",
  async open(id, { db, services, now }) {
    const [log] = await readLogs(db, services.masterKey, selectLogs(db).where("run_jobs.id", "=", Number(id)), now);
    return log && { filename: `job_${id}.txt`, chunks: textOf(log.sections) };
  },
};

/** Clients find a job's files by shortening its name in the same way. */
function fileName(name: string): string {
  const short = name.replace(/[/:]/g, "").slice(0, 90).trim();
  return /^\.*$/.test(short) ? "_" : short.replace(/[\\\p{Cc}]/gu, "_");
}

function entriesOf({ steps, sections }: ReadableLog, index: number, name: string): ZipEntry[] {
  const whole = { path: `${index}_${name}.txt`, content: () => textOf(sections) };
  // A client that finds any step's file reads only those, and would miss text that belongs to no step.
  if (sections.some(({ step }) => step === 0)) return [whole];
  const parts = (JSON.parse(steps) as JobStep[]).flatMap((step) => {
    const own = sections.filter((section) => section.step === step.number);
    const path = `${name}/${step.number}_${fileName(step.name)}.txt`;
    return own.length === 0 ? [] : { path, content: () => textOf(own) };
  });
  return [whole, ...parts];
}

function layOut(logs: ReadableLog[]): ZipEntry[] {
  const taken = new Set<string>();
  return logs.flatMap((log, index) => {
    let name = fileName(log.name);
    for (let copy = 1; taken.has(name); copy++) name = `${fileName(log.name)} (${copy})`;
    taken.add(name);
    return entriesOf(log, index, name);
  });
}

/** Named `{run id}-{attempt}`. */
export const runLogs: DownloadKind = {
  noun: "log archive",
  folder: "/downloads/run-logs",
  extension: ".zip",
  contentType: "application/zip",
  async open(name, { db, services, now }) {
    const [id = 0, attempt = 0] = name.split("-").map(Number);
    const logs = await readLogs(db, services.masterKey, logsOfAttempt(db, { id, attempt }), now);
    return logs.length === 0
      ? undefined
      : { filename: `logs_${id}.zip`, chunks: writeZip(layOut(logs), new Date(now)) };
  },
};
