import { type Db, type Flag, nameKey } from "../../../kernel/db.ts";
import { Conflict, Invalid } from "../../../kernel/errors.ts";
import { attachFile, deleteFileAt, readFile, releaseFiles, type StoredFile } from "../../../kernel/stored-files.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { faultInZip } from "../../../platform/files/zip.ts";
import type { Repo } from "../../repos/index.ts";
import { repoOfRun } from "../runs/queries.ts";
import { expiryOf } from "../runs/retention.ts";
import type { RunJob } from "../runs/tables.ts";
import { loadArtifact } from "./queries.ts";
import type { Artifact } from "./tables.ts";

/** Clients use the name for a folder, so it must be valid on every file system. */
function assertPortable(name: string): void {
  if (name.length <= 255 && !/[\\/":<>|*?\p{Cc}]|^\.+$/u.test(name)) return;
  const message =
    'A name has up to 255 characters, not all of them dots, and no control character or any of \\ / " : < > | * ?';
  throw new Invalid({ resource: "Artifact", field: "artifact_name", code: "invalid", message });
}

/** Runs before the upload is read, and again in the transaction. */
export async function checkArtifactUpload(db: Db, job: RunJob, name: string): Promise<Repo> {
  assertPortable(name);
  const ofAttempt = db.selectFrom("artifacts").where("run_id", "=", job.run_id).where("attempt", "=", job.attempt);
  const taken = await ofAttempt.select("name").where("name_key", "=", nameKey(name)).executeTakeFirst();
  if (taken) throw new Conflict(`This attempt of the run already has an artifact named ${taken.name}`);
  return repoOfRun(db, job);
}

export async function assertZip(db: Db, file: StoredFile): Promise<void> {
  const fault = await faultInZip(file.size, (start, end) => readFile(db, file, start, end));
  if (!fault) return;
  throw new Invalid({
    resource: "Artifact",
    field: "body",
    code: "invalid",
    message: `It is not a valid zip: ${fault}`,
  });
}

export interface ArtifactUpload {
  name: string;
  unzipped?: Flag;
  retentionDays?: number;
  file: StoredFile & { sha256: string };
}

export async function saveArtifact(
  { db, now }: WriteContext,
  job: RunJob,
  { name, unzipped = 0, retentionDays, file }: ArtifactUpload,
): Promise<{ artifact: Artifact; repo: Repo }> {
  const repo = await checkArtifactUpload(db, job, name);
  const expires_at = await expiryOf(db, repo, now, retentionDays);
  const { id } = await db
    .insertInto("artifacts")
    .values({
      repo_id: repo.id,
      run_id: job.run_id,
      attempt: job.attempt,
      name,
      name_key: nameKey(name),
      size_in_bytes: file.size,
      sha256: file.sha256,
      unzipped,
      created_at: now,
      expires_at,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await attachFile(db, file.id, "artifact_id", id);
  await deleteFileAt(db, file.id, expires_at);
  return { artifact: await loadArtifact(db, repo, id), repo };
}

export async function removeArtifact({ db, now }: WriteContext, { id }: Artifact): Promise<void> {
  await releaseFiles(db, "artifact_id", [id], now);
  await db.deleteFrom("artifacts").where("id", "=", id).execute();
}
