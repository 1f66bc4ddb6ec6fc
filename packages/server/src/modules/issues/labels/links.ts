import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { LabelChanges } from "../events.ts";
import type { Label } from "../tables.ts";

const maxLabels = 100;

export const namesOf = (labels: Schemas["LabelList"]): string[] =>
  labels.map((label) => (typeof label === "string" ? label : label.name));

const without = (labels: Label[], others: Label[]): Label[] =>
  labels.filter(({ id }) => !others.some((other) => other.id === id));

/** Takes an issue from the labels that it has to those that it should have. */
export async function relabel(db: Db, issueId: number, before: Label[], after: Label[]): Promise<LabelChanges> {
  if (after.length > maxLabels) {
    throw new Invalid({ field: "labels", message: `An issue cannot have more than ${maxLabels} labels.` });
  }
  const [labeled, unlabeled] = [without(after, before), without(before, after)];
  if (unlabeled.length > 0) {
    const ids = unlabeled.map(({ id }) => id);
    await db.deleteFrom("issue_labels").where("issue_id", "=", issueId).where("label_id", "in", ids).execute();
  }
  if (labeled.length > 0) {
    const rows = labeled.map(({ id }) => ({ issue_id: issueId, label_id: id }));
    await db.insertInto("issue_labels").values(rows).execute();
  }
  return { labeled, unlabeled };
}
