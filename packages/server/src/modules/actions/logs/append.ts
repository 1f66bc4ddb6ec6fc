import type { Db } from "../../../kernel/db.ts";
import { Conflict, Invalid, Refusal } from "../../../kernel/errors.ts";
import type { Services } from "../../../kernel/services.ts";
import { appendToFile, fileOf } from "../../../kernel/stored-files.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import type { JobStep, RunJob } from "../runs/tables.ts";
import { bytesSearched, countAfter } from "./annotations.ts";
import { addMaskValuesIn, mask, masksFor, maskUnfinished, straddles, withoutAddMaskLines } from "./masking.ts";
import { decryptMaskState, encryptMaskState, findLog, openLog } from "./store.ts";
import type { JobLog } from "./tables.ts";

// Every append scans the unfinished line and the masks again, so both are limited.
const longestUnfinishedLine = 2 ** 20;
const addedLimits = { masks: 2000, characters: 2 ** 20 };

function stepOf(job: RunJob, asked: number | undefined): number {
  const steps: JobStep[] = JSON.parse(job.steps);
  if (asked === undefined) return steps.findLast(({ status }) => status === "in_progress")?.number ?? 0;
  if (steps.some(({ number }) => number === asked)) return asked;
  throw new Invalid({ field: "step", code: "invalid", message: `The job has no step ${asked}.` });
}

function assertFewMasks(masks: string[]): string[] {
  const characters = masks.reduce((sum, { length }) => sum + length, 0);
  if (masks.length <= addedLimits.masks && characters <= addedLimits.characters) return masks;
  const message = `A job can add at most ${addedLimits.masks} masks, of ${addedLimits.characters} characters in all.`;
  throw new Invalid({ field: "body", message });
}

async function withAddedMasks(added: string[], lines: string): Promise<string[]> {
  // Each value makes at least one mask of its own length, so the limits hold for the values too.
  const values = assertFewMasks(await addMaskValuesIn(lines, addedLimits.masks));
  return assertFewMasks([...new Set([...added, ...masksFor(values)])]);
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

/** What one append does to a log. */
export interface Addition {
  log: JobLog;
  step: number;
  /** Both masked: the previous step's unfinished line, if this append ends it, and this append's finished lines. */
  ended: string;
  lines: string;
  withheld: Buffer;
  annotations: number;
}

async function additionTo(log: JobLog, job: RunJob, input: LogText, masterKey: MasterKey): Promise<Addition> {
  const [step, body] = [stepOf(job, input.step), input.text];
  const withheld = decryptMaskState(masterKey, log);
  if (input.sequence !== undefined && input.sequence <= (withheld.sequence ?? 0)) {
    return { log, step: log.step, ended: "", lines: "", withheld: log.withheld, annotations: log.annotations_count };
  }
  const known = [...withheld.masks, ...withheld.added];

  // A new step begins a new line, unless that would cut a secret in two.
  const endsLine = withheld.line !== "" && step !== log.step && !(await straddles(withheld.line, body, known));
  const ended = endsLine ? withheld.line : "";
  const text = endsLine ? body : withheld.line + body;
  const cut = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
  const [lines, line] = [text.slice(0, cut), text.slice(cut)];
  if (line.length > longestUnfinishedLine) {
    const message = `A line that is not finished can have at most ${longestUnfinishedLine} characters.`;
    throw new Invalid({ field: "body", message });
  }

  const added = await withAddedMasks(withheld.added, `${ended}\n${lines}`);
  return {
    log,
    step,
    ended: endsLine ? `${await maskUnfinished(ended, known)}\n` : "",
    lines: withoutAddMaskLines(await mask(lines, [...withheld.masks, ...added])),
    withheld: encryptMaskState(masterKey, { ...withheld, added, line, sequence: input.sequence ?? withheld.sequence }),
    annotations: countAfter(log.annotations_count, withheld.line, endsLine ? `${ended}\n${text}` : text),
  };
}

export interface LogText {
  /** Without it, the text belongs to the step in progress. */
  step?: number | undefined;
  text: string;
  /** Text whose number is not above the last one has been taken already. */
  sequence?: number | undefined;
}

/** Masking can take long, so call this before the transaction. */
export async function prepareAddition(
  db: Db,
  masterKey: MasterKey,
  job: RunJob,
  input: LogText,
): Promise<Addition | undefined> {
  const log = await findLog(db, job);
  return log && additionTo(log, job, input, masterKey);
}

export async function appendToLog(
  { db, now }: WriteContext,
  { masterKey, settings }: Pick<Services, "masterKey" | "settings">,
  job: RunJob,
  input: LogText,
  prepared?: Addition,
): Promise<void> {
  const log = await openLog(db, masterKey, job, now);
  // Another replica may have added to the log since `prepareAddition`.
  const { step, ended, lines, withheld, annotations } = prepared?.log.withheld.equals(log.withheld)
    ? prepared
    : await additionTo(log, job, input, masterKey);
  const isSearched =
    annotations !== log.annotations_count && ((await fileOf(db, "log_id", log.id))?.size ?? 0) <= bytesSearched;
  await addText(db, log, log.step, ended, settings.max_upload_bytes);
  await addText(db, log, step, lines, settings.max_upload_bytes);
  await db
    .updateTable("job_logs")
    .set({ step, withheld, annotations_count: isSearched ? annotations : undefined })
    .where("id", "=", log.id)
    .execute();
}
