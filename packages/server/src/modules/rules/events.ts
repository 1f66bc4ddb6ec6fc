import type { Ruleset, RulesetDefinition, RulesetSource } from "./rulesets.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    "ruleset.created": { source: RulesetSource; ruleset: Ruleset };
    "ruleset.edited": { source: RulesetSource; ruleset: Ruleset; before: RulesetDefinition };
    "ruleset.deleted": { source: RulesetSource; ruleset: Ruleset };
  }
}
