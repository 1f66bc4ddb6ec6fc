import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";

type Settings = Schemas["PropertySettings"];

interface PropertiesTable {
  id: Generated<number>;
  org_id: number;
  name: string;
  name_key: string;
  value_type: Settings["value_type"];
  required: Flag;
  /** Packed, as are `allowed_values`. */
  default_value: string | null;
  description: string | null;
  allowed_values: string | null;
  values_editable_by: NonNullable<Settings["values_editable_by"]>;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    custom_properties: PropertiesTable;
    /** A repository without a row has the property's default. `value` is packed. */
    custom_property_values: { repo_id: number; property_id: number; value: string };
  }
}

export type CustomProperty = Selectable<PropertiesTable>;

/** Each value stands between line feeds, which no value can hold. So `like` finds one, on either database. */
export const packValues = (values: string[]): string | null => (values.length > 0 ? `\n${values.join("\n")}\n` : null);

export const unpackValues = (packed: string | null): string[] => packed?.slice(1, -1).split("\n") ?? [];
