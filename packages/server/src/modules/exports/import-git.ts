import { finished, pipeline } from "node:stream/promises";
import { createInflate } from "node:zlib";
import { type ObjectType, parseCommit, parseTree, treeMode } from "../../git/format.ts";
import { readObject, writeObject } from "../../git/objects.ts";
import { reachableObjects } from "../../git/reachable.ts";
import { branchRef, type GitRepo } from "../../git/refs.ts";
import { isSound } from "../../git/soundness.ts";
import type { Db } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { countRows } from "../../platform/db/paging.ts";
import { UserError } from "../../platform/user-error.ts";
import { updateRef } from "../refs/index.ts";
import type { Refs } from "./kept-commits.ts";

export const maxEntryBytes: number = 128 * 1024 * 1024;
const maxPaths = 1_000_000;
const maxDepth = 2048;

async function inflate(file: AsyncIterable<Buffer>, scratch: Buffer): Promise<Buffer> {
  let length = 0;
  const inflater = createInflate().on("data", (piece: Buffer) => {
    if (length + piece.length > scratch.length) inflater.destroy(new RangeError());
    else length += piece.copy(scratch, length);
  });
  try {
    await Promise.all([pipeline(file, inflater), finished(inflater)]);
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError(`It is not a git object of at most ${scratch.length} bytes.`);
  }
  return scratch.subarray(0, length);
}

/** One `scratch` buffer serves the whole import, so that large blobs do not pile up before garbage collection. */
export async function importObject(
  db: Db,
  repoId: number,
  sha: string,
  file: AsyncIterable<Buffer>,
  scratch: Buffer,
): Promise<void> {
  const loose = await inflate(file, scratch);
  const [header = "", name, size] = /^(blob|tree|commit|tag) (\d+)\0/.exec(loose.toString("latin1", 0, 32)) ?? [];
  const content = loose.subarray(header.length);
  if (Number(size) !== content.length) throw new UserError("It is not a git object.");
  const type = name as ObjectType;
  if ((await writeObject(db, repoId, type, content)) !== sha) throw new UserError("Its content does not match its id.");
  if (!isSound[type](content)) throw new UserError(`It is not a ${type} that git accepts.`);
}

export function parseRefs(file: Buffer): Refs {
  const lines = file
    .toString()
    .split("\n")
    .filter((line) => line !== "");
  return lines.map((line, index) => {
    const [, sha, name] = /^([0-9a-f]{40}) (refs\/.+)$/s.exec(line) ?? [];
    if (!sha || !name) throw new UserError(`Line ${index + 1} is not an id and a ref.`);
    return { name, sha };
  });
}

/** A few small trees that name each other many times can stand for more paths than could ever be listed. */
async function assertListable(db: Db, repoId: number, commit: string): Promise<void> {
  const counts = new Map<string, number>();
  async function count(tree: string, depth: number): Promise<number> {
    let paths = 0;
    for (const { mode, sha } of parseTree(await readObject(db, repoId, tree))) {
      paths += 1 + (mode === treeMode ? (counts.get(sha) ?? (await count(sha, depth + 1))) : 0);
      if (paths > maxPaths || depth > maxDepth) {
        throw new UserError(`The default branch has more than ${maxPaths} paths or ${maxDepth} levels.`);
      }
    }
    counts.set(tree, paths);
    return paths;
  }
  await count(parseCommit(await readObject(db, repoId, commit)).tree, 0);
}

/** The API would serve them, though nobody could find them. */
export const strayObjects = (): UserError => new UserError("It holds objects that no ref leads to.");

/** Call it once the repository has all its objects. A pack was checked by git, and leaves no room for loose ones. */
export async function importRefs(
  tx: WriteContext,
  repo: GitRepo,
  { refs, tips }: { refs: Refs; tips: Refs },
  isPacked: boolean,
): Promise<void> {
  const { db } = tx;
  let reached = 0;
  if (!isPacked) for await (const _ of reachableObjects(db, repo.id, tips)) reached++;
  const loose = await countRows(db.selectFrom("git_objects").where("repo_id", "=", repo.id));
  if (loose > reached) throw isPacked ? new UserError("It holds other objects beside its pack.") : strayObjects();
  for (const { name, sha } of refs) {
    if (name === branchRef(repo.default_branch)) await assertListable(db, repo.id, sha);
    await updateRef(tx, repo, { name, to: sha, from: null });
  }
}
