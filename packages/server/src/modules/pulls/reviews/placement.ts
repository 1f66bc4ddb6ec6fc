import { type PatchLine, patchLines } from "../../../git/diffs/positions.ts";
import { diffWithoutGit } from "../../../git/diffs/without-git.ts";
import type { GitContext } from "../../../git/program/context.ts";
import type { Db } from "../../../kernel/db.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { diffOfPull } from "../sync/compare.ts";
import type { Pull } from "../tables.ts";
import { type FilePatch, patchesOf } from "./file-patch.ts";
import { diffKeyOf } from "./placement-queue.ts";
import type { Anchor, Placement, Side } from "./tables.ts";

// A thread is always placed from its anchor, and not from where it last stood. So the result does not depend on
// which pushes the job saw, and a thread comes back with its lines.

/** The lines of the patch between two versions of a file. Undefined if they cannot be compared. */
async function editsBetween(db: Db, repoId: number, from: string, to: string): Promise<PatchLine[] | undefined> {
  const version = { path: "", mode: "100644" };
  const change = { path: "", before: { ...version, sha: from }, after: { ...version, sha: to } };
  const [diff] = await diffWithoutGit(db, repoId, [change], 1);
  return diff?.patch === undefined ? undefined : patchLines(diff.patch);
}

/** Where the lines `first` to `last` start after the edits. Undefined if any of them changed, or they were parted. */
function follow(edits: PatchLine[], first: number, last: number): number | undefined {
  let shift = 0;
  let previous = 0;
  for (const { before, after } of edits) {
    if (before !== null && before > last) break;
    if (before === null ? previous >= first && previous < last : after === null && before >= first) return undefined;
    if (before !== null && after !== null) shift = after - before;
    previous = before ?? previous;
  }
  return first + shift;
}

type Position = Pick<Placement, "position" | "line" | "start_line">;
const outdated: Position = { position: null, line: null, start_line: null };

/** Finds threads their places in the pull request's diff. Beyond that diff, which is usually cached, it runs no git. */
export async function placerFor(
  context: GitContext,
  pull: Pull,
): Promise<(thread: Anchor & Partial<Placement>) => Promise<Placement>> {
  const db = context.services.store.read;
  const patches = patchesOf(await diffOfPull(context, pull.repo_id, pull));
  // Threads come in runs on one file, so it is enough to remember the last comparison of each side.
  const compared: { [Name in Side]?: { key: string; edits: PatchLine[] | undefined } } = {};

  async function moved(
    anchor: Anchor,
    patch: FilePatch,
    side: Side,
    first: number,
    last = first,
  ): Promise<number | undefined> {
    const [from, to] = [side === "LEFT" ? anchor.left_blob : anchor.right_blob, patch.blobs[side]];
    if (from === to) return first;
    if (!from || !to) return undefined;
    if (compared[side]?.key !== from + to)
      compared[side] = { key: from + to, edits: await editsBetween(db, pull.repo_id, from, to) };
    const { edits } = compared[side];
    return edits && follow(edits, first, last);
  }

  async function positionOf(anchor: Anchor): Promise<Position | undefined> {
    const { side, start_side, original_line, original_start_line: start } = anchor;
    const patch = patches(anchor.path);
    if (!patch) return undefined;
    if (anchor.subject_type === "file") return { position: 1, line: 1, start_line: null };
    const line = await moved(anchor, patch, side, original_line);
    const last = line && patch.atLine(side, line);
    if (!last) return undefined;
    if (start === null || start_side === null) return { position: last.position, line, start_line: null };
    const start_line = await moved(anchor, patch, start_side, start, start_side === side ? original_line : start);
    return start_line && patch.atLine(start_side, start_line)
      ? { position: last.position, line, start_line }
      : undefined;
  }

  return async (thread) => {
    await yieldIfDue();
    const position = await positionOf(thread);
    const commit_sha = position ? pull.head_sha : (thread.commit_sha ?? thread.original_commit_sha);
    return { ...(position ?? outdated), commit_sha, placed_for: diffKeyOf(pull) };
  };
}
