import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Finding } from "../../secret-scanning/index.ts";

/** One for each secret in a repository, wherever it appears. It is open while it has no resolution. */
interface AlertsTable {
  id: Generated<number>;
  repo_id: number;
  number: number;
  fingerprint: string;
  secret_type: Finding["type"];
  /** Encrypted under the master key. */
  sealed_secret: Buffer;
  /** Set if the secret was one of this server's tokens when it was found. */
  token_hash: string | null;
  resolution: Schemas["SecretResolution"] | null;
  resolution_comment: string | null;
  resolved_at: string | null;
  resolved_by_id: number | null;
  bypassed_at: string | null;
  bypassed_by_id: number | null;
  assignee_id: number | null;
  created_at: string;
  updated_at: string;
}

interface LocationsTable extends Pick<Finding, "start_line" | "end_line" | "start_column" | "end_column"> {
  id: Generated<number>;
  alert_id: number;
  path: string;
  blob_sha: string;
  commit_sha: string;
}

/** From an archive, which holds no secret. It waits for the scan to find one at this place. */
interface ImportedResolutionsTable
  extends Pick<LocationsTable, "commit_sha" | "blob_sha" | "start_line" | "start_column">,
    Pick<AlertsTable, "repo_id" | "resolution_comment" | "resolved_by_id"> {
  secret_type: string;
  resolution: Schemas["SecretResolution"];
  resolved_at: string;
}

/** The commits that are scanned or wait for it. Each parent of a scanned one has a row, so a scan can stop anywhere. */
interface ScannedCommitsTable {
  repo_id: number;
  sha: string;
  /** What it was scanned for, or 0 while it waits. */
  scope: number;
  /** Who brought it and when, which decides whether a bypass covers it. No foreign key: it is only compared. */
  pusher_id: number | null;
  pushed_at: string;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    secret_alerts: AlertsTable;
    imported_secret_resolutions: ImportedResolutionsTable;
    secret_locations: LocationsTable;
    secret_scanned_commits: ScannedCommitsTable;
  }
}

export type SecretAlert = Selectable<AlertsTable>;
export type SecretLocation = Selectable<LocationsTable>;
export type Origin = Pick<ScannedCommitsTable, "pusher_id" | "pushed_at">;

export type SecretAlertAction = "created" | "resolved" | "reopened" | "assigned" | "unassigned";

declare module "../../../kernel/events.ts" {
  interface Events {
    /** `assigneeId` is the user who was assigned or unassigned. */
    "secret_alert.changed": { action: SecretAlertAction; alert: SecretAlert; assigneeId?: number };
    "secret_alert.located": { alert: SecretAlert; location: SecretLocation };
  }
}
