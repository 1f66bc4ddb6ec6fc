import type { Generated, Selectable } from "kysely";
import type { Db, ForgeStore } from "./db.ts";
import { enqueueJob } from "./jobs.ts";

// Files of any size, kept in the database in chunks. Each chunk has its own transaction, so nobody waits for a file.

interface StoredFilesTable {
  id: Generated<number>;
  /** The file is deleted with this account. */
  owner_id: number;
  /** Set once the last chunk is written. */
  size: Generated<number>;
}

declare module "./db.ts" {
  interface Tables {
    stored_files: StoredFilesTable;
    file_chunks: { file_id: number; position: number; content: Buffer };
  }
}

declare module "./jobs.ts" {
  interface JobPayloads {
    "delete-file": { fileId: number };
  }
}

export type StoredFile = Pick<Selectable<StoredFilesTable>, "id" | "size">;

const chunkBytes = 1024 * 1024;
const chunksPerDeletion = 16;

export async function createFile(db: Db, ownerId: number): Promise<number> {
  return (await db.insertInto("stored_files").values({ owner_id: ownerId }).returning("id").executeTakeFirstOrThrow())
    .id;
}

/** Gives a new file its content. Call it outside any transaction. */
export async function fillFile(store: ForgeStore, fileId: number, source: AsyncIterable<Buffer>): Promise<void> {
  const chunk = Buffer.allocUnsafe(chunkBytes);
  let [position, filled] = [0, 0];
  async function flush(): Promise<void> {
    const row = { file_id: fileId, position, content: chunk.subarray(0, filled) };
    await store.write((db) => db.insertInto("file_chunks").values(row).execute());
    [position, filled] = [position + filled, 0];
  }
  for await (const piece of source) {
    for (let taken = 0; taken < piece.length; ) {
      const copied = piece.copy(chunk, filled, taken);
      taken += copied;
      filled += copied;
      if (filled === chunkBytes) await flush();
    }
  }
  if (filled > 0) await flush();
  await store.write((db) => db.updateTable("stored_files").set({ size: position }).where("id", "=", fileId).execute());
}

/** Fails if the file is deleted meanwhile, so that a part is never taken for the whole. */
export async function* readFile(db: Db, file: StoredFile): AsyncGenerator<Buffer> {
  for (let position = 0; position < file.size; ) {
    const { content } = await db
      .selectFrom("file_chunks")
      .select("content")
      .where("file_id", "=", file.id)
      .where("position", "=", position)
      .executeTakeFirstOrThrow(() => new Error(`The file ${file.id} was deleted while it was being read.`));
    position += content.length;
    yield content;
  }
}

export const deleteFileAt = (db: Db, fileId: number, time: string): Promise<void> =>
  enqueueJob(db, "delete-file", { fileId }, time);

export async function runFileDeletion({ fileId }: { fileId: number }, { store }: { store: ForgeStore }): Promise<void> {
  async function deleteSome(db: Db): Promise<boolean> {
    const some = db.selectFrom("file_chunks").select("position").where("file_id", "=", fileId).limit(chunksPerDeletion);
    const query = db.deleteFrom("file_chunks").where("file_id", "=", fileId).where("position", "in", some);
    if ((await query.returning("position").execute()).length === chunksPerDeletion) return true;
    await db.deleteFrom("stored_files").where("id", "=", fileId).execute();
    return false;
  }
  while (await store.write(deleteSome));
}
