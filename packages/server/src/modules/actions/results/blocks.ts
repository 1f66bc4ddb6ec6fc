// A file arrives as named blocks, in any order and at any replica, and then as a list that puts them in order.

import type { Db } from "../../../kernel/db.ts";
import { Conflict, Forbidden, Refusal } from "../../../kernel/errors.ts";
import type { Services } from "../../../kernel/services.ts";
import { attachFile } from "../../../kernel/stored-files.ts";
import { keepUpload, withUpload } from "../../../kernel/uploads.ts";
import { timestamp } from "../../../platform/clock.ts";
import { sha256 } from "../../../platform/crypto/crypto.ts";
import { cacheLimitsOf } from "../caches/eviction.ts";
import { repoOfRun } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";
import { deleteBlocks } from "./clean-up.ts";
import { runningJob } from "./service-tokens.ts";
import type { JobUpload } from "./tables.ts";

export const maxBlocks = 10_000;

/** The name of the only block of a file that is sent in one piece. */
export const wholeFile = "";

/** What an upload's URL holds. */
export interface UploadAddress {
  id: number;
  signature: string;
}

export interface Block {
  name: string;
  /** Its file's. */
  id: number;
  size: number;
  sha256: string;
}

export type UploadServices = Pick<Services, "store" | "write" | "clock" | "settings">;

async function uploadAt(db: Db, address: UploadAddress, now: string): Promise<{ upload: JobUpload; job: RunJob }> {
  const signed = db.selectFrom("job_uploads").selectAll().where("signature_hash", "=", sha256(address.signature));
  const upload = await signed.where("id", "=", address.id).executeTakeFirst();
  const job = upload && (await runningJob(db, upload.job_id, now));
  if (!job) throw new Forbidden("This URL is not that of an upload, or its job has ended");
  if (upload.saved_id !== null) throw new Conflict("The upload has been finalized");
  return { upload, job };
}

/** How many bytes a block of this name may have. One that was sent before is replaced, so it does not count. */
async function roomFor(db: Db, upload: JobUpload, name: string, limit: number): Promise<number> {
  const others = await db
    .selectFrom("upload_blocks")
    .select(({ fn }) => [fn.countAll<number>().as("count"), fn.sum<number | null>("size").as("bytes")])
    .where("upload_id", "=", upload.id)
    .where("name", "!=", name)
    .executeTakeFirstOrThrow();
  if (others.count >= maxBlocks) throw new Refusal(413, `An upload may have at most ${maxBlocks} blocks`);
  return limit - Number(others.bytes);
}

const tooLarge = (limit: number): Refusal => new Refusal(413, `The upload is larger than the limit of ${limit} bytes`);

async function setBlockList(db: Db, { id }: JobUpload, names: string[]): Promise<void> {
  await db
    .updateTable("job_uploads")
    .set({ block_list: JSON.stringify(names) })
    .where("id", "=", id)
    .execute();
}

/** Streams a block into the store, outside any transaction. `read` gets the most that the whole file may have. */
export async function stageBlock(
  { store, write, clock, settings }: UploadServices,
  address: UploadAddress,
  name: string,
  read: (limit: number) => AsyncIterable<Buffer>,
): Promise<void> {
  const { upload, job } = await uploadAt(store.read, address, timestamp(clock.now()));
  const repo = await repoOfRun(store.read, job);
  const quota = upload.kind === "cache" ? (await cacheLimitsOf(store.read, repo)).bytes : Infinity;
  const limit = Math.min(quota, settings.max_upload_bytes);
  async function* bounded(room: number): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const piece of read(limit)) {
      size += piece.length;
      if (size > room) throw tooLarge(limit);
      yield piece;
    }
  }
  const source = bounded(await roomFor(store.read, upload, name, limit));
  await withUpload(store, { ownerId: repo.owner_id, source, time: clock.now() }, (file) =>
    write(async (tx) => {
      const { db, now } = tx;
      // The job may have ended meanwhile, and other blocks may have taken the room.
      await uploadAt(db, address, now);
      if (file.size > (await roomFor(db, upload, name, limit))) throw tooLarge(limit);
      await deleteBlocks(tx, [upload.id], name);
      const row = { upload_id: upload.id, name, size: file.size, sha256: file.sha256 };
      const block = await db.insertInto("upload_blocks").values(row).returning("id").executeTakeFirstOrThrow();
      await attachFile(db, file.id, "block_id", block.id);
      await keepUpload(db, file);
      if (name === wholeFile) await setBlockList(db, upload, [name]);
    }),
  );
}

export async function blocksNamed(db: Db, upload: JobUpload, names: string[]): Promise<Block[]> {
  const staged = await db
    .selectFrom("upload_blocks")
    .innerJoin("stored_files", "stored_files.block_id", "upload_blocks.id")
    .select(["name", "stored_files.id", "upload_blocks.size", "sha256"])
    .where("upload_id", "=", upload.id)
    .execute();
  const unused = new Map(staged.map((block) => [block.name, block]));
  return names.map((name) => {
    const block = unused.get(name);
    // Were a block allowed twice, a short list could make a file of any size.
    if (!block) throw new Refusal(400, `The block ${name.slice(0, 100)} was not sent, or is listed twice`);
    unused.delete(name);
    return block;
  });
}

/** Says which blocks make the file. The list is read only for a valid address, so a stranger queues no write. */
export async function commitBlocks(
  { store, write, clock }: UploadServices,
  address: UploadAddress,
  readList: () => Promise<string[]>,
): Promise<void> {
  await uploadAt(store.read, address, timestamp(clock.now()));
  const names = await readList();
  await write(async ({ db, now }) => {
    const { upload } = await uploadAt(db, address, now);
    await blocksNamed(db, upload, names);
    await setBlockList(db, upload, names);
  });
}
