import {
  type AnyDb,
  addColumns,
  childOf,
  createPairs,
  createTable,
  id,
  optionalText,
  text,
  zero,
} from "../../platform/db/schema-builder.ts";

export async function customProperties(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "custom_properties",
    {
      id,
      org_id: childOf("organizations"),
      name: text,
      name_key: text,
      value_type: text,
      required: zero,
      default_value: optionalText,
      description: optionalText,
      allowed_values: optionalText,
      values_editable_by: text,
    },
    { unique: [["org_id", "name_key"]] },
  );
  await createPairs(db, "custom_property_values", {
    repo_id: childOf("repos"),
    property_id: childOf("custom_properties"),
    value: text,
  });
}

export const tokenApprovalTimes = (db: AnyDb): Promise<void> =>
  addColumns(db, "token_requests", { approved_at: optionalText });
