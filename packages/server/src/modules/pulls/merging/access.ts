import { sql } from "kysely";
import { batches, type Db } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { grantedRole, holdsLevel, repoRole } from "../../access/index.ts";
import type { AccountRef } from "../../accounts/index.ts";
import { workflowBotLogin } from "../../apps/index.ts";

/**
 * Those of the accounts that can push to the repository now, whatever their tokens. An app needs an installation there
 * with Contents (write). The bot of workflows always counts: its tokens reach one repository only.
 */
export async function writersAmong(db: Db, repoId: number, ids: number[]): Promise<Set<number>> {
  const appPermissions = sql<string | null>`(select apps.permissions from apps
    join installations i on i.app_id = apps.id and i.account_id = repos.owner_id and i.suspended_at is null
    where apps.bot_id = accounts.id and (i.selected = 0
      or exists (select 1 from installation_repos ir where ir.installation_id = i.id and ir.repo_id = repos.id)))`;
  const writers = new Set<number>();
  for (const batch of batches(ids)) {
    const rows = await db
      .selectFrom("accounts")
      .innerJoin("repos", (join) => join.on("repos.id", "=", repoId))
      .select(["accounts.id", "accounts.login", appPermissions.as("permissions")])
      .select(grantedRole(sql.ref<number>("accounts.id")).as("role"))
      .where("accounts.id", "in", batch)
      .where("accounts.suspended_at", "is", null)
      .where(isLiveAccount())
      .execute();
    for (const { id, login, role, permissions } of rows) {
      const asApp = login === workflowBotLogin || holdsLevel(JSON.parse(permissions ?? "{}"), "contents", "write");
      if (asApp || role >= repoRole.write) writers.add(id);
    }
  }
  return writers;
}

export const isWriter = async (db: Db, repoId: number, id: number): Promise<boolean> =>
  (await writersAmong(db, repoId, [id])).has(id);

/** For what is done in another repository. A bot's token there says nothing of this one: every fork can run workflows. */
export const isWritingUser = async (db: Db, repoId: number, account: AccountRef | null): Promise<boolean> =>
  account?.type === "User" && isWriter(db, repoId, account.id);
