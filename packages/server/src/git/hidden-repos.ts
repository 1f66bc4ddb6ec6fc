import { type RawBuilder, type SqlBool, sql } from "kysely";
import { batches, type Db, stamps } from "../kernel/db.ts";
import { deletedKey, isLiveRepo, queuePurge } from "../kernel/soft-deletion.ts";

// Objects and refs belong to a row of `repos`. A gist needs such a row, but must never show as a repository. So the row
// belongs to an account that is marked as deleted and never purged. Every query for a caller leaves those out already.

export const hiddenOwnerId = -1;

/** A condition on `repos`: its objects are still in use. */
export const keepsObjects: RawBuilder<SqlBool> = sql`(${isLiveRepo}
  or (repos.owner_id = ${sql.lit(hiddenOwnerId)} and repos.id not in (select id from deleted_repos)))`;

async function ensureOwner(db: Db, now: string): Promise<void> {
  const id = hiddenOwnerId;
  if (await db.selectFrom("accounts").select("id").where("id", "=", id).executeTakeFirst()) return;
  await db
    .insertInto("accounts")
    .values({ id, type: "Bot", login: "", login_key: deletedKey(id), ...stamps(now) })
    .execute();
  await db.insertInto("deleted_accounts").values({ id }).execute();
}

/** Returns its id. `name` must be unique among the hidden repositories. */
export async function createHiddenRepo(db: Db, name: string, default_branch: string, now: string): Promise<number> {
  await ensureOwner(db, now);
  const blank = { options: "{}", topics: "[]", languages: "{}" };
  const row = { owner_id: hiddenOwnerId, name, name_key: name, private: 1, default_branch, ...blank } as const;
  const insert = db.insertInto("repos").values({ ...row, ...stamps(now) });
  return (await insert.returning("id").executeTakeFirstOrThrow()).id;
}

/** A job then deletes them, with every row that depends on them. */
export async function discardHiddenRepos(db: Db, repoIds: number[], now: string): Promise<void> {
  for (const ids of batches(repoIds)) {
    await db
      .insertInto("deleted_repos")
      .values(ids.map((id) => ({ id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await queuePurge(db, { table: "repos", ids }, now);
  }
}
