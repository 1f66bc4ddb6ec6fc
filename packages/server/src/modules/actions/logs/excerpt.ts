import { buffer } from "node:stream/consumers";
import type { CommonContext } from "../../../kernel/http/handler.ts";
import { readLogs, type Section, selectLogs } from "./reading.ts";

const limits = { bytes: 400_000, sections: 400 };

export interface StepLog {
  text: string;
  /** Earlier text of the step is left out. */
  isCut: boolean;
}

export interface LogExcerpt {
  /** By the step's number. 0 is for text that belongs to no step. */
  steps: Map<number, StepLog>;
  /** Pass it as `after` to get only what has come since. */
  end: number;
}

interface Part {
  section: Section;
  skip: number;
}

const sizeOf = (parts: Part[]): number => parts.reduce((sum, { section, skip }) => sum + section.size - skip, 0);

async function endOfStep(parts: Part[], bytes: number, maxSections: number): Promise<StepLog> {
  const chunks: Buffer[] = [];
  let left = bytes;
  for (const { section, skip } of parts.slice(-maxSections).reverse()) {
    if (left <= 0) break;
    const chunk = await buffer(section.read(Math.max(skip, section.size - left)));
    chunks.unshift(chunk.subarray(-left));
    left -= chunk.length;
  }
  const isCut = left < 0 || sizeOf(parts) > bytes || chunks.length < parts.length;
  const text = Buffer.concat(chunks).toString();
  // A cut may fall inside a line.
  const secondLine = text.indexOf("\n") + 1;
  return { text: isCut && secondLine < text.length ? text.slice(secondLine) : text, isCut };
}

/** The end of each step's log, where a failure shows. Undefined if the job has no log, or it has expired. */
export async function excerptOfLog(
  { db, services, now }: Pick<CommonContext, "db" | "services" | "now">,
  jobId: number,
  after = 0,
): Promise<LogExcerpt | undefined> {
  const [log] = await readLogs(db, services.masterKey, selectLogs(db).where("run_jobs.id", "=", jobId), now);
  if (!log) return undefined;
  const parts = new Map<number, Part[]>();
  let end = 0;
  for (const section of log.sections) {
    const skip = Math.max(0, after - end);
    end += section.size;
    if (end <= after && section.size > 0) continue;
    const own = parts.get(section.step) ?? [];
    own.push({ section, skip });
    parts.set(section.step, own);
  }
  // Short steps come first, and leave the rest of their share to the long ones.
  const byStep = [...parts].sort(([, a], [, b]) => sizeOf(a) - sizeOf(b));
  const steps = new Map<number, StepLog>();
  let left = limits.bytes;
  for (const [step, own] of byStep) {
    const share = Math.floor(left / (byStep.length - steps.size));
    steps.set(step, await endOfStep(own, share, Math.ceil(limits.sections / byStep.length)));
    left -= Math.min(share, sizeOf(own));
  }
  return { steps, end };
}
