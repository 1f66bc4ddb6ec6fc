import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { countRows, type Select } from "../../../platform/db/paging.ts";
import type { Viewer } from "../../access/index.ts";
import { findRepoById, type InRepo } from "../../repos/index.ts";
import { readableKinds } from "../guards.ts";
import { hasIssuesOn, readableIssue } from "../lists.ts";
import type { Issue } from "../tables.ts";
import { type Relation, relations } from "./kinds.ts";

/** A condition on `issues` joined with `repos`, for the related issues that count. It is most often `readableIssue`. */
export type Shown = Expression<SqlBool>;

/** For a reader without a token, such as a webhook, that knows these repositories. */
export const publicOrIn = (repoIds: number[]): Shown =>
  sql`((repos.private = 0 or repos.id in (${sql.join(repoIds)})) and ${isLiveRepo} and ${hasIssuesOn})`;

/** The column of `links` that holds the issue whose relations are asked for. */
export const ownColumn = (relation: Relation): string => `links.${relations[relation].own}`;
export const orderColumn = (relation: Relation): string => `links.${relations[relation].order}`;

/** The related issues of all issues, joined with their rows in `links`. */
export function selectRelated(db: Db, relation: Relation, shown: Shown): Select<Issue> {
  const { table, other } = relations[relation];
  return db
    .selectFrom("issues")
    .innerJoin(sql.table(table).as("links"), (join) => join.on(sql.ref(`links.${other}`), "=", sql.ref("issues.id")))
    .innerJoin("repos", "repos.id", "issues.repo_id")
    .selectAll("issues")
    .where(shown);
}

/** In the order of their list. */
export const relatedTo = (db: Db, { id }: { id: number }, relation: Relation, shown: Shown): Select<Issue> =>
  selectRelated(db, relation, shown)
    .where(sql.ref(ownColumn(relation)), "=", id)
    .orderBy(sql.ref(orderColumn(relation)));

/** `max` counts only what the caller may read, so that a refusal tells of no hidden issue. Ten times as many bound the rest. */
export async function isFull(db: Db, viewer: Viewer, issue: Issue, relation: Relation, max: number): Promise<boolean> {
  const count = (shown: Shown): Promise<number> => countRows(relatedTo(db, issue, relation, shown));
  const all = await count(isLiveRepo);
  return all >= 10 * max || (all >= max && (await count(readableIssue(viewer))) >= max);
}

/** A condition on `issues`: a related issue meets `shown`. There the issue itself is `own`. */
export function hasRelated(relation: Relation, shown: Shown): RawBuilder<SqlBool> {
  const { table, own, other } = relations[relation];
  return sql`(issues.was_related = 1 and exists (select 1 from ${sql.table(table)} as links
    join issues as own on own.id = links.${sql.ref(own)}
    where links.${sql.ref(own)} = issues.id and exists (select 1 from issues join repos on repos.id = issues.repo_id
      where issues.id = links.${sql.ref(other)} and ${shown})))`;
}

/** The issue that a request names by its id. One that the caller may not read is not found. */
export async function readableIssueById(db: Db, viewer: Viewer, id: number): Promise<InRepo<Issue>> {
  const issue = found(await db.selectFrom("issues").selectAll().where("id", "=", id).executeTakeFirst());
  const repo = found(await findRepoById(db, viewer.visibility, issue.repo_id));
  return found(readableKinds(viewer, repo).includes(issue.is_pull) ? { ...issue, repo } : undefined);
}
