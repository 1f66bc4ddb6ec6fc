import type { Subscribers } from "../../kernel/events.ts";

export const subscribers: Subscribers = {
  "repo.transferred": async (tx, { repo }) => (await import("./transfer.ts")).dropExemptions(tx, repo),
  "property.updated": async ({ db }, { before, property }) =>
    (await import("./property-guards.ts")).assertRulesetsHold(db, before, property),
  "property.deleting": async ({ db }, { property }) =>
    (await import("./property-guards.ts")).assertUntested(db, property),
  "repo.renaming": async ({ db }, { repo, by }) => (await import("./renaming.ts")).assertMayRename(db, repo, by),
};
