import { sql } from "kysely";
import {
  type AnyDb,
  childOf,
  createPairs,
  createTable,
  id,
  integer,
  linkTo,
  optionalText,
  text,
  times,
  zero,
} from "../../platform/db/schema-builder.ts";

const performed = { author_id: linkTo("accounts"), via_app_id: linkTo("apps") };
const performedIndexes = [["author_id"], ["via_app_id"]];

/** Each job that reached an environment gets the deployment that it would make today, with its present status. */
export async function addDeploymentsOfJobs(db: AnyDb): Promise<void> {
  await sql`insert into deployments (repo_id, sha, ref, task, payload, original_environment, environment,
      environment_key, state, succeeded, run_id, job_id, author_id, created_at, updated_at)
    select run.repo_id, run.head_sha, run.head_branch, 'deploy', '{}', environments.name, environments.name,
      environments.name_key,
      case when job.conclusion is null then job.status
        when job.conclusion = 'success' then 'success'
        when job.conclusion = 'cancelled' then 'error'
        else 'failure' end,
      case when job.conclusion = 'success' then 1 else 0 end,
      run.id, job.id, coalesce(earlier.triggering_actor_id, run.triggering_actor_id),
      job.created_at, coalesce(job.completed_at, job.started_at, job.created_at)
    from run_jobs as job
    join workflow_runs as run on run.id = job.run_id
    join environments on environments.id = job.environment_id
    left join run_attempts as earlier on earlier.run_id = run.id and earlier.attempt = job.attempt
    where job.original_id is null
    order by job.id`.execute(db);
  await sql`insert into deployment_statuses (deployment_id, state, environment, of_job, author_id, created_at)
    select id, state, environment, 1, author_id, updated_at from deployments order by id`.execute(db);
}

export async function deployments(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "deployments",
    {
      id,
      repo_id: childOf("repos"),
      sha: text,
      ref: text,
      whole_ref: optionalText,
      task: text,
      payload: text,
      description: optionalText,
      original_environment: text,
      environment: text,
      environment_key: text,
      transient: zero,
      production: zero,
      state: optionalText,
      succeeded: zero,
      run_id: linkTo("workflow_runs"),
      job_id: linkTo("run_jobs"),
      ...performed,
      ...times,
    },
    {
      indexes: [
        ["repo_id", "id"],
        ["repo_id", "sha"],
        ["repo_id", "environment_key", "state"],
        ["run_id"],
        ["job_id"],
        ...performedIndexes,
      ],
    },
  );
  await createTable(
    db,
    "deployment_statuses",
    {
      id,
      deployment_id: childOf("deployments"),
      state: text,
      description: optionalText,
      environment: text,
      environment_url: optionalText,
      log_url: optionalText,
      of_job: zero,
      ...performed,
      created_at: text,
    },
    { indexes: [["deployment_id", "id"], ...performedIndexes] },
  );
  await createTable(
    db,
    "custom_rules",
    { id, environment_id: childOf("environments"), app_id: integer, app_slug: text },
    { unique: [["environment_id", "app_id"]] },
  );
  await createPairs(db, "custom_rule_requests", {
    job_id: childOf("run_jobs"),
    rule_id: childOf("custom_rules"),
    approved: zero,
  });
  await addDeploymentsOfJobs(db);
}
