import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { fullVisibility } from "../../access/index.ts";
import { findRepoById, fullName } from "../../repos/index.ts";
import { effectivePolicy } from "../policies/effective.ts";
import { groupOf } from "../runners/groups.ts";
import { labelsOf } from "../runners/labels.ts";
import { servesRepo, servesWorkflow } from "../runners/serving.ts";
import type { Runner, RunnerGroup } from "../runners/tables.ts";
import { repoOfRun } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";
import type { WorkflowSource } from "../workflow-files/model.ts";

const queuedJobs = (db: Db) => db.selectFrom("run_jobs").where("run_jobs.status", "=", "queued");

/**
 * Of the sets of labels that queued jobs ask for, those that the runner has in full. There are few, however many jobs.
 */
async function labelSetsMet(db: Db, runner: Runner): Promise<string[]> {
  const own = new Set(labelsOf(runner));
  const asked = await queuedJobs(db).select("labels_key").distinct().execute();
  return asked
    .map((row) => row.labels_key)
    .filter((key) => (JSON.parse(key) as string[]).every((name) => own.has(name)));
}

function candidates(db: Db, runner: Runner, group: RunnerGroup | undefined, labelSets: string[]) {
  return queuedJobs(db)
    .innerJoin("repos", "repos.id", "run_jobs.repo_id")
    .where("labels_key", "in", labelSets)
    .where((eb) => eb("group_key", "is", null).or("group_key", "=", group?.name_key ?? null))
    .where(isLiveRepo)
    .where(servesRepo(runner));
}

/** Another repository may have taken the name that a called file's had when the run started. */
async function asNamedNow(db: Db, json: string): Promise<WorkflowSource | undefined> {
  const source: WorkflowSource = JSON.parse(json);
  const repo = await findRepoById(db, fullVisibility, source.repoId);
  return repo && { ...source, repo: fullName(repo) };
}

/** The oldest candidate among the jobs that are defined in a file that a restricted group names. */
async function oldestPermitted(
  db: Db,
  query: ReturnType<typeof candidates>,
  group: RunnerGroup,
): Promise<number | undefined> {
  const sources = await query
    .innerJoin("workflow_runs as runs", "runs.id", "run_jobs.run_id")
    // A fork's file is not the one that the group names, whatever its path, and a call does not get it in either.
    .where("runs.untrusted", "=", 0)
    .innerJoin("accounts as owners", "owners.id", "repos.owner_id")
    .select(["repos.id as repoId", "owners.login", "repos.name", "runs.path", "runs.ref", "run_jobs.called_source"])
    .select((eb) => eb.fn.coalesce("runs.sha", "runs.head_sha").as("sha"))
    .select((eb) => eb.fn.min("run_jobs.id").as("oldest"))
    .groupBy(["repos.id", "owners.login", "repos.name", "runs.path", "runs.ref", "runs.sha", "runs.head_sha"])
    .select("runs.required_source")
    .groupBy(["run_jobs.called_source", "runs.required_source"])
    .orderBy("oldest")
    .execute();
  for (const { called_source, required_source, oldest, login, name, ...own } of sources) {
    const foreign = called_source ?? required_source;
    const source = foreign === null ? { ...own, repo: `${login}/${name}` } : await asNamedNow(db, foreign);
    if (source && (await servesWorkflow(db, group, source))) return oldest;
  }
  return undefined;
}

/** An organization can forbid its repositories their own runners, also after those have registered. */
async function isForbidden(db: Db, { repo_id }: Runner): Promise<boolean> {
  return repo_id !== null && !(await effectivePolicy(db, await repoOfRun(db, { repo_id }))).selfHostedAllowed;
}

export interface ClaimOptions {
  /** Whether the runner takes jobs that run a fork's code. By default it does. */
  forks?: boolean;
}

/** The oldest queued job that this runner may take. */
export async function nextJobFor(db: Db, runner: Runner, options: ClaimOptions): Promise<RunJob | undefined> {
  const labelSets = await labelSetsMet(db, runner);
  if (labelSets.length === 0 || (await isForbidden(db, runner))) return undefined;
  const group = await groupOf(db, runner);
  let query = candidates(db, runner, group, labelSets);
  if (options.forks === false) {
    const trusted = db.selectFrom("workflow_runs as own").select("own.id").where("own.untrusted", "=", 0);
    query = query.where((eb) => eb.exists(trusted.where(sql<boolean>`own.id = run_jobs.run_id`)));
  }
  if (group?.restricted_to_workflows) {
    const id = await oldestPermitted(db, query, group);
    if (id === undefined) return undefined;
    query = query.where("run_jobs.id", "=", id);
  }
  return query.selectAll("run_jobs").orderBy("run_jobs.id").limit(1).executeTakeFirst();
}
