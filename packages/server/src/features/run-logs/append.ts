import type { Db } from "../../domain/db.ts";
import { Conflict, Invalid, Refusal } from "../../domain/errors.ts";
import { announcedIn, mask, masksFor, maskUnfinished, straddles } from "../../domain/job-logs/masking.ts";
import { type JobLog, openLog, withheldIn, withhold } from "../../domain/job-logs/store.ts";
import { heldJob } from "../../domain/runs/held-job.ts";
import type { JobStep, RunJob } from "../../domain/runs/tables.ts";
import { appendToFile, fileOf } from "../../domain/stored-files.ts";
import type { Handler } from "../../http/handler.ts";

// Both are gone through again by every append.
const longestUnfinishedLine = 2 ** 20;
const addedLimits = { masks: 2000, characters: 2 ** 20 };

function stepOf(job: RunJob, asked: number | undefined): number {
  const steps: JobStep[] = JSON.parse(job.steps);
  if (asked === undefined) return steps.findLast(({ status }) => status === "in_progress")?.number ?? 0;
  if (steps.some(({ number }) => number === asked)) return asked;
  throw new Invalid({ field: "step", code: "invalid", message: `The job has no step ${asked}.` });
}

function withAnnounced(added: string[], lines: string): string[] {
  const all = [...new Set([...added, ...masksFor([...new Set(announcedIn(lines))])])];
  if (all.length <= addedLimits.masks && all.join("").length <= addedLimits.characters) return all;
  const message = `A job can add at most ${addedLimits.masks} masks, of ${addedLimits.characters} characters in all.`;
  throw new Invalid({ field: "body", message });
}

async function addText(db: Db, log: JobLog, step: number, text: string, limit: number): Promise<void> {
  if (text === "") return;
  const file = await fileOf(db, "log_id", log.id);
  if (!file) throw new Conflict("The job's log has expired");
  const content = Buffer.from(text);
  if (file.size + content.length > limit) {
    throw new Refusal(413, `The job's log would be larger than the limit of ${limit} bytes`);
  }
  const sections = db.selectFrom("log_sections").select("step").where("log_id", "=", log.id);
  const last = await sections.orderBy("position", "desc").limit(1).executeTakeFirst();
  if (last?.step !== step) {
    await db.insertInto("log_sections").values({ log_id: log.id, position: file.size, step }).execute();
  }
  await appendToFile(db, file, content);
}

export const appendJobLog: Handler<"appendJobLog"> = async ({ db, viewer, params, query, body, services, now }) => {
  const { masterKey, settings } = services;
  const job = await heldJob(db, viewer.runner, params.job_id);
  const step = stepOf(job, query.step);
  const log = await openLog(db, masterKey, job, now);
  const withheld = withheldIn(masterKey, log);
  const known = [...withheld.masks, ...withheld.added];

  // A new step begins a new line, unless that would cut a secret in two.
  const endsLine = withheld.line !== "" && step !== log.step && !straddles(withheld.line, body, known);
  const ended = endsLine ? withheld.line : "";
  const text = endsLine ? body : withheld.line + body;
  const cut = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
  const [lines, line] = [text.slice(0, cut), text.slice(cut)];
  if (line.length > longestUnfinishedLine) {
    const message = `A line that is not finished can have at most ${longestUnfinishedLine} characters.`;
    throw new Invalid({ field: "body", message });
  }

  const added = withAnnounced(withheld.added, `${ended}\n${lines}`);
  if (endsLine) await addText(db, log, log.step, `${maskUnfinished(ended, known)}\n`, settings.max_upload_bytes);
  await addText(db, log, step, mask(lines, [...withheld.masks, ...added]), settings.max_upload_bytes);
  const changes = { step, withheld: withhold(masterKey, { ...withheld, added, line }) };
  await db.updateTable("job_logs").set(changes).where("id", "=", log.id).execute();
  return { status: 204 };
};
