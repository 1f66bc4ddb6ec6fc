import type { Schemas } from "@forgeline/contract";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { definitionOf } from "./definitions.ts";
import type { CustomProperty } from "./tables.ts";

export const presentProperty = (
  property: CustomProperty,
  org: { login: string },
  view: View,
): Schemas["CustomProperty"] => ({
  ...definitionOf(property),
  url: urlOf(view, "getCustomProperty", { org: org.login, custom_property_name: property.name }),
  source_type: "organization",
});
