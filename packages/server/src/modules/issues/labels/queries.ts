import type { SelectQueryBuilder } from "kysely";
import { type Db, nameKey, type Tables } from "../../../kernel/db.ts";
import { compileForIds } from "../../../platform/db/compiled-query.ts";
import type { Select } from "../../../platform/db/paging.ts";
import { ofKinds } from "../queries.ts";
import type { Issue, Label, Milestone } from "../tables.ts";

const selectLabelsOn = compileForIds((db: Db, issueIds) =>
  db
    .selectFrom("issue_labels")
    .innerJoin("labels", "labels.id", "label_id")
    .selectAll("labels")
    .select("issue_id")
    .where("issue_id", "in", issueIds)
    .orderBy("label_id"),
);

/** The labels of each of these issues, oldest label first. */
export async function labelsByIssue(db: Db, issueIds: number[]): Promise<Map<number, Label[]>> {
  const byIssue = new Map(issueIds.map((id): [number, Label[]] => [id, []]));
  for (const { issue_id, ...label } of await selectLabelsOn(db, issueIds)) byIssue.get(issue_id)?.push(label);
  return byIssue;
}

export const labelsOn = async (db: Db, issueId: number): Promise<Label[]> =>
  (await labelsByIssue(db, [issueId])).get(issueId) ?? [];

/** By name. */
export const selectLabels = (db: Db, repoId: number): SelectQueryBuilder<Tables, "labels", Label> =>
  db.selectFrom("labels").selectAll().where("repo_id", "=", repoId).orderBy("name_key");

export const selectLabelsNamed = (db: Db, repoId: number, names: string[]): Select<Label> =>
  selectLabels(db, repoId).where("name_key", "in", ["", ...names.map(nameKey)]);

export const findLabel = (db: Db, repoId: number, name: string): Promise<Label | undefined> =>
  selectLabels(db, repoId).where("name_key", "=", nameKey(name)).executeTakeFirst();

/** The labels that the milestone's issues of these kinds have. */
export function selectMilestoneLabels(db: Db, milestone: Milestone, kinds: Issue["is_pull"][]): Select<Label> {
  const used = db
    .selectFrom("issues")
    .innerJoin("issue_labels", "issue_id", "issues.id")
    .select("label_id")
    .where("milestone_id", "=", milestone.id)
    .where(ofKinds(kinds));
  return selectLabels(db, milestone.repo_id).where("id", "in", used);
}
