import type { Db } from "../../../kernel/db.ts";
import type { Label } from "../tables.ts";

/** The labels of each of these issues, oldest label first. */
export async function labelsByIssue(db: Db, issueIds: number[]): Promise<Map<number, Label[]>> {
  const byIssue = new Map(issueIds.map((id): [number, Label[]] => [id, []]));
  if (issueIds.length === 0) return byIssue;
  const rows = await db
    .selectFrom("issue_labels")
    .innerJoin("labels", "labels.id", "label_id")
    .selectAll("labels")
    .select("issue_id")
    .where("issue_id", "in", issueIds)
    .orderBy("label_id")
    .execute();
  for (const { issue_id, ...label } of rows) byIssue.get(issue_id)?.push(label);
  return byIssue;
}

export const labelsOn = async (db: Db, issueId: number): Promise<Label[]> =>
  (await labelsByIssue(db, [issueId])).get(issueId) ?? [];
