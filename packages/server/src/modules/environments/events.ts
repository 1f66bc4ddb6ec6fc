import type { Environment } from "./tables.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    /** Its row still exists. */
    "environment.deleting": { environment: Environment };
    "environment.custom_rules_changed": { environment: Environment };
  }
}
