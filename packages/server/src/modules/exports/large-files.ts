import { createHash } from "node:crypto";
import type { Db } from "../../kernel/db.ts";
import { createFile, fillFile, readFile, type StoredFile } from "../../kernel/stored-files.ts";
import { UserError } from "../../platform/user-error.ts";
import { addLargeFile, filesOf, type RepoRow } from "../repos/index.ts";
import type { TarEntry } from "./tarball.ts";

// Git LFS objects lie where git-lfs keeps them in a bare repository, and pass through a chunk at a time.

export const largeFilePath = /^repositories\/([^/]+)\.git\/lfs\/objects\/[0-9a-f]{2}\/[0-9a-f]{2}\/([0-9a-f]{64})$/;

/** Call it after the refs are read: an object is uploaded before the push that names it. */
export async function* largeFileEntries(db: Db, repo: RepoRow): AsyncGenerator<TarEntry> {
  const after = (oid: string) => filesOf(db, repo.id).where("oid", ">", oid).orderBy("oid").limit(500).execute();
  for (let files = await after(""); files.length > 0; files = await after(files.at(-1)?.oid ?? "")) {
    for (const { oid, ...file } of files) {
      const path = `repositories/${repo.name}.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`;
      yield { path, content: { size: file.size, pieces: readFile(db, file) } };
    }
  }
}

/** Stores a file of the archive inside the import's transaction. */
export async function receiveFile(
  db: Db,
  repo: RepoRow,
  chunks: AsyncIterable<Buffer>,
): Promise<StoredFile & { sha256: string }> {
  const hash = createHash("sha256");
  let size = 0;
  async function* hashed(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  const id = await createFile(db, repo.owner_id);
  await fillFile({ write: (work) => work(db) }, id, hashed());
  return { id, size, sha256: hash.digest("hex") };
}

export async function importLargeFile(
  db: Db,
  repo: RepoRow,
  oid: string,
  chunks: AsyncIterable<Buffer>,
): Promise<void> {
  const { id, sha256 } = await receiveFile(db, repo, chunks);
  if (sha256 !== oid) throw new UserError("Its content does not match its id.");
  if (!(await addLargeFile(db, repo.id, oid, id))) throw new UserError("It appears twice.");
}
