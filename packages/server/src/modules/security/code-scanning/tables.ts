// An upload holds analyses, and an analysis holds results, which never change. A result is a sighting of an alert.
// The analyses of one ref, tool and category form a set. An instance is an alert's latest result in a set.

import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../../kernel/db.ts";

export type Level = Schemas["CodeScanningLevel"];
export type SecurityLevel = Schemas["CodeScanningAlertRule"]["security_severity_level"];
export type Location = Schemas["CodeScanningInstance"]["location"];
export type RuleDefinition = Omit<Schemas["CodeScanningAlertRule"], "severity" | "security_severity_level">;

interface UploadsTable {
  id: Generated<number>;
  repo_id: number;
  guid: string;
  ref: string;
  commit_sha: string;
  /** For a pull request's test merge, the head that it merges. Otherwise `commit_sha`. */
  head_sha: string;
  /** A fork's job sent it, so it speaks only for that pull request. */
  untrusted: Flag;
  analysis_key: string;
  sender_id: number | null;
  status: Schemas["SarifStatus"]["processing_status"];
  error: string | null;
  checkout_uri: string | null;
  tool_name: string | null;
  /** Gzip. It is emptied once the upload is no longer pending. */
  content: Buffer;
}

interface SetsTable {
  id: Generated<number>;
  repo_id: number;
  ref: string;
  /** Of the three below, which together may be too long for an index. */
  digest: string;
  tool_key: string;
  category: string;
  /** A fork's jobs have sets of their own, so that they replace and fix nobody else's results. */
  untrusted: Flag;
}

interface AnalysesTable {
  id: Generated<number>;
  set_id: number;
  upload_id: number;
  /** It is neither listed nor counted by rules until all its results are stored. */
  complete: Generated<Flag>;
  tool_name: string;
  tool_version: string | null;
  tool_guid: string | null;
  results_count: number;
  rules_count: number;
  warning: string;
  created_at: string;
}

interface AlertsTable extends Timestamped {
  repo_id: number;
  number: number;
  /** A digest of its tool, rule and path. */
  place: string;
  /** Those of its first result. */
  marks: string;
  dismissed_at: string | null;
  dismissed_by_id: number | null;
  dismissed_reason: Schemas["CodeScanningReason"];
  dismissed_comment: string | null;
}

interface ResultsTable extends Location {
  analysis_id: number;
  alert_id: number;
  rule_id: number;
  /** Its place among the run's findings, from which an interrupted job goes on. */
  position: number;
  /** The set's analysis that found the alert before, which the instance goes back to if this one is deleted. */
  earlier_analysis_id: number | null;
  /** What it is recognized by: see `matching.ts`. */
  marks: string;
  level: Level;
  security_level: SecurityLevel;
  message: string;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    sarif_uploads: UploadsTable;
    scan_sets: SetsTable;
    scan_analyses: AnalysesTable;
    /** A `RuleDefinition` as JSON, which all results with the same one share. */
    scan_rules: { id: Generated<number>; repo_id: number; digest: string; definition: string };
    scan_alerts: AlertsTable;
    scan_results: ResultsTable;
    scan_instances: {
      id: Generated<number>;
      alert_id: number;
      set_id: number;
      analysis_id: number;
      fixed_at: string | null;
    };
  }
}

export type Upload = Selectable<UploadsTable>;
export type AlertRow = Selectable<AlertsTable>;
export type AnalysisRow = Selectable<AnalysesTable>;
