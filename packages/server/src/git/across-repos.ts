// Reads for a list that spans repositories. One query finds the loose objects of all, and each is then asked for the rest.

import type { Db } from "../kernel/db.ts";
import { hasRepoKey, keysByRepo, type RepoKey } from "../kernel/in-repos.ts";
import { describeObjects, type ObjectFacts, readSmallObjects } from "./objects.ts";

const looseAmong = (db: Db, keys: RepoKey[]) =>
  db.selectFrom("git_objects").select(["repo_id as repoId", "sha as key"]).where(hasRepoKey("sha", keys));

function missingFrom(rows: RepoKey[], keys: RepoKey[]): Map<number, string[]> {
  const present = new Set(rows.map(({ repoId, key }) => key + repoId));
  return keysByRepo(keys.filter(({ repoId, key }) => !present.has(key + repoId)));
}

/** As `describeObjects`. */
export async function describeAcross(db: Db, keys: RepoKey[]): Promise<(RepoKey & ObjectFacts)[]> {
  const rows = await looseAmong(db, keys).select(["type", "size"]).execute();
  for (const [repoId, shas] of missingFrom(rows, keys))
    for (const [key, { type, size }] of await describeObjects(db, repoId, shas)) rows.push({ repoId, key, type, size });
  return rows;
}

/** As `readSmallObjects`. */
export async function readAcross(
  db: Db,
  keys: RepoKey[],
  maxBytes: number,
): Promise<(RepoKey & { content: Buffer })[]> {
  const rows = await looseAmong(db, keys).select("content").where("size", "<=", maxBytes).execute();
  for (const [repoId, shas] of missingFrom(rows, keys))
    for (const [key, content] of await readSmallObjects(db, repoId, shas, maxBytes))
      rows.push({ repoId, key, content });
  return rows;
}
