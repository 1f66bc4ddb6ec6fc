import { type SqlBool, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import type { Subscribers } from "../../kernel/events.ts";
import { grantedRole } from "../access/index.ts";
import { tookPart } from "./assignees/queries.ts";
import { addDefaultLabels } from "./labels/defaults.ts";
import { detachFromOtherRepos } from "./relations/graph.ts";
import { addDefaultIssueTypes, adoptOwnersTypes } from "./types/types.ts";

/** Whoever loses their last role on a repository leaves its issues, except for public ones in which they took part. */
async function unassignWithoutRole(db: Db, ownerId: number, userId: number | undefined): Promise<void> {
  const lost = sql<SqlBool>`exists (select 1 from issues join repos on repos.id = issues.repo_id
    where issues.id = issue_assignees.issue_id and (repos.owner_id = ${ownerId} or repos.forked_in_private = 1)
    and ${grantedRole(sql.ref<number>("issue_assignees.user_id"))} = 0
    and (repos.private = 1 or not ${tookPart("issue_assignees.user_id")}))`;
  await db
    .deleteFrom("issue_assignees")
    .$if(userId !== undefined, (query) => query.where("user_id", "=", userId ?? 0))
    .where(lost)
    .execute();
}

export const subscribers: Subscribers = {
  "access.changed": ({ db }, { ownerId, userId }) => unassignWithoutRole(db, ownerId, userId),
  "repo.visibility_changed": ({ db }, { repo }) => unassignWithoutRole(db, repo.owner_id, undefined),
  async "branch.renamed"({ db }, { repo, from, to }) {
    await db
      .updateTable("linked_branches")
      .set({ name: to })
      .where("repo_id", "=", repo.id)
      .where("name", "=", from)
      .execute();
  },
  async "ref.pushed"({ db }, { repo, name, after }) {
    if (after !== null || !name.startsWith("refs/heads/")) return;
    const branch = name.slice("refs/heads/".length);
    await db.deleteFrom("linked_branches").where("repo_id", "=", repo.id).where("name", "=", branch).execute();
  },
  "organization.created": (tx, { org }) => addDefaultIssueTypes(tx, org.id),
  "repo.transferring": ({ db }, { repo }) => detachFromOtherRepos(db, repo.id),
  "repo.transferred": ({ db }, { repo }) => adoptOwnersTypes(db, repo),
  "repo.created": ({ db, now }, { repo }) => addDefaultLabels(db, { repoId: repo.id, now }),
  "repo.forked": ({ db, now }, { fork }) => addDefaultLabels(db, { repoId: fork.id, now }),
};
