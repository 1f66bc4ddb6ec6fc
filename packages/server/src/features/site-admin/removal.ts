import { fullSight } from "../../domain/access/sight.ts";
import type { Account } from "../../domain/accounts.ts";
import type { Db } from "../../domain/db.ts";
import { Conflict, found } from "../../domain/errors.ts";
import { dropInterests } from "../../domain/interests/withdrawal.ts";
import { deleteRepo } from "../../domain/repositories/lifecycle.ts";
import { findRepoById } from "../../domain/repositories/lookup.ts";

async function assertNotLastOwner(db: Db, user: Account): Promise<void> {
  const owners = db.selectFrom("org_members").select("org_id").where("role", "=", "admin");
  const orphans = await db
    .selectFrom("accounts")
    .select("login")
    .where("id", "in", owners.where("user_id", "=", user.id))
    .where("id", "not in", owners.where("user_id", "!=", user.id))
    .orderBy("id")
    .execute();
  if (orphans.length === 0) return;
  const logins = orphans.map(({ login }) => login).join(", ");
  throw new Conflict(`${user.login} cannot be deleted while being the last owner of: ${logins}.`);
}

/** Foreign keys take all that needs no recount: tokens, keys, addresses, memberships and the like. */
export async function removeUser(db: Db, user: Account, now: string): Promise<void> {
  await assertNotLastOwner(db, user);
  await dropInterests(db, { user_id: user.id }, now);
  for (const { id } of await db.selectFrom("repos").select("id").where("owner_id", "=", user.id).execute()) {
    // Loaded only now, as each deletion can move the others within a fork network.
    await deleteRepo(db, found(await findRepoById(db, fullSight, id)));
  }
  const bots = db.selectFrom("apps").select("bot_id").where("owner_id", "=", user.id);
  await db.deleteFrom("accounts").where("id", "in", bots).execute();
  await db.deleteFrom("accounts").where("id", "=", user.id).execute();
}
