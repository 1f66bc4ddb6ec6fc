import { createHash } from "node:crypto";
import { objectId } from "../git/format.ts";
import { describeObject, readObject } from "../git/objects.ts";
import { listPacks } from "../git/packs/repo-packs.ts";
import type { Pack } from "../git/packs/tables.ts";
import { runGit } from "../git/program/run.ts";
import { listLooseObjects, withWorkspace } from "../git/program/workspace.ts";
import { gitContextOf } from "./stored-history.ts";
import type { World } from "./world.ts";

/** Bytes that neither compress nor make a delta. */
export const noise = (seed: string, length: number): Buffer =>
  createHash("shake256", { outputLength: length }).update(seed).digest();

/** Oldest first. The database gives them in any order. */
export const packsOf = async (world: World, repoId: number): Promise<Pack[]> =>
  (await listPacks(world.forgeline.services.store.read, repoId)).toSorted((a, b) => a.id - b.id);

export const looseCount = async (world: World, repoId: number): Promise<number> =>
  (await listLooseObjects(world.forgeline.services.store.read, repoId)).length;

/** The ids of all a repository's objects. Fails unless each reads back, and git finds all that they lead to. */
export function checkedObjects(world: World, repoId: number): Promise<string[]> {
  const db = world.forgeline.services.store.read;
  return withWorkspace(gitContextOf(world), [repoId], async (workspace) => {
    const list = ["cat-file", "--batch-all-objects", "--batch-check=%(objectname)"];
    const input = (await runGit(workspace, list)).output;
    await runGit(workspace, ["rev-list", "--objects", "--quiet", "--stdin"], { input });
    const shas = String(input).split("\n").slice(0, -1);
    for (const sha of shas) {
      const facts = await describeObject(db, repoId, sha);
      if (!facts || objectId(facts.type, await readObject(db, repoId, sha)) !== sha)
        throw new Error(`The object ${sha} does not read back.`);
    }
    return shas;
  });
}

/** Commits a file through the API, and returns the ids of the commit and the blob. */
export async function putFile(
  world: World,
  repo: string,
  path: string,
  bytes: Buffer | string,
  fields: { branch?: string; sha?: string } = {},
): Promise<{ commit: string; blob: string }> {
  const body = { message: `Write ${path}`, content: Buffer.from(bytes).toString("base64"), ...fields };
  const { commit, content } = await world.must(`PUT /repos/${repo}/contents/${path}`, { body });
  return { commit: commit.sha, blob: content.sha };
}

/** A store that calls `before` ahead of each of a job's transactions, which may then fail or be overtaken. */
export function interrupted(world: World, before: (count: number) => unknown): World["forgeline"]["services"] {
  const { services } = world.forgeline;
  let count = 0;
  const write: typeof services.store.write = async (work) => {
    await before(++count);
    return services.store.write(work);
  };
  return { ...services, store: { ...services.store, write } };
}
