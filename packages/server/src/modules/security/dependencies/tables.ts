import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Timestamped } from "../../../kernel/db.ts";
import type { Ecosystem } from "../advisories/model.ts";

/** The versions of the other ecosystems depend on a distribution, which the advisories do not keep. */
export type AlertEcosystem = Exclude<Ecosystem, "other">;

/** The newest snapshot of the default branch from one detector and correlator. */
interface SnapshotsTable {
  id: Generated<number>;
  repo_id: number;
  detector: string;
  correlator: string;
  /** To the millisecond, in UTC. */
  scanned: string;
  /** The length of `manifests`, or 0 if there are none. */
  size: number;
  /** A list of `Manifest` as JSON. */
  manifests: string;
}

/** One advisory about one package of one manifest. */
export interface Finding {
  advisory_id: number;
  manifest_path: string;
  ecosystem: AlertEcosystem;
  name: string;
  name_key: string;
  version: string;
  scope: Schemas["DependencyScope"] | null;
  relationship: "direct" | "transitive" | "unknown";
  vulnerable_range: string;
  patched_version: string | null;
}

interface AlertsTable extends Finding, Timestamped {
  repo_id: number;
  number: number;
  state: Schemas["DependencyAlertState"];
  dismissed_at: string | null;
  dismissed_by_id: number | null;
  dismissed_reason: Schemas["DependencyAlert"]["dismissed_reason"];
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
    dependency_names: { repo_id: number; ecosystem: AlertEcosystem; name_key: string };
    dependency_alerts: AlertsTable;
  }
}

export type DependencyAlert = Selectable<AlertsTable>;
