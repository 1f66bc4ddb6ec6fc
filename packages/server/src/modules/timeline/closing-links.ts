import { type Expression, type SqlBool, sql } from "kysely";
import { batches, nameKey } from "../../kernel/db.ts";
import type { CommonContext } from "../../kernel/http/handler.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { readableIssue } from "../issues/index.ts";
import { closingReferencesOf } from "../pulls/index.ts";

// Each closing keyword is also a cross-reference, so those are the index. The body as it is now then decides.

const maxReferences = 5000;

type Reading = Pick<CommonContext, "db" | "viewer" | "view">;

/** The cross-references from pull requests into a default branch to issues, where the caller may read both. */
function selectLinks({ db, viewer }: Reading) {
  const isReadable = (id: string): Expression<SqlBool> =>
    sql`exists (select 1 from issues join repos on repos.id = issues.repo_id
      where issues.id = ${sql.ref(id)} and ${readableIssue(viewer)})`;
  return db
    .selectFrom("timeline_items as items")
    .innerJoin("pulls", "pulls.issue_id", "items.source_issue_id")
    .innerJoin("issues as source", "source.id", "pulls.issue_id")
    .innerJoin("repos as base", "base.id", "pulls.repo_id")
    .innerJoin("issues as target", "target.id", "items.issue_id")
    .innerJoin("repos as home", "home.id", "target.repo_id")
    .innerJoin("accounts as home_owner", "home_owner.id", "home.owner_id")
    .select(["source.id as pullId", "source.state", "source.merged_at", "source.repo_id as baseId"])
    .select(["target.id as issueId", "target.number", "home.id as homeId", "home.name", "home_owner.login"])
    .select(["target.title as issueTitle", "target.state as issueState"])
    .where("items.event", "=", "cross-referenced")
    .where("target.is_pull", "=", 0)
    .whereRef("pulls.base_ref", "=", "base.default_branch")
    .where(isReadable("source.id"))
    .where(isReadable("target.id"))
    .limit(maxReferences);
}

/** The issues that these pull requests would close, or the pull requests that would close these issues. */
export async function closingLinks(context: Reading, side: "items.issue_id" | "items.source_issue_id", ids: number[]) {
  const links = await selectLinks(context).where(side, "in", ids).execute();
  const [host, named] = [new URL(context.view.web).host, new Set<string>()];
  for (const batch of batches([...new Set(links.map(({ pullId }) => pullId))])) {
    for (const pull of await context.db
      .selectFrom("issues")
      .select(["id", "body"])
      .where("id", "in", batch)
      .execute()) {
      await yieldIfDue();
      for (const { repo, number } of closingReferencesOf(pull, host))
        named.add(nameKey(`${pull.id} ${repo ? `${repo.owner}/${repo.name}` : ""}#${number}`));
    }
  }
  return links.filter(
    ({ pullId, baseId, homeId, login, name, number }) =>
      named.has(nameKey(`${pullId} ${login}/${name}#${number}`)) ||
      (baseId === homeId && named.has(`${pullId} #${number}`)),
  );
}
