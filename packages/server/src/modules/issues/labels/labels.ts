import { type Db, nameKey, stamps } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { nonBlank } from "../guards.ts";
import type { Label } from "../tables.ts";

const plainColor = "ededed";

/** The name as a column will hold it, which is without half of a surrogate pair. */
const cleanName = (name: string, field: string): string => Buffer.from(nonBlank(name, field).trim()).toString();

const labelsByKey = (db: Db, repoId: number, keys: string[]): Promise<Label[]> =>
  db.selectFrom("labels").selectAll().where("repo_id", "=", repoId).where("name_key", "in", keys).execute();

/** The labels with these names, each once. A name that the repository lacks becomes a grey label. */
export async function ensureLabels(tx: WriteContext, repoId: number, sent: string[]): Promise<Label[]> {
  const { db, now } = tx;
  if (sent.length === 0) return [];
  const names = sent.map((name) => cleanName(name, "labels"));
  const labels = await labelsByKey(db, repoId, names.map(nameKey));
  for (const name of names) {
    if (labels.some(({ name_key }) => name_key === nameKey(name))) continue;
    const row = { repo_id: repoId, name, name_key: nameKey(name), color: plainColor, ...stamps(now) };
    const label = await db.insertInto("labels").values(row).returningAll().executeTakeFirstOrThrow();
    await tx.emit({ type: "label.created", label });
    labels.push(label);
  }
  return labels.sort((a, b) => a.id - b.id);
}
