// The standard actions begin an upload, send its blocks to the URL that they get, and then finalize it.

import type { Db } from "../../../kernel/db.ts";
import { Conflict, NotFound, Refusal } from "../../../kernel/errors.ts";
import { detachFile, readFile, type StoredFile } from "../../../kernel/stored-files.ts";
import { keepUpload, withUpload } from "../../../kernel/uploads.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { randomText, sha256 } from "../../../platform/crypto/crypto.ts";
import { assertZip, checkArtifactUpload, saveArtifact } from "../artifacts/artifacts.ts";
import { assertMaySave, cacheScopeOf, saveCacheEntry } from "../caches/entries.ts";
import { repoOfRun } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";
import { type Block, blocksNamed, type UploadAddress, type UploadServices } from "./blocks.ts";
import { deleteBlocks, unfinishedUploads } from "./clean-up.ts";
import { runningJob } from "./service-tokens.ts";
import type { JobUpload } from "./tables.ts";

const maxUnfinished = 100;

type UploadKey = Pick<JobUpload, "kind" | "name" | "version">;
type HashedFile = StoredFile & { sha256: string };

const findUpload = (db: Db, job: RunJob, { kind, name, version }: UploadKey): Promise<JobUpload | undefined> =>
  db
    .selectFrom("job_uploads")
    .selectAll()
    .where((eb) => eb.and({ job_id: job.id, kind, name, version }))
    .executeTakeFirst();

/** It takes the place of an upload of the same name that the job began earlier. */
export async function beginUpload(
  tx: WriteContext,
  job: RunJob,
  wanted: UploadKey & Partial<Pick<JobUpload, "retention_days" | "unzipped">>,
): Promise<UploadAddress> {
  const { db, now } = tx;
  if (wanted.kind === "artifact") await checkArtifactUpload(db, job, wanted.name);
  else await assertMaySave(db, await cacheScopeOf(db, job), { key: wanted.name, version: wanted.version }, now);
  const earlier = await findUpload(db, job, wanted);
  if (earlier) {
    await deleteBlocks(tx, [earlier.id]);
    await db.deleteFrom("job_uploads").where("id", "=", earlier.id).execute();
  }
  if ((await unfinishedUploads(tx, job.id)).length >= maxUnfinished) {
    throw new Conflict(`A job may have at most ${maxUnfinished} unfinished uploads`);
  }
  const signature = randomText(43);
  const row = { ...wanted, job_id: job.id, signature_hash: sha256(signature) };
  const { id } = await db.insertInto("job_uploads").values(row).returning("id").executeTakeFirstOrThrow();
  return { id, signature };
}

async function save(tx: WriteContext, job: RunJob, upload: JobUpload, file: HashedFile): Promise<number> {
  const { name, version, unzipped, retention_days } = upload;
  if (upload.kind === "cache") {
    return (await saveCacheEntry(tx, await cacheScopeOf(tx.db, job), { key: name, version }, file)).id;
  }
  const artifact = { name, unzipped, retentionDays: retention_days ?? undefined, file };
  return (await saveArtifact(tx, job, artifact)).artifact.id;
}

const changed = (): Conflict => new Conflict("The upload changed, or its job ended, while it was being finalized");

async function* joined(db: Db, blocks: Block[]): AsyncGenerator<Buffer> {
  for (const block of blocks) yield* readFile(db, block);
}

/** What the client says that it sent. */
interface Expected {
  size: number;
  sha256?: string;
}

async function joinAndSave(
  { store, write, clock }: UploadServices,
  job: RunJob,
  upload: JobUpload,
  expected: Expected,
): Promise<number> {
  if (upload.block_list === null) throw new Refusal(400, "No file was sent to the upload's URL");
  const blocks = await blocksNamed(store.read, upload, JSON.parse(upload.block_list));
  const size = blocks.reduce((sum, block) => sum + block.size, 0);
  if (size !== expected.size) throw new Refusal(400, `The upload has ${size} bytes, not ${expected.size}`);

  async function finish(file: HashedFile, take: (db: Db) => Promise<void>): Promise<number> {
    if (expected.sha256 && expected.sha256 !== file.sha256) {
      throw new Refusal(400, `The upload's SHA-256 is ${file.sha256}, not ${expected.sha256}`);
    }
    if (upload.kind === "artifact" && !upload.unzipped) await assertZip(store.read, file);
    return write(async (tx) => {
      const current = await findUpload(tx.db, job, upload);
      if (current?.id !== upload.id || current.saved_id !== null) throw changed();
      if (!(await runningJob(tx.db, job.id, tx.now))) throw changed();
      await take(tx.db);
      const saved_id = await save(tx, job, upload, file);
      await deleteBlocks(tx, [upload.id]);
      await tx.db.updateTable("job_uploads").set({ saved_id, block_list: null }).where("id", "=", upload.id).execute();
      return saved_id;
    });
  }

  // Most files come in one block, which need not be copied.
  const [only] = blocks;
  if (only && blocks.length === 1) {
    return finish(only, async (db) => {
      if (!(await detachFile(db, only.id, "block_id"))) throw changed();
    });
  }
  const { owner_id: ownerId } = await repoOfRun(store.read, job);
  return withUpload(store, { ownerId, source: joined(store.read, blocks), time: clock.now() }, (file) =>
    finish(file, (db) => keepUpload(db, file)),
  );
}

/** Makes the artifact or the cache entry, and gives its id, also to a client that repeats its request. */
export async function finalizeUpload(
  services: UploadServices,
  job: RunJob,
  key: UploadKey,
  expected: Expected,
): Promise<number> {
  const db = services.store.read;
  const upload = await findUpload(db, job, key);
  if (!upload) throw new NotFound(`This job has begun no upload of ${key.name}`);
  try {
    return upload.saved_id ?? (await joinAndSave(services, job, upload, expected));
  } catch (error) {
    // The job's end, or a repeated request that came first, deletes the blocks under this one.
    const current = await findUpload(db, job, key);
    if (current?.id !== upload.id) throw changed();
    if (current.saved_id === null) throw error;
    return current.saved_id;
  }
}
