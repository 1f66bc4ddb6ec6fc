import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";
import type { Run } from "../runs/tables.ts";

interface ArtifactsTable {
  id: Generated<number>;
  repo_id: number;
  run_id: number;
  attempt: number;
  name: string;
  name_key: string;
  size_in_bytes: number;
  sha256: string;
  /** It is one file as it was uploaded, and not a zip. */
  unzipped: Generated<Flag>;
  created_at: string;
  /** The file is deleted then, and the record stays. */
  expires_at: string;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    artifacts: ArtifactsTable;
  }
}

export type Artifact = Selectable<ArtifactsTable> &
  Pick<Run, "head_branch" | "head_sha" | "head_in_fork" | "head_repo_id">;
