import * as z from "zod";
import { alreadyTaken } from "../../kernel/errors.ts";
import { findProperty, saveProperty } from "../../modules/repos/index.ts";
import { section } from "../../platform/input/input-document.ts";
import type { SeedCursor } from "./cursor.ts";
import { bool, name, oneOf, text } from "./fields.ts";

/** YAML reads `true` and `3` as something other than text. */
const scalar = z.union([text, z.boolean(), z.number()]).transform(String);

export const propertyValue = z.union([scalar, z.array(scalar)]).nullable();

export const propertySchema = section({
  property_name: name,
  value_type: oneOf(["string", "single_select", "multi_select", "true_false", "url"]),
  required: bool.optional(),
  default_value: propertyValue.optional(),
  description: text.max(255).optional(),
  allowed_values: z.array(text).optional(),
  values_editable_by: oneOf(["org_actors", "org_and_repo_actors"]).optional(),
});

export async function seedProperty(
  { tx, db }: SeedCursor,
  orgId: number,
  entry: z.infer<typeof propertySchema>,
): Promise<void> {
  if (await findProperty(db, orgId, entry.property_name)) throw alreadyTaken("property_name", entry.property_name)();
  const default_value = entry.value_type === "multi_select" ? [entry.default_value ?? []].flat() : entry.default_value;
  await saveProperty(tx, orgId, { ...entry, default_value });
}
