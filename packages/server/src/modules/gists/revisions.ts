import { compareTrees } from "../../git/changes.ts";
import { diffWithoutGit } from "../../git/diffs/without-git.ts";
import { type GitObject, typeOfMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { schedulePrune } from "../../git/housekeeping/schedule.ts";
import { describeObjects, writeObject } from "../../git/objects.ts";
import { branchRef, type RefTarget, swapRef } from "../../git/refs.ts";
import { treeReader } from "../../git/trees.ts";
import { batches, type Db, nameKey } from "../../kernel/db.ts";
import { Invalid, Stale } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { timestamp } from "../../platform/clock.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { accountsByAddress } from "../accounts/index.ts";
import { type FileList, fileLimits, gistBranch, listFiles } from "./files.ts";
import { findRevision } from "./queries.ts";
import type { Gist, Revision } from "./tables.ts";

// A gist's branch moves in two steps, by the API and by a push alike: `prepareRevisions` checks and counts before the
// transaction, and `applyRevisions` stores the result inside it.

const limits = { kept: 10_000, atOnce: 1000, comparedFiles: 20_000, comparedBytes: 256 * 2 ** 20, addressLength: 254 };

/** `head` is empty for a gist that has no revision yet. */
export type Base = Pick<Gist, "id" | "repo_id" | "head">;

export interface NewRevisions {
  from: string;
  to: string;
  /** The newest revision that stays. */
  upon: Revision | undefined;
  /** Oldest first. */
  added: Omit<Revision, "gist_id" | "position">[];
  files: FileList;
  /** Those that are not stored yet, children first. */
  objects: GitObject[];
}

export const refusedFiles = (message: string): Invalid =>
  new Invalid({ field: "files", code: "invalid", message }, message);

const tooMuch = (): Invalid => refusedFiles("This changes too much of a gist at once. Push fewer commits at a time.");

export function assertFileCount(count: number): void {
  if (count === 0) throw refusedFiles("A gist needs at least one file.");
  if (count > fileLimits.stored) throw refusedFiles(`A gist can have at most ${fileLimits.stored} files.`);
}

export function assertFileName(name: string): void {
  if (Buffer.byteLength(name) > fileLimits.nameBytes)
    throw refusedFiles(`The name "${name.slice(0, 40)}…" is longer than ${fileLimits.nameBytes} bytes.`);
  if (name.includes("/")) throw refusedFiles(`A gist cannot have folders, as in "${name}".`);
}

async function assertOnlyFiles(db: Db, repoId: number, commit: string): Promise<void> {
  const entries = await treeReader(db, repoId)((await readCommit(db, repoId, commit)).tree);
  assertFileCount(entries.length);
  for (const { name, rawName, mode } of entries) {
    assertFileName(typeOfMode(mode) === "blob" ? name : `${name}/`);
    if (rawName !== undefined) throw refusedFiles(`The name "${name}" is not UTF-8.`);
  }
}

/** Counts the lines that one tree changes in another, within one budget for all calls. */
function lineCounter(
  db: Db,
  repoId: number,
): (from: string | undefined, to: string) => Promise<Pick<Revision, "additions" | "deletions">> {
  const left = { files: limits.comparedFiles, bytes: limits.comparedBytes };
  return async (from, to) => {
    if (left.bytes < 0) throw tooMuch();
    const { changes, truncated } = await compareTrees(treeReader(db, repoId), from, to, left.files);
    if (truncated) throw tooMuch();
    const sides = changes.flatMap(({ before, after }) => [before?.sha ?? [], after?.sha ?? []].flat());
    for (const { size } of (await describeObjects(db, repoId, [to, ...sides])).values())
      left.bytes -= Math.min(size, fileLimits.bytesEach);
    left.files -= changes.length;
    const diffs = await diffWithoutGit(db, repoId, changes, changes.length);
    const sum = (key: "additions" | "deletions"): number => diffs.reduce((total, diff) => total + diff[key], 0);
    return { additions: sum("additions"), deletions: sum("deletions") };
  };
}

/** `db` must show the objects that the commit `to` leads to, as `withQuarantine` does. */
export async function prepareRevisions(db: Db, base: Base, to: string, signal?: AbortSignal): Promise<NewRevisions> {
  const repoId = base.repo_id;
  await assertOnlyFiles(db, repoId, to);

  const line: { sha: string; tree: string; address: string; time: number }[] = [];
  let upon: Revision | undefined;
  for (let sha: string | undefined = to; sha; ) {
    upon = await findRevision(db, base.id, sha);
    if (upon) break;
    if (line.length === limits.atOnce) throw tooMuch();
    await yieldIfDue();
    const { tree, author, committer, parents } = await readCommit(db, repoId, sha);
    line.unshift({ sha, tree, address: author.email.slice(0, limits.addressLength), time: committer.time });
    sha = parents[0];
  }

  const addresses = line.map(({ address }) => address);
  const [authors, countLines] = [await accountsByAddress(db, addresses), lineCounter(db, repoId)];
  const added: NewRevisions["added"] = [];
  let before = upon && (await readCommit(db, repoId, upon.sha)).tree;
  for (const { sha, tree, address, time } of line) {
    signal?.throwIfAborted();
    const author_id = authors.get(nameKey(address))?.id ?? null;
    added.push({ sha, author_id, committed_at: timestamp(time * 1000), ...(await countLines(before, tree)) });
    before = tree;
  }
  return { from: base.head, to, upon, added, files: await listFiles(db, repoId, to), objects: [] };
}

const targetAt = (sha: string): RefTarget | null => (sha ? { sha, type: "commit", tag_sha: null } : null);

export const moveBranch = (db: Db, repoId: number, from: string, to: string): Promise<void> =>
  swapRef(db, repoId, branchRef(gistBranch), { before: targetAt(from), after: targetAt(to) });

export async function applyRevisions({ db, now }: WriteContext, gist: Base, next: NewRevisions): Promise<Gist> {
  const { from, to, upon, added, files, objects } = next;
  if (gist.head !== from) throw new Stale("The gist has changed since it was read; fetch first");
  for (const { type, content } of objects) await writeObject(db, gist.repo_id, type, content);
  await moveBranch(db, gist.repo_id, from, to);

  const last = upon?.position ?? 0;
  const remove = db.deleteFrom("gist_revisions").where("gist_id", "=", gist.id);
  if (from && upon?.sha !== from) {
    await remove.where("position", ">", last).execute();
    await schedulePrune(db, gist.repo_id, now);
  }
  const rows = added.map((revision, index) => ({
    ...revision,
    gist_id: gist.id,
    position: last + 1 + index,
    // The author may have been deleted since.
    author_id: db
      .selectFrom("accounts")
      .select("id")
      .where("id", "=", revision.author_id ?? 0),
  }));
  for (const batch of batches(rows, 100)) await db.insertInto("gist_revisions").values(batch).execute();
  await remove.where("position", "<=", last + added.length - limits.kept).execute();

  const changes = { head: to, files: JSON.stringify(files), pushed_at: now, updated_at: now };
  return db.updateTable("gists").set(changes).where("id", "=", gist.id).returningAll().executeTakeFirstOrThrow();
}

/** Gives an imported gist its history, and keeps its times. Its objects must be stored. */
export async function restoreRevisions(tx: WriteContext, gist: Gist, added: NewRevisions["added"]): Promise<void> {
  const { id, repo_id, pushed_at, updated_at } = gist;
  const to = added.at(-1)?.sha ?? "";
  await assertOnlyFiles(tx.db, repo_id, to);
  const files = await listFiles(tx.db, repo_id, to);
  await applyRevisions(tx, gist, { from: "", to, upon: undefined, added, files, objects: [] });
  await tx.db.updateTable("gists").set({ pushed_at, updated_at }).where("id", "=", id).execute();
}
