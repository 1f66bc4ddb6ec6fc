import type { Generated, Selectable } from "kysely";
import type { Timestamped } from "../../../kernel/db.ts";
import type { Ecosystem } from "../advisories/model.ts";

/** The newest snapshot of the default branch from one detector and correlator. */
interface SnapshotsTable {
  id: Generated<number>;
  repo_id: number;
  detector: string;
  correlator: string;
  /** To the millisecond, in UTC. */
  scanned: string;
  /** How many dependencies it has. */
  size: number;
  /** A list of `Manifest` as JSON. */
  manifests: string;
}

/** One advisory about one package of one manifest. */
interface AlertsTable extends Timestamped {
  repo_id: number;
  number: number;
  advisory_id: number;
  manifest_path: string;
  ecosystem: Ecosystem;
  name: string;
  name_key: string;
  version: string;
  scope: "runtime" | "development" | null;
  relationship: "direct" | "transitive" | "unknown";
  vulnerable_range: string;
  patched_version: string | null;
  state: "open" | "fixed" | "dismissed" | "auto_dismissed";
  dismissed_at: string | null;
  dismissed_by_id: number | null;
  dismissed_reason: "fix_started" | "inaccurate" | "no_bandwidth" | "not_used" | "tolerable_risk" | null;
  dismissed_comment: string | null;
  auto_dismissed_at: string | null;
  fixed_at: string | null;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    /** A repository has a row from its first snapshot on. `pending` counts the changes that its alerts do not show yet. */
    dependency_graphs: { repo_id: number; pending: Generated<number> };
    dependency_snapshots: SnapshotsTable;
    /** The packages in a repository's snapshots, by which an advisory finds it. */
    dependency_names: { repo_id: number; ecosystem: Ecosystem; name_key: string };
    dependency_alerts: AlertsTable;
  }
}

export type DependencyAlert = Selectable<AlertsTable>;
