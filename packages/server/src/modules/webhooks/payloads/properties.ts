import { presentProperty } from "../../repos/index.ts";
import type { Payload } from "./context.ts";

export const custom_property: Payload<"custom_property"> = ({ action, property }, { owner, view }) => ({
  action,
  definition: action === "deleted" ? { property_name: property.name } : presentProperty(property, owner, view),
});
