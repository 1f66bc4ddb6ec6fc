import { sql } from "kysely";
import {
  type AnyDb,
  addColumns,
  childOf,
  continueIds,
  createPairs,
  createTable,
  id,
  integer,
  optionalChildOf,
  optionalInteger,
  optionalText,
  text,
  times,
  zero,
} from "../../platform/db/schema-builder.ts";

async function createTables(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "check_suites",
    {
      id,
      repo_id: childOf("repos"),
      app_id: optionalChildOf("apps"),
      workflow_key: optionalText,
      head_sha: text,
      head_branch: optionalText,
      head_commit: text,
      before_sha: optionalText,
      status: text,
      conclusion: optionalText,
      ...times,
    },
    { indexes: [["repo_id", "head_sha"], ["app_id"]] },
  );
  await createTable(
    db,
    "check_runs",
    {
      id,
      suite_id: childOf("check_suites"),
      name: text,
      latest: integer,
      status: text,
      conclusion: optionalText,
      started_at: text,
      completed_at: optionalText,
      annotations_count: zero,
      external_id: optionalText,
      details_url: optionalText,
      title: optionalText,
      summary: optionalText,
      text: optionalText,
      images: optionalText,
      actions: optionalText,
    },
    { indexes: [["suite_id", "latest", "name"]] },
  );
  await createTable(
    db,
    "check_annotations",
    {
      id,
      run_id: childOf("check_runs"),
      path: text,
      start_line: integer,
      end_line: integer,
      start_column: optionalInteger,
      end_column: optionalInteger,
      annotation_level: text,
      title: optionalText,
      message: text,
      raw_details: optionalText,
    },
    { indexes: [["run_id", "id"]] },
  );
  await createPairs(db, "check_preferences", { repo_id: childOf("repos"), app_id: childOf("apps"), setting: integer });
}

export async function checks(db: AnyDb): Promise<void> {
  await createTables(db);
  await addColumns(db, "job_logs", { annotations_count: zero });
  // A workflow run has the id of its suite, and a job that of its check run.
  await sql`insert into check_suites
      (id, repo_id, workflow_key, head_sha, head_branch, head_commit, status, conclusion, created_at, updated_at)
    select id, repo_id, cast(workflow_id as text) || ' ' || event, head_sha, head_branch, head_commit, status,
      conclusion, created_at, updated_at
    from workflow_runs`.execute(db);
  await sql`insert into check_runs (id, suite_id, name, latest, status, conclusion, started_at, completed_at)
    select job.id, job.run_id, job.name, case when job.attempt = run.attempt then 1 else 0 end, job.status,
      job.conclusion, coalesce(job.started_at, job.created_at), job.completed_at
    from run_jobs as job join workflow_runs as run on run.id = job.run_id`.execute(db);
  await continueIds(db, "check_suites", "workflow_runs");
  await continueIds(db, "check_runs", "run_jobs");
}
