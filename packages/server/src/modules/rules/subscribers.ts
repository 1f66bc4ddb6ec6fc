import type { Subscribers } from "../../kernel/events.ts";

export const subscribers: Subscribers = {
  "repo.transferred": async (tx, { repo }) => (await import("./transfer.ts")).dropExemptions(tx, repo),
  "repo.renaming": async ({ db }, { repo, by }) => (await import("./renaming.ts")).assertMayRename(db, repo, by),
};
