import type { Listeners } from "../../../kernel/events.ts";
import type { RulesetSource } from "../../rules/index.ts";
import { queueWebhooks } from "../queue.ts";
import type { HookTarget } from "../webhook-events.ts";

const targetOf = ({ type, id }: RulesetSource): HookTarget => (type === "Repository" ? { repoId: id } : { orgId: id });

export const listeners: Listeners = {
  "ruleset.created": (tx, { source, ruleset }, services) =>
    queueWebhooks(tx, services, targetOf(source), "repository_ruleset", { action: "created", source, ruleset }),
  "ruleset.edited": (tx, { source, ruleset, before }, services) =>
    queueWebhooks(tx, services, targetOf(source), "repository_ruleset", { action: "edited", source, ruleset, before }),
  "ruleset.deleted": (tx, { source, ruleset }, services) =>
    queueWebhooks(tx, services, targetOf(source), "repository_ruleset", { action: "deleted", source, ruleset }),
};
