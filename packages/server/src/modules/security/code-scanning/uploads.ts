import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { readCommit } from "../../../git/history.ts";
import { keepObjects, typeOfObject } from "../../../git/objects.ts";
import { isPullRef, pullRef } from "../../../git/ref-names.ts";
import { readRef } from "../../../git/refs.ts";
import { type Db, flag } from "../../../kernel/db.ts";
import { Forbidden, NotFound, Refusal } from "../../../kernel/errors.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { countRows } from "../../../platform/db/paging.ts";
import type { Viewer } from "../../access/index.ts";
import { findPull } from "../../pulls/index.ts";
import type { RepoRow } from "../../repos/index.ts";
import { assertScansCode } from "./enabled.ts";
import type { Upload } from "./tables.ts";

const limits = { packedMiB: 10, unpackedMiB: 64, pending: 50, byFork: 100 };

export async function unpackSarif(content: Buffer): Promise<Buffer> {
  if (content.length > limits.packedMiB * 2 ** 20)
    throw new Refusal(413, `The SARIF file may have at most ${limits.packedMiB} MiB when it is compressed.`);
  return promisify(gunzip)(content, { maxOutputLength: limits.unpackedMiB * 2 ** 20 }).catch((error) => {
    if (error.code === "ERR_BUFFER_TOO_LARGE")
      throw new Refusal(413, `The SARIF file may have at most ${limits.unpackedMiB} MiB when it is unpacked.`);
    throw new Refusal(400, "Could not unpack sarif. Compress the file with gzip, and then encode it as Base64.");
  });
}

/** The job that a request comes from. */
export interface UploadingJob {
  analysisKey: string;
  /** Set if it runs a fork's code: all that it may upload for. */
  fork: { refs: string[]; commits: (string | null)[] } | undefined;
}

export async function jobOf(db: Db, { token }: Viewer): Promise<UploadingJob | undefined> {
  if (token?.kind !== "workflow") return undefined;
  const job = await db
    .selectFrom("run_jobs")
    .innerJoin("workflow_runs", "workflow_runs.id", "run_jobs.run_id")
    .select(["job_key", "path", "untrusted", "pull_number", "sha", "head_sha"])
    .where("token_id", "=", token.id)
    .executeTakeFirst();
  if (!job) return undefined;
  const refs = (["head", "merge"] as const).map((side) => pullRef(job.pull_number ?? 0, side));
  return {
    analysisKey: `${job.path}:${job.job_key}`,
    fork: job.untrusted ? { refs, commits: [job.head_sha, job.sha] } : undefined,
  };
}

/** The commit that a scan speaks for. A test merge stands for its head, also once the base has moved on. */
async function scannedHead(db: Db, repoId: number, ref: string, sha: string): Promise<string> {
  const [, number, side] = /^refs\/pull\/([1-9]\d{0,9})\/(head|merge)$/.exec(ref) ?? [];
  const pull = number ? await findPull(db, { id: repoId }, Number(number)) : undefined;
  if (!(isPullRef(ref) ? pull : await readRef(db, repoId, ref)))
    throw new NotFound(`ref '${ref}' not found in this repository`);
  if ((await typeOfObject(db, repoId, sha)) !== "commit") throw new NotFound("commit not found");
  if (side !== "merge" || sha === pull?.head_sha) return sha;
  return (await readCommit(db, repoId, sha)).parents[1] ?? sha;
}

export interface NewUpload {
  ref: string;
  commit_sha: string;
  checkout_uri?: string;
  tool_name?: string;
  /** Gzip that `unpackSarif` takes. */
  content: Buffer;
}

export async function addUpload(
  { db, actor, now }: WriteContext,
  repo: RepoRow,
  { ref, checkout_uri, tool_name, content, ...upload }: NewUpload,
  job?: UploadingJob,
): Promise<Pick<Upload, "id" | "guid">> {
  assertScansCode(repo);
  const [commit_sha, fork] = [upload.commit_sha.toLowerCase(), job?.fork];
  if (fork && !(fork.refs.includes(ref) && fork.commits.includes(commit_sha)))
    throw new Forbidden(
      `A run from a fork can upload only for ${fork.refs.join(" or ")}, and for the commit that it runs on.`,
    );
  const head_sha = await scannedHead(db, repo.id, ref, commit_sha);
  // A fork's uploads are counted apart, or they could keep out those of the repository's own scanner.
  const untrusted = flag(fork !== undefined);
  const alike = db.selectFrom("sarif_uploads").where("repo_id", "=", repo.id).where("untrusted", "=", untrusted);
  if (fork && (await countRows(alike.where("commit_sha", "=", commit_sha).where("ref", "=", ref))) >= limits.byFork)
    throw new Forbidden(`Runs from a fork can upload at most ${limits.byFork} files for one commit.`);
  if ((await countRows(alike.where("status", "=", "pending").where("ref", "=", ref))) >= limits.pending)
    throw new Refusal(429, `${limits.pending} uploads for ${ref} are still pending.`, { "Retry-After": "60" });
  await keepObjects(db, repo.id, [commit_sha]);
  const added = await db
    .insertInto("sarif_uploads")
    .values({
      repo_id: repo.id,
      guid: randomUUID(),
      ref,
      commit_sha,
      head_sha,
      untrusted,
      analysis_key: job?.analysisKey ?? "(default)",
      sender_id: actor?.id,
      status: "pending",
      checkout_uri,
      tool_name,
      content,
    })
    .returning(["id", "guid"])
    .executeTakeFirstOrThrow();
  // One lane for each repository, since uploads for different refs share its alerts.
  await enqueueJob(db, "process-sarif", { uploadId: added.id }, now, `sarif ${repo.id}`);
  return added;
}

export function findUpload(
  db: Db,
  repoId: number,
  guid: string,
  job?: UploadingJob,
): Promise<Pick<Upload, "guid" | "status" | "error"> | undefined> {
  const query = db
    .selectFrom("sarif_uploads")
    .select(["guid", "status", "error"])
    .where("repo_id", "=", repoId)
    .where("guid", "=", guid);
  return (job?.fork ? query.where("ref", "in", job.fork.refs) : query).executeTakeFirst();
}
