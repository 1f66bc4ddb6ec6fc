import type { Db } from "../kernel/db.ts";
import type { GitObject } from "./format.ts";
import { packLooseObjects } from "./housekeeping/pack-loose.ts";
import { linksIn } from "./links.ts";
import { describeObjects, readObject, readSmallObjects, writeObject } from "./objects.ts";
import { packGone } from "./packs/chunks.ts";
import { readLastDrop } from "./packs/cruft.ts";
import { entryPages } from "./packs/entries.ts";
import { attachPack } from "./packs/repo-packs.ts";
import { stagePack } from "./packs/stage.ts";
import { contentsOf, stageObjects } from "./packs/stage-objects.ts";
import type { Pack } from "./packs/tables.ts";
import type { GitContext } from "./program/context.ts";
import { packObjects } from "./program/pack-files.ts";
import { gitVersion } from "./program/version.ts";
import { type LooseEntry, withWorkspace } from "./program/workspace.ts";
import { listGitRefs } from "./refs.ts";

// Copies objects from one repository to another: `prepareCopy` before the transaction, and `applyCopy` inside it.

export interface CopyRequest {
  from: number;
  /** Left out for a repository that does not exist yet. */
  to?: number;
  /** Objects of `from`, of any type. Nothing is copied but what they lead to. */
  tips: string[];
}

export interface ObjectCopy {
  /** Stored, but part of no repository. It is deleted after a while unless the copy is applied. */
  pack?: Pack;
  loose: GitObject[];
}

/** Up to here, rows are cheaper than a pack. */
export const fewObjects = { count: 100, bytes: 256 * 1024 };
const objectsPerLookup = 500;

/** The walk stops at whatever `to` has, since that repository then has all that lies behind it too. */
async function* missingObjects(db: Db, { from, to, tips }: CopyRequest): AsyncGenerator<LooseEntry> {
  const seen = new Set(tips);
  const pending = [...seen];
  while (pending.length > 0) {
    const batch = pending.splice(-objectsPerLookup);
    const present = to === undefined ? undefined : await describeObjects(db, to, batch);
    const missing = batch.filter((sha) => !present?.has(sha));
    const facts = await describeObjects(db, from, missing);
    for (const sha of missing) {
      const object = facts.get(sha);
      if (!object) throw packGone();
      yield { sha, type: object.type, size: object.size };
      if (object.type === "blob") continue;
      for (const link of linksIn(object.type, await readObject(db, from, sha))) {
        if (!seen.has(link.sha)) pending.push(link.sha);
        seen.add(link.sha);
      }
    }
  }
}

async function stageWithGit(context: GitContext, { from, to, tips }: CopyRequest): Promise<Pack | undefined> {
  // Git would copy loose objects as the workspace shows them, which is uncompressed.
  await packLooseObjects(context, from);
  const refs = to === undefined ? [] : await listGitRefs(context.services.store.read, to);
  const known = [...new Set(refs.map(({ sha }) => sha))];
  return withWorkspace(context, [from, to ?? from], async (workspace) => {
    const file = await packObjects(workspace, { tips, known });
    return file && stagePack(workspace, file);
  });
}

/** Gathers what `tips` lead to and `to` lacks. It works without the git program too. */
export async function prepareCopy(context: GitContext, request: CopyRequest): Promise<ObjectCopy> {
  const db = context.services.store.read;
  const lastDrop = await readLastDrop(db);
  const objects: LooseEntry[] = [];
  let [bytes, isFew] = [0, true];
  for await (const object of missingObjects(db, request)) {
    context.signal.throwIfAborted();
    objects.push(object);
    bytes += object.size;
    if (!isFew || (objects.length <= fewObjects.count && bytes <= fewObjects.bytes)) continue;
    if (await gitVersion()) return { pack: await stageWithGit(context, request), loose: [] };
    isFew = false;
  }
  if (!isFew) return { pack: { ...(await stageObjects(context, request.from, objects)), lastDrop }, loose: [] };
  const loose: GitObject[] = [];
  for await (const object of contentsOf(db, request.from, objects)) loose.push(object);
  return { loose };
}

/** The contents of the copy's blobs that have at most `maxBytes`. */
export async function* smallBlobsOf(db: Db, from: number, copy: ObjectCopy, maxBytes: number): AsyncGenerator<Buffer> {
  for (const { type, content } of copy.loose) if (type === "blob" && content.length <= maxBytes) yield content;
  if (!copy.pack) return;
  for await (const page of entryPages(db, copy.pack, ["type"], objectsPerLookup)) {
    const blobs = page.filter(({ type }) => type === "blob").map(({ sha }) => sha.toString("hex"));
    yield* (await readSmallObjects(db, from, blobs, maxBytes)).values();
  }
}

/** Call it in the transaction that points refs at the copy, for the repository that it was prepared for. */
export async function applyCopy(db: Db, repoId: number, { pack, loose }: ObjectCopy, now: string): Promise<void> {
  if (pack) await attachPack(db, repoId, pack, now);
  for (const { type, content } of loose) await writeObject(db, repoId, type, content);
}
