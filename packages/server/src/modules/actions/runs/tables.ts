import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../../kernel/db.ts";

export type Status = Schemas["RunStatus"];
export type JobConclusion = NonNullable<Schemas["WorkflowJob"]["conclusion"]>;
export type RunConclusion = NonNullable<Schemas["WorkflowRun"]["conclusion"]>;
export type JobStep = Schemas["WorkflowJobStep"];
export type Platform = keyof Schemas["RunTiming"]["billable"];

/** What each attempt of a run has for itself. */
interface AttemptColumns {
  /** Counted from 1. */
  attempt: number;
  status: Status;
  conclusion: RunConclusion | null;
  failure_reason: string | null;
  triggering_actor_id: number | null;
  /** `ReferencedWorkflow`s as JSON, or null if it calls none. */
  referenced_workflows: string | null;
  run_started_at: string;
  updated_at: string;
}

/** A run, as of its latest attempt. */
interface RunsTable extends Timestamped, AttemptColumns {
  repo_id: number;
  workflow_id: number;
  run_number: number;
  /** The workflow's name and path at the run's commit. */
  name: string;
  path: string;
  display_title: string;
  event: Schemas["WorkflowRun"]["event"];
  /** Whole, as in `refs/heads/main` or `refs/pull/1/merge`. Whatever grants a run something goes by this. */
  ref: string;
  /** The commit of `ref`, if that is not `head_sha`: see `shaOf`. */
  sha: string | null;
  /** The short name of the branch or tag. For a pull request it is the head's, which a fork chooses freely. */
  head_branch: string;
  /** The commit that gets the checks. */
  head_sha: string;
  /** These two are set if a pull request or its review started the run. */
  pull_number: number | null;
  base_ref: string | null;
  head_in_fork: Generated<Flag>;
  /** That fork, until it is deleted. */
  head_repo_id: number | null;
  /** Its workflow file and its code come from a fork: see `trust.ts`. */
  untrusted: Generated<Flag>;
  /** Set if a ruleset required the run: see `requirementKey`. */
  requirement: string | null;
  /** Where its file was found if that is not its commit, as for such a run. It is a `WorkflowSource` in JSON. */
  required_source: string | null;
  /** A `RunCommit` as JSON. */
  head_commit: string;
  actor_id: number | null;
  /** How many `workflow_run` events lie between it and the first run of its chain. */
  depth: Generated<number>;
  debug: Generated<Flag>;
  cancel_requested: Generated<Flag>;
  concurrency_key: string | null;
  /** The `inputs` context, as JSON. */
  inputs: string;
  /** The event's webhook payload, as JSON. */
  payload: string;
  /** The parsed `Workflow` as JSON, or null if the file is broken. */
  definition: string | null;
}

interface JobsTable {
  id: Generated<number>;
  run_id: number;
  repo_id: number;
  attempt: number;
  /** The job's key in the workflow file, which all legs of a matrix share. For a called job, see `calls/keys.ts`. */
  job_key: string;
  /** For a called job, the `WorkflowSource` of the file that defines it, as JSON. */
  called_source: string | null;
  /** Its place in the matrix, from 0. */
  leg: number;
  name: string;
  status: Status;
  conclusion: JobConclusion | null;
  failure_reason: string | null;
  /** A JSON array, as the file spells them. */
  labels: string;
  /** The same in lower case, sorted and without repeats, so that a claim can go through the distinct sets. */
  labels_key: string;
  /** The runner group that the job asks for, by its name in lower case. */
  group_key: string | null;
  /** These four are kept when the runner or its group is deleted. */
  runner_id: number | null;
  runner_name: string | null;
  runner_group_id: number | null;
  runner_group_name: string | null;
  /** The workflow token, while the job is in progress. */
  token_id: number | null;
  environment_id: number | null;
  concurrency_key: string | null;
  timeout_minutes: number;
  /** When the runner last reported on the job. */
  last_seen_at: string | null;
  cancel_requested: Generated<Flag>;
  /** Set for a job that a re-run copied unchanged: the job that did the work, and has the log. */
  original_id: number | null;
  /** Set once the job's minutes are in the ledger, unless they were free. */
  billed_platform: Platform | null;
  /** How long a runner held it. It is 0 until the job ends, and for a job with an `original_id`. */
  duration_seconds: Generated<number>;
  created_at: string;
  started_at: string | null;
  completed_at: string | null;
  /** `JobStep`s as JSON, numbered from 1. */
  steps: string;
  /** A JSON object of texts. */
  outputs: string;
  /** The planned leg as JSON, or null if the job was skipped or could not be planned. */
  plan: string | null;
}

/** An environment's rules, at their strictest since an attempt first reached it. */
interface GatesTable extends Timestamped {
  run_id: number;
  attempt: number;
  environment_id: number;
  needs_review: Flag;
  /** An approval holds for the jobs that were waiting. A later job has a higher id, and is reviewed anew. */
  last_approved_job_id: Generated<number>;
  /** In minutes. */
  wait_timer: number;
  /** Null once the timer has run out. */
  waits_until: string | null;
  rejected: Generated<Flag>;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    workflow_runs: RunsTable;
    /** The attempts before the latest. */
    run_attempts: AttemptColumns & { run_id: number };
    /** So that the number of a deleted run is not given again. */
    run_counters: { workflow_id: number; last_number: number };
    run_jobs: JobsTable;
    run_deployments: GatesTable;
    /** A row is added when the rule's app is asked about the job. */
    custom_rule_requests: { job_id: number; rule_id: number; approved: Generated<Flag> };
    run_reviews: {
      id: Generated<number>;
      run_id: number;
      user_id: number;
      state: Schemas["RunReview"]["state"];
      comment: string;
    };
    run_review_environments: { review_id: number; environment_id: number };
  }
}

export type Run = Selectable<RunsTable>;
export type RunJob = Selectable<JobsTable>;
export type GateState = Selectable<GatesTable>;

export type RunSummary = Omit<Run, "definition" | "payload" | "inputs">;
