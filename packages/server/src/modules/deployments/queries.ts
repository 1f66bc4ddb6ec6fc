import type { Signatures } from "@forgeline/contract";
import { batches, type Db, nameKey } from "../../kernel/db.ts";
import { type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import type { Deployment } from "./tables.ts";

const selectDeployments = (db: Db, repo: { id: number }) =>
  db.selectFrom("deployments").selectAll().where("repo_id", "=", repo.id);

/** A deployment is found only through its repository. */
export const findDeployment = (db: Db, repo: { id: number }, id: number): Promise<Deployment | undefined> =>
  selectDeployments(db, repo).where("id", "=", id).executeTakeFirst();

/** Newest first. */
export function deploymentsOf(
  db: Db,
  repo: { id: number },
  { sha, ref, task, environment }: Signatures["listDeployments"]["query"],
  page: Page,
): Promise<Paged<Deployment>> {
  let query = selectDeployments(db, repo).orderBy("id", "desc");
  if (sha) query = query.where("sha", "=", sha.toLowerCase());
  if (ref) query = query.where("ref", "=", ref);
  if (task) query = query.where("task", "=", task);
  if (environment) query = query.where("environment_key", "=", nameKey(environment));
  return paginate(query, page);
}

/** Oldest first. */
export async function deploymentsOfJobs(db: Db, jobs: { id: number }[]): Promise<Deployment[]> {
  const all: Deployment[] = [];
  for (const ids of batches(jobs.map(({ id }) => id)))
    all.push(...(await db.selectFrom("deployments").selectAll().where("job_id", "in", ids).execute()));
  return all.sort((one, other) => one.id - other.id);
}

/** Newest first. */
export const selectStatuses = (db: Db, { id }: Deployment) =>
  db.selectFrom("deployment_statuses").selectAll().where("deployment_id", "=", id).orderBy("id", "desc");
