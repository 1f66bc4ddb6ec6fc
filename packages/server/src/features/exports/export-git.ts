import { deflateSync } from "node:zlib";
import type { Db } from "../../domain/db.ts";
import { readObject } from "../../domain/git/objects.ts";
import { branchRef, listRefs } from "../../domain/git/refs.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import type { TarEntry } from "../../platform/tarball.ts";
import { reachableObjects } from "./reachable.ts";

/** A bare repository. The refs are read once and objects never change, so a push meanwhile makes no difference. */
export async function* gitEntries(db: Db, repo: Repo): AsyncGenerator<TarEntry> {
  const folder = `repositories/${repo.name}.git`;
  const refs = await listRefs(db, repo.id);
  yield { path: `${folder}/HEAD`, content: `ref: ${branchRef(repo.default_branch)}\n` };
  yield { path: `${folder}/config`, content: "[core]\n\trepositoryformatversion = 0\n\tbare = true\n" };
  yield { path: `${folder}/packed-refs`, content: refs.map(({ name, sha }) => `${sha} ${name}\n`).join("") };
  yield { path: `${folder}/refs/` };
  yield { path: `${folder}/objects/` };
  for await (const { sha, type } of reachableObjects(db, repo.id, refs)) {
    const content = await readObject(db, repo.id, sha);
    const loose = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
    // Level 0 only frames the bytes. The archive's gzip compresses them, off the main thread.
    yield { path: `${folder}/objects/${sha.slice(0, 2)}/${sha.slice(2)}`, content: deflateSync(loose, { level: 0 }) };
  }
}
