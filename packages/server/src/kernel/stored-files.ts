import type { Generated, Selectable, SelectQueryBuilder } from "kysely";
import type { Db, ForgeStore, Tables } from "./db.ts";
import { NotFound } from "./errors.ts";
import { enqueueJob } from "./jobs.ts";
import { queuePurge } from "./soft-deletion.ts";

// Files of any size, kept in the database in chunks. Each chunk has its own transaction, so nobody waits for a file.

/** The foreign key points from the file to its record, so deleting the record cascades to the file. */
type RecordColumn = "artifact_id" | "block_id" | "cache_id" | "log_id" | "large_file_id" | "release_asset_id";

interface StoredFilesTable extends Record<RecordColumn, number | null> {
  id: Generated<number>;
  /** The file is deleted with this account. */
  owner_id: number;
  /** In bytes, of the chunks written so far. */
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

export async function attachFile(db: Db, fileId: number, column: RecordColumn, recordId: number): Promise<void> {
  await db.updateTable("stored_files").set(column, recordId).where("id", "=", fileId).execute();
}

/** Takes a file from its record, to give it to another. False if the record no longer has it. */
export async function detachFile(db: Db, fileId: number, column: RecordColumn): Promise<boolean> {
  const attached = db.updateTable("stored_files").where("id", "=", fileId).where(column, "is not", null);
  return (await attached.set(column, null).returning("id").execute()).length > 0;
}

export const fileOf = (db: Db, column: RecordColumn, recordId: number): Promise<StoredFile | undefined> =>
  db.selectFrom("stored_files").select(["id", "size"]).where(column, "=", recordId).executeTakeFirst();

async function addChunk(db: Db, file_id: number, position: number, content: Buffer): Promise<void> {
  const size = position + content.length;
  const grown = db.updateTable("stored_files").set({ size }).where("id", "=", file_id).returning("id");
  if (!(await grown.executeTakeFirst())) throw new NotFound("The file was deleted while it was being written");
  await db.insertInto("file_chunks").values({ file_id, position, content }).execute();
}

/** For a file that grows a little at a time, inside a transaction. */
export async function appendToFile(db: Db, file: StoredFile, content: Buffer): Promise<void> {
  for (let start = 0; start < content.length; start += chunkBytes) {
    await addChunk(db, file.id, file.size + start, content.subarray(start, start + chunkBytes));
  }
}

/** Gives a new file its content. Each chunk is one `write`, so give it the store outside any transaction. */
export async function fillFile(
  store: Pick<ForgeStore, "write">,
  fileId: number,
  source: AsyncIterable<Buffer>,
): Promise<void> {
  const chunk = Buffer.allocUnsafe(chunkBytes);
  let [position, filled] = [0, 0];
  async function flush(): Promise<void> {
    await store.write((db) => addChunk(db, fileId, position, chunk.subarray(0, filled)));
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
}

/** The bytes from `start` up to `end`. It fails if they are deleted meanwhile, so a part is never taken for the whole. */
export async function* readFile(db: Db, file: StoredFile, start = 0, end: number = file.size): AsyncGenerator<Buffer> {
  for (let at = start; at < end; ) {
    const chunk = await db
      .selectFrom("file_chunks")
      .select(["position", "content"])
      .where("file_id", "=", file.id)
      .where("position", "<=", at)
      .orderBy("position", "desc")
      .limit(1)
      .executeTakeFirst();
    const piece = chunk?.content.subarray(at - chunk.position, end - chunk.position);
    if (!piece?.length) throw new Error(`The file ${file.id} was deleted while it was being read.`);
    at += piece.length;
    yield piece;
  }
}

/** Call it before deleting these records. If their files are large, a job deletes those, and not the cascade. */
export async function releaseFiles(
  db: Db,
  column: RecordColumn,
  records: number[] | SelectQueryBuilder<Tables, never, { id: number }>,
  now: string,
): Promise<void> {
  const files = await db.selectFrom("stored_files").select(["id", "size"]).where(column, "in", records).execute();
  if (files.reduce((sum, { size }) => sum + size, 0) <= chunksPerDeletion * chunkBytes) return;
  await db.updateTable("stored_files").set(column, null).where(column, "in", records).execute();
  await queuePurge(db, { table: "stored_files", ids: files.map(({ id }) => id) }, now);
}

export const deleteFileAt = (db: Db, fileId: number, time: string): Promise<void> =>
  enqueueJob(db, "delete-file", { fileId }, time);

/** Cancels a `deleteFileAt`. False if it was too late. */
export async function cancelFileDeletion(db: Db, fileId: number, time: string): Promise<boolean> {
  const due = db.deleteFrom("jobs").where("run_at", "=", time).where("kind", "=", "delete-file");
  return (await due.where("payload", "=", JSON.stringify({ fileId })).returning("id").execute()).length > 0;
}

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
