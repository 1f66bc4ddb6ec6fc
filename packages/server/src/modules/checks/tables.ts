import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

interface StatusesTable {
  id: Generated<number>;
  repo_id: number;
  sha: string;
  context: string;
  context_key: string;
  /** Its position among the statuses of its commit and context, counted from 1. */
  ordinal: number;
  /** Null once superseded. Nulls never collide, so a unique index allows each context one latest status. */
  latest: 1 | null;
  state: Schemas["StatusState"];
  description: string | null;
  target_url: string | null;
  creator_id: number | null;
  created_at: string;
}

export type CheckConclusion =
  "success" | "failure" | "neutral" | "cancelled" | "skipped" | "timed_out" | "action_required";

interface CheckSuitesTable extends Timestamped {
  repo_id: number;
  /** Null for the workflows app. */
  app_id: number | null;
  /** Set if it stands for the workflow run with the same id. The runs of one workflow for one event share it. */
  workflow_key: string | null;
  head_sha: string;
  head_branch: string | null;
  /** A `RunCommit` as JSON. */
  head_commit: string;
  /** Where the branch was before the push that made the suite. */
  before_sha: string | null;
  status: Schemas["RunStatus"];
  conclusion: CheckConclusion | "startup_failure" | null;
}

/** In a workflow run's suite, each stands for the job with the same id. */
interface CheckRunsTable {
  id: Generated<number>;
  suite_id: number;
  name: string;
  /** It is the newest of its name in its suite, or a job of the latest attempt. */
  latest: Flag;
  status: Schemas["RunStatus"];
  /** Set exactly when it is completed. */
  conclusion: CheckConclusion | null;
  started_at: string;
  completed_at: string | null;
  annotations_count: Generated<number>;
  external_id: string | null;
  details_url: string | null;
  title: string | null;
  summary: string | null;
  text: string | null;
  /** Both are JSON arrays, as the app sent them. */
  images: string | null;
  actions: string | null;
}

interface CheckAnnotationsTable extends Omit<Schemas["JobAnnotation"], "blob_href"> {
  id: Generated<number>;
  run_id: number;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    statuses: StatusesTable;
    check_suites: CheckSuitesTable;
    check_runs: CheckRunsTable;
    check_annotations: CheckAnnotationsTable;
    /** Whether a push makes a suite for the app. Without a row it does. */
    check_preferences: { repo_id: number; app_id: number; setting: Flag };
  }
}

export type Status = Selectable<StatusesTable>;
export type CheckSuite = Selectable<CheckSuitesTable>;
export type CheckRun = Selectable<CheckRunsTable>;
