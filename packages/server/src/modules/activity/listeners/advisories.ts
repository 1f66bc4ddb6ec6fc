import { sql } from "kysely";
import type { Listeners } from "../../../kernel/events.ts";
import { grantedRole, hasRoleOn, repoRole } from "../../access/index.ts";
import { repoById } from "../../repos/index.ts";
import { notifyUser } from "../notifications/delivery.ts";

const maxNotified = 100;

export const listeners: Listeners = {
  async "repo_advisory.reported"({ db, now }, { advisory: { repo_id: repoId, author_id, ghsa_id } }) {
    const admins = await db
      .selectFrom("accounts")
      .select("id")
      .where(hasRoleOn(await repoById(db, repoId)))
      .where(sql<boolean>`exists (select 1 from repos
        where repos.id = ${repoId} and ${grantedRole(sql.ref<number>("accounts.id"))} >= ${sql.lit(repoRole.admin)})`)
      .orderBy("id")
      .limit(maxNotified)
      .execute();
    // A token that reads notifications may not read the report, so its summary is left out.
    const title = `A vulnerability was reported: ${ghsa_id}`;
    for (const { id } of admins)
      if (id !== author_id) await notifyUser(db, { repoId, userId: id, reason: "security_alert", title }, now);
  },
};
