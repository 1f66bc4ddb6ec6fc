import { Invalid } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import type { Account } from "../accounts.ts";

/** Undefined if the user may follow the account. */
export function reasonNotToFollow(user: Pick<Actor, "id">, account: Account): string | undefined {
  if (account.id === user.id) return "You cannot follow yourself.";
  if (account.type === "Bot") return "A bot cannot be followed.";
  return account.suspended_at ? `${account.login} is suspended, and cannot be followed.` : undefined;
}

export async function follow({ db, actor }: WriteContext<Actor>, account: Account): Promise<void> {
  const message = reasonNotToFollow(actor, account);
  if (message) throw new Invalid({ message }, message);
  await db
    .insertInto("follows")
    .values({ follower_id: actor.id, followed_id: account.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function unfollow({ db, actor }: WriteContext<Actor>, account: Account): Promise<void> {
  await db.deleteFrom("follows").where("follower_id", "=", actor.id).where("followed_id", "=", account.id).execute();
}
