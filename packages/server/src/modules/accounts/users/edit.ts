import type { Schemas } from "@forgeline/contract";
import { type Db, flag } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Account } from "../accounts.ts";
import { findVerifiedEmail } from "../emails/queries.ts";

async function verifiedAddress(db: Db, user: Account, address: string): Promise<string> {
  const email = await findVerifiedEmail(db, address);
  if (email?.user_id === user.id) return email.email;
  throw new Invalid({ field: "email", message: "The public email must be one of your verified addresses" });
}

export async function editProfile(
  { db, actor: user, now, emit }: WriteContext<Account>,
  changes: Schemas["ProfileChanges"],
): Promise<Account> {
  const { email, hireable, ...texts } = changes;
  const cleared = Object.fromEntries(Object.entries(texts).map(([column, text]) => [column, text || null]));
  const account = await db
    .updateTable("accounts")
    .set({
      ...cleared,
      ...(hireable !== undefined && { hireable: hireable === null ? null : flag(hireable) }),
      ...(email !== undefined && { public_email: email ? await verifiedAddress(db, user, email) : null }),
      updated_at: now,
    })
    .where("id", "=", user.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await emit({ type: "account.saved", account, isNew: false });
  return account;
}
