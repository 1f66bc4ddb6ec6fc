import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";

/** What a job's steps reach with a token of their own: artifacts and caches, or OIDC tokens. */
export type JobService = "results" | "oidc";

/** An artifact or a cache entry on its way in. The row goes when its job ends. */
interface JobUploadsTable {
  id: Generated<number>;
  job_id: number;
  kind: "artifact" | "cache";
  /** The artifact's name, or the entry's key. */
  name: string;
  /** Empty for an artifact. */
  version: string;
  retention_days: number | null;
  unzipped: Generated<Flag>;
  /** Of the secret in its URL. */
  signature_hash: string;
  /** The names of the blocks that make the file, in order, as JSON. Null until the client has sent them. */
  block_list: string | null;
  /** The id of the artifact or entry that it became, for a client that asks again. */
  saved_id: number | null;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    service_tokens: { job_id: number; service: JobService; token_hash: string };
    job_uploads: JobUploadsTable;
    /** Each has a stored file. */
    upload_blocks: { id: Generated<number>; upload_id: number; name: string; size: number; sha256: string };
  }
}

export type JobUpload = Selectable<JobUploadsTable>;
