import { constants, inflateSync } from "node:zlib";
import type { Db } from "../../domain/db.ts";
import { type ObjectType, parseCommit, parseTree, treeMode } from "../../domain/git/format.ts";
import { readObject, writeObject } from "../../domain/git/objects.ts";
import { reachableObjects, tagChain } from "../../domain/git/reachable.ts";
import { branchRef, type GitRepo, updateRef } from "../../domain/git/refs.ts";
import { isSound } from "../../domain/git/soundness.ts";
import { UserError } from "../../platform/user-error.ts";

export const maxEntryBytes: number = 128 * 1024 * 1024;
const maxPaths = 1_000_000;
const maxDepth = 2048;

function inflate(file: Buffer): Buffer {
  try {
    // Into one chunk of the size that the header gives, because joining chunks would hold a large blob twice.
    const start = inflateSync(file.subarray(0, 512), { finishFlush: constants.Z_SYNC_FLUSH });
    const size = Number(/^\w+ (\d+)\0/.exec(start.toString("latin1", 0, 32))?.[1] ?? 16_384);
    return inflateSync(file, { maxOutputLength: maxEntryBytes, chunkSize: Math.min(size, maxEntryBytes) + 64 });
  } catch {
    throw new UserError(`It is not a git object of at most ${maxEntryBytes} bytes.`);
  }
}

export async function importObject(db: Db, repoId: number, sha: string, file: Buffer): Promise<void> {
  const loose = inflate(file);
  const [header = "", name, size] = /^(blob|tree|commit|tag) (\d+)\0/.exec(loose.toString("latin1", 0, 32)) ?? [];
  const content = loose.subarray(header.length);
  if (Number(size) !== content.length) throw new UserError("It is not a git object.");
  const type = name as ObjectType;
  if ((await writeObject(db, repoId, type, content)) !== sha) throw new UserError("Its content does not match its id.");
  if (!isSound[type](content)) throw new UserError(`It is not a ${type} that git accepts.`);
}

export function parseRefs(file: Buffer): { name: string; sha: string }[] {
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

/** Call it once the repository has all its objects. */
export async function importRefs(
  db: Db,
  repo: GitRepo,
  refs: { name: string; sha: string }[],
  now: string,
): Promise<void> {
  let reached = 0;
  for await (const _ of reachableObjects(db, repo.id, refs)) reached++;
  const { held } = await db
    .selectFrom("git_objects")
    .select((eb) => eb.fn.countAll<number>().as("held"))
    .where("repo_id", "=", repo.id)
    .executeTakeFirstOrThrow();
  // Their links are unchecked, yet the API would serve them.
  if (Number(held) > reached) throw new UserError("It holds objects that no ref leads to.");
  for (const { name, sha } of refs) {
    if (name === branchRef(repo.default_branch)) await assertListable(db, repo.id, sha);
    const to = (await tagChain(db, repo.id, sha)).at(-1)?.sha ?? sha;
    await updateRef(db, repo, { name, to, tag: to === sha ? null : sha, from: null }, now);
  }
}
