import { LRUCache } from "lru-cache";
import { describeObject, readObject } from "../../../git/objects.ts";
import type { Db } from "../../../kernel/db.ts";
import { locateCodeOwners } from "./locate.ts";
import { type CodeOwners, limits, overLimit, parseCodeOwners } from "./parse.ts";

/** By blob id. What is parsed depends on nothing but the blob, so servers can share it. */
const parsed = new LRUCache<string, CodeOwners>({ max: 500, maxSize: 2 * limits.bytes });

async function readBlob(db: Db, repoId: number, sha: string): Promise<CodeOwners> {
  const known = parsed.get(sha);
  if (known) return known;
  const size = (await describeObject(db, repoId, sha))?.size ?? 0;
  if (size > limits.bytes)
    return { rules: [], owners: [], faults: [overLimit(1, "", "the file is ignored while it is larger than 3 MB")] };
  const file = await parseCodeOwners(await readObject(db, repoId, sha));
  parsed.set(sha, file, { size: size + 1 });
  return file;
}

export type CodeOwnersFile = CodeOwners & { path: string };

export async function findCodeOwners(db: Db, repoId: number, commit: string): Promise<CodeOwnersFile | undefined> {
  const file = await locateCodeOwners(db, repoId, commit);
  return file && { path: file.path, ...(await readBlob(db, repoId, file.sha)) };
}
