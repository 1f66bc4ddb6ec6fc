import { sql } from "kysely";
import { type Db, type Flag, flag } from "../../kernel/db.ts";
import { grantedRole, repoRole, type Visibility } from "../access/index.ts";
import { type Repo, selectRepos } from "../repos/index.ts";
import { refused } from "./guards.ts";

/**
 * `maintainer_can_modify` for a head in `fork`, as its author sees that. It means something only for a user's fork, and
 * is on there unless it is declined or the author cannot push to the fork either.
 */
export function grantOn(base: Repo, fork: Repo | undefined, wanted: boolean | undefined): Flag {
  if (wanted === false || fork?.id === base.id || fork?.owner_type === "Organization") return 0;
  const mayGrant = fork !== undefined && fork.role >= repoRole.write;
  if (wanted && !mayGrant) throw refused("Fork collab can't be granted by someone without permission", "fork_collab");
  return flag(mayGrant);
}

/** The branches of a fork that the caller may move as a writer of the repository that they are offered to. */
export async function branchesOpenTo(db: Db, visibility: Visibility, fork: Repo): Promise<string[]> {
  if (fork.source_id === null && fork.forks_count === 0) return [];
  const authorMayPush = sql<boolean>`exists (select 1 from repos where repos.id = pulls.head_repo_id
    and ${grantedRole(sql.ref<number>("issues.author_id"))} >= ${sql.lit(repoRole.write)})`;
  const offers = await selectRepos(db, visibility)
    .innerJoin("pulls", "pulls.repo_id", "repos.id")
    .innerJoin("issues", "issues.id", "pulls.issue_id")
    .select("pulls.head_ref")
    .where((eb) => eb.and({ head_repo_id: fork.id, is_open: 1, maintainer_can_modify: 1, head_deleted: 0 }))
    .where((eb) => eb.and({ "repos.archived": 0, "repos.suspended": 0 }))
    .where(sql`coalesce(repos.source_id, repos.id)`, "=", fork.source_id ?? fork.id)
    .where(authorMayPush)
    .execute();
  return offers.filter(({ role }) => role >= repoRole.write).map(({ head_ref }) => head_ref);
}
