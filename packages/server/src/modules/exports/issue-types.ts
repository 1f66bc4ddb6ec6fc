import * as z from "zod";
import type { Db } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { addIssueType, maxIssueTypes, removeIssueType, typesOfOrg } from "../issues/index.ts";
import { optionalText, text, times } from "./format-parts.ts";

export const issueTypeColor = z.enum(["gray", "blue", "green", "yellow", "orange", "red", "pink", "purple"]).nullable();

export const issueTypesSchema = z
  .array(
    z.object({
      name: text.max(64),
      description: optionalText,
      color: issueTypeColor,
      is_enabled: z.boolean(),
      ...times,
    }),
  )
  .max(maxIssueTypes);

type Records = z.infer<typeof issueTypesSchema>;

export const issueTypeRecords = async (db: Db, orgId: number): Promise<Records> =>
  (await typesOfOrg(db, orgId)).map(({ name, description, color, is_enabled, created_at, updated_at }) => ({
    name,
    description,
    color,
    is_enabled: is_enabled === 1,
    created_at,
    updated_at,
  }));

/** They take the place of those that the new organization started with. */
export async function importIssueTypes(tx: WriteContext, orgId: number, records: Records): Promise<void> {
  for (const type of await typesOfOrg(tx.db, orgId)) await removeIssueType(tx, type);
  for (const { created_at, updated_at, ...input } of records) {
    const { id } = await addIssueType(tx, orgId, input);
    await tx.db.updateTable("issue_types").set({ created_at, updated_at }).where("id", "=", id).execute();
  }
}
