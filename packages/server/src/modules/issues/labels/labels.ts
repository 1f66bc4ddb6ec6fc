import type { Schemas } from "@forgeline/contract";
import { nameKey, stamps } from "../../../kernel/db.ts";
import { alreadyTaken, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { nonBlank } from "../guards.ts";
import type { Label } from "../tables.ts";
import { findLabel, selectLabels } from "./queries.ts";

const grey = "ededed";

/** An old archive can hold half of a surrogate pair, which a column cannot. */
const cleanName = (name: string, field: string): string => Buffer.from(nonBlank(name, field).trim()).toString();

function checkColor(color: string): string {
  if (/^[0-9a-f]{6}$/i.test(color)) return color;
  throw new Invalid({ field: "color", code: "invalid", message: "A color is six hexadecimal digits, without #." });
}

export async function addLabel(tx: WriteContext, repoId: number, input: Schemas["NewLabel"]): Promise<Label> {
  const name = cleanName(input.name, "name");
  const { color = grey, description = null } = input;
  const label = await tx.db
    .insertInto("labels")
    .values({
      repo_id: repoId,
      name,
      name_key: nameKey(name),
      color: checkColor(color),
      description,
      ...stamps(tx.now),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(alreadyTaken("name", name));
  await tx.emit({ type: "label.created", label });
  return label;
}

/** The labels with these names, each once, oldest first. A name that the repository lacks becomes a label. */
export async function ensureLabels(tx: WriteContext, repoId: number, sent: string[]): Promise<Label[]> {
  if (sent.length === 0) return [];
  const names = sent.map((name) => cleanName(name, "labels"));
  const labels = await selectLabels(tx.db, repoId).where("name_key", "in", names.map(nameKey)).execute();
  for (const name of names) {
    if (!labels.some(({ name_key }) => name_key === nameKey(name))) labels.push(await addLabel(tx, repoId, { name }));
  }
  return labels.sort((a, b) => a.id - b.id);
}

export async function editLabel(tx: WriteContext, before: Label, changes: Schemas["LabelChanges"]): Promise<Label> {
  const { db, now } = tx;
  const name = cleanName(changes.new_name ?? changes.name ?? before.name, "name");
  const { color = before.color, description = before.description } = changes;
  if (name === before.name && color === before.color && description === before.description) return before;
  if (nameKey(name) !== before.name_key && (await findLabel(db, before.repo_id, name)))
    throw alreadyTaken("name", name)();

  const label = await db
    .updateTable("labels")
    .set({ name, name_key: nameKey(name), color: checkColor(color), description, updated_at: now })
    .where("id", "=", before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.emit({ type: "label.edited", label, before });
  return label;
}

export async function dropLabel(tx: WriteContext, label: Label): Promise<void> {
  await tx.db.deleteFrom("labels").where("id", "=", label.id).execute();
  await tx.emit({ type: "label.deleted", label });
}
