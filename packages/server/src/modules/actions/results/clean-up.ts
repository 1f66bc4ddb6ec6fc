import { releaseFiles } from "../../../kernel/stored-files.ts";
import type { WriteContext } from "../../../kernel/write.ts";

/** With their files. `name` picks one block of each upload. */
export async function deleteBlocks({ db, now }: WriteContext, uploadIds: number[], name?: string): Promise<void> {
  if (uploadIds.length === 0) return;
  const all = db.selectFrom("upload_blocks").select("id").where("upload_id", "in", uploadIds);
  const blocks = name === undefined ? all : all.where("name", "=", name);
  await releaseFiles(db, "block_id", blocks, now);
  await db.deleteFrom("upload_blocks").where("id", "in", blocks).execute();
}

export async function unfinishedUploads({ db }: WriteContext, jobId: number): Promise<number[]> {
  const uploads = db.selectFrom("job_uploads").select("id").where("job_id", "=", jobId);
  return (await uploads.where("saved_id", "is", null).execute()).map(({ id }) => id);
}

/** For a job that ends: revokes its services' tokens, and deletes what it did not finish uploading. */
export async function closeJobServices(tx: WriteContext, jobId: number): Promise<void> {
  await deleteBlocks(tx, await unfinishedUploads(tx, jobId));
  await tx.db.deleteFrom("job_uploads").where("job_id", "=", jobId).execute();
  await tx.db.deleteFrom("service_tokens").where("job_id", "=", jobId).execute();
}
