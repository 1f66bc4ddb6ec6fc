import type { WriteContext } from "../../kernel/write.ts";
import type { Repo } from "../repos/index.ts";
import type { Protection } from "./protection.ts";
import { saveRuleset } from "./rulesets/edit.ts";
import { ownRulesets, repoSource } from "./rulesets.ts";

/** After a transfer, the old owner's teams and apps are exempt from nothing. The rules themselves stay. */
export async function dropExemptions(tx: WriteContext, repo: Repo): Promise<void> {
  const { db } = tx;
  const source = repoSource(repo);
  const dropped = ["Team", "Integration", ...(repo.owner_type === "Organization" ? [] : ["OrganizationAdmin"])];
  for (const { id, definition } of await ownRulesets(db, source)) {
    const bypass_actors = definition.bypass_actors.filter(({ actor_type }) => !dropped.includes(actor_type));
    if (bypass_actors.length < definition.bypass_actors.length)
      await saveRuleset(tx, source, { ...definition, bypass_actors }, id);
  }
  for (const row of await db.selectFrom("branch_protections").selectAll().where("repo_id", "=", repo.id).execute()) {
    const protection: Protection = JSON.parse(row.settings);
    const { pushers, force_pushers, reviews } = protection;
    for (const list of [pushers, force_pushers, reviews?.dismissers, reviews?.bypassers])
      if (list) Object.assign(list, { teams: [], bots: [] });
    const settings = JSON.stringify(protection);
    if (settings !== row.settings)
      await db.updateTable("branch_protections").set({ settings }).where("id", "=", row.id).execute();
  }
}
