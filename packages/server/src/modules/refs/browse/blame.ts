import { type BlameRange, blame } from "../../../git/engine/blame.ts";
import { readCommit } from "../../../git/history.ts";
import { readSmallObjects } from "../../../git/objects.ts";
import type { GitContext } from "../../../git/program/context.ts";
import { requireRecentGit } from "../../../git/program/version.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import { found, Refusal } from "../../../kernel/errors.ts";
import { timestamp } from "../../../platform/clock.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import type { Revision } from "./revision.ts";

interface CommitSummary {
  subject: string;
  author: string;
  date: string;
}

export type BlamedLines = BlameRange & CommitSummary;

const limits = { seconds: 20, bytesReadAhead: 4096, characters: 200 };

/** The wait for a turn at git counts too. */
async function blameInTime(context: GitContext, repoId: number, { sha, path }: Revision): Promise<BlameRange[]> {
  await requireRecentGit();
  const { services, signal, callerKey } = context;
  const deadline = AbortSignal.timeout(limits.seconds * 1000);
  const bounded = { services, callerKey, signal: AbortSignal.any([signal, deadline]) };
  try {
    return found(await withWorkspace(bounded, [repoId], (workspace) => blame(workspace, sha, path)));
  } catch (error) {
    if (!deadline.aborted) throw error;
    throw new Refusal(503, `The blame took longer than ${limits.seconds} seconds. Run git blame in a clone.`);
  }
}

/** The commits that last changed a file's lines, up to `lastLine`. */
export async function blameFile(
  context: GitContext,
  repoId: number,
  revision: Revision,
  lastLine: number,
): Promise<BlamedLines[]> {
  const db = context.services.store.read;
  const ranges = (await blameInTime(context, repoId, revision)).filter(({ startLine }) => startLine <= lastLine);
  const shas = [...new Set(ranges.map(({ commit }) => commit))];
  const ahead = await readSmallObjects(db, repoId, shas, limits.bytesReadAhead);
  const summaries = new Map<string, CommitSummary>();
  for (const sha of shas) {
    const { message, author } = await readCommit(db, repoId, sha, ahead);
    const subject = message.slice(0, limits.characters).replace(/\r?\n.*/s, "");
    summaries.set(sha, {
      subject,
      author: author.name.slice(0, limits.characters),
      date: timestamp(author.time * 1000),
    });
    await yieldIfDue();
  }
  return ranges.map((range) => ({ ...range, ...found(summaries.get(range.commit)) }));
}
