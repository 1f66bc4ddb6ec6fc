import type * as z from "zod";
import { addIssueType, editIssueType, findIssueType } from "../../modules/issues/index.ts";
import { section } from "../../platform/input/input-document.ts";
import type { SeedCursor } from "./cursor.ts";
import { bool, name, oneOf, text } from "./fields.ts";

export const issueTypeSchema = section({
  name: name.max(64),
  description: text.max(256).optional(),
  color: oneOf(["gray", "blue", "green", "yellow", "orange", "red", "pink", "purple"]).optional(),
  is_enabled: bool.default(true),
});

/** An entry with the name of a default type changes that one. */
export async function seedIssueTypes(
  entries: z.infer<typeof issueTypeSchema>[],
  orgId: number,
  cursor: SeedCursor,
): Promise<void> {
  const { tx, db } = cursor;
  const listed = new Set<number>();
  await cursor.each("issue_types", entries, async (entry) => {
    const known = await findIssueType(db, orgId, entry.name);
    const type = await (known && !listed.has(known.id)
      ? editIssueType(tx, known, entry)
      : addIssueType(tx, orgId, entry));
    listed.add(type.id);
  });
}
