import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Db } from "../../kernel/db.ts";
import type { GitObject } from "../format.ts";
import { type ObjectFacts, readObject, readSmallObjects } from "../objects.ts";
import { packGone, streamPack } from "../packs/chunks.ts";
import { readLastDrop } from "../packs/cruft.ts";
import { entryPages } from "../packs/entries.ts";
import { encodeIndex } from "../packs/index-file.ts";
import { listPacks } from "../packs/repo-packs.ts";
import type { Pack } from "../packs/tables.ts";
import { writePackFiles } from "../packs/write.ts";
import type { GitContext } from "./context.ts";
import { providePack } from "./pack-cache.ts";
import type { GitFolder } from "./run.ts";
import { scratchFolder } from "./scratch.ts";
import { abandoned } from "./turns.ts";
import { requireGit } from "./version.ts";

/** A throw-away bare repository with the objects of some repositories, and no refs. */
export interface Workspace extends GitFolder, GitContext {
  /** As `readLastDrop` gave it, before any object was added. */
  lastDrop: number;
  close(): Promise<void>;
}

/** Without an extension. */
export const packPath = ({ folder }: GitFolder, name: string): string =>
  join(folder, "objects", "pack", `pack-${name}`);

export const cacheBytesOf = ({ services }: GitContext): number => services.settings.git_cache_megabytes * 2 ** 20;

/** Shows git a stored pack. */
export async function addPack(workspace: Workspace, pack: Pack): Promise<void> {
  const [db, path] = [workspace.services.store.read, packPath(workspace, pack.name)];
  if (existsSync(`${path}.idx`)) return;
  await providePack(path, cacheBytesOf(workspace), async () => {
    await writeFile(`${path}.pack`, streamPack(db, pack));
    if ((await stat(`${path}.pack`)).size !== pack.size) throw packGone();
    const entries = entryPages(db, pack, ["position", "crc"]);
    await writeFile(`${path}.idx`, await encodeIndex(pack.name, pack.object_count, entries));
  });
}

export type LooseEntry = ObjectFacts & { sha: string };

const rowsPerPage = 5000;

/** In the order of their ids. */
export async function listLooseObjects(db: Db, repoId: number): Promise<LooseEntry[]> {
  const rows = db.selectFrom("git_objects").select(["sha", "type", "size"]).where("repo_id", "=", repoId);
  const entries: LooseEntry[] = [];
  for (let last: string | undefined = ""; last !== undefined; ) {
    const page: LooseEntry[] = await rows.where("sha", ">", last).orderBy("sha").limit(rowsPerPage).execute();
    entries.push(...page);
    last = page[rowsPerPage - 1]?.sha;
  }
  return entries;
}

const looseBatch = { objects: 200, bytesEach: 32 * 1024 };

async function addLooseObjects(workspace: Workspace, repoId: number): Promise<void> {
  const db = workspace.services.store.read;
  const entries = await listLooseObjects(db, repoId);
  if (entries.length === 0) return;
  async function* objects(): AsyncGenerator<GitObject & { sha: string }> {
    for (let start = 0; start < entries.length; start += looseBatch.objects) {
      const batch = entries.slice(start, start + looseBatch.objects);
      const shas = batch.map(({ sha }) => sha);
      const small = await readSmallObjects(db, repoId, shas, looseBatch.bytesEach);
      for (const { sha, type } of batch)
        yield { sha, type, content: small.get(sha) ?? (await readObject(db, repoId, sha)) };
    }
  }
  const name = entries.reduce((hash, { sha }) => hash.update(sha), createHash("sha256")).digest("hex");
  const path = packPath(workspace, name);
  if (!existsSync(`${path}.idx`))
    await providePack(path, cacheBytesOf(workspace), () => writePackFiles(path, entries.length, objects()));
}

/** Shows git all of a repository's objects. */
export async function addObjectsOf(workspace: Workspace, repoId: number): Promise<void> {
  // In this order, so that an object which is packed meanwhile is not missed.
  await addLooseObjects(workspace, repoId);
  for (const pack of await listPacks(workspace.services.store.read, repoId)) {
    if (workspace.signal.aborted) throw abandoned();
    await addPack(workspace, pack);
  }
}

/** For objects from outside that build on no stored ones. It reads nothing from the store. */
export async function emptyWorkspace({ services, signal, callerKey }: GitContext, lastDrop = 0): Promise<Workspace> {
  await requireGit();
  const folder = mkdtempSync(join(scratchFolder(), "work-"));
  const close = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    for (const path of ["objects/pack", "refs"]) mkdirSync(join(folder, path), { recursive: true });
    writeFileSync(join(folder, "HEAD"), "ref: refs/heads/main\n");
    writeFileSync(join(folder, "config"), "[core]\n\trepositoryformatversion = 0\n\tbare = true\n");
    return { services, signal, callerKey, folder, lastDrop, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * Read the refs before this, and the workspace has every object that they lead to. Git sees the objects of all the
 * repositories as one, so give it only ids that the caller may read.
 */
export async function openWorkspace(context: GitContext, repoIds: number[]): Promise<Workspace> {
  const workspace = await emptyWorkspace(context, await readLastDrop(context.services.store.read));
  try {
    for (const repoId of new Set(repoIds)) await addObjectsOf(workspace, repoId);
    return workspace;
  } catch (error) {
    await workspace.close();
    throw error;
  }
}

export async function withWorkspace<Result>(
  context: GitContext,
  repoIds: number[],
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const workspace = await openWorkspace(context, repoIds);
  try {
    return await work(workspace);
  } finally {
    await workspace.close();
  }
}
