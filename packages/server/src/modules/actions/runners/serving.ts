import { type RawBuilder, type SqlBool, sql } from "kysely";
import { readRef } from "../../../git/refs.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import type { WorkflowSource } from "../workflow-files/model.ts";
import type { Runner, RunnerGroup } from "./tables.ts";

/** A condition on `repos`: the group in the current row of `runner_groups` admits this repository. */
export const groupAdmitsRepo: RawBuilder<SqlBool> = sql`(runner_groups.org_id = repos.owner_id
  and (repos.private = 1 or (runner_groups.allows_public_repositories = 1 and runner_groups.visibility <> 'private'))
  and (runner_groups.visibility <> 'selected' or exists (
    select 1 from runner_group_repos gr where gr.selection_id = runner_groups.id and gr.repo_id = repos.id)))`;

/** A condition on `repos`: the runner may take this repository's jobs. */
export function servesRepo({ repo_id, group_id }: Runner): RawBuilder<SqlBool> {
  if (repo_id !== null) return sql`(repos.suspended = 0 and repos.id = ${repo_id})`;
  return sql`(repos.suspended = 0
    and exists (select 1 from runner_groups where runner_groups.id = ${group_id} and ${groupAdmitsRepo}))`;
}

async function entryMatches(db: Db, entry: string, { repoId, repo, path, ref, sha }: WorkflowSource): Promise<boolean> {
  const file = `/${path}@`;
  if (nameKey(entry.slice(0, repo.length)) !== nameKey(repo) || !entry.startsWith(file, repo.length)) return false;
  const pin = entry.slice(repo.length + file.length);
  // A commit id or a full ref must match exactly, so that a branch of that name cannot imitate it.
  if (/^[0-9a-f]{40}$/i.test(pin)) return nameKey(pin) === sha;
  if (pin.startsWith("refs/")) return pin === ref;
  // A short name matches only while it is unambiguous: not both a branch and a tag.
  const [branch, tag] = [`refs/heads/${pin}`, `refs/tags/${pin}`];
  return (ref === branch || ref === tag) && !(await readRef(db, repoId, ref === branch ? tag : branch));
}

/** Whether a group's runners may take this workflow's jobs. `group` is what `groupOf` gives for the runner. */
export async function servesWorkflow(db: Db, group: RunnerGroup | undefined, source: WorkflowSource): Promise<boolean> {
  if (!group?.restricted_to_workflows) return true;
  const entries: string[] = JSON.parse(group.selected_workflows);
  const ofFile = entries.filter((entry) => entry.includes(`/${source.path}@`));
  for (const entry of ofFile) if (await entryMatches(db, entry, source)) return true;
  return false;
}
