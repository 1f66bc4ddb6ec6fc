import type { Generated, Selectable } from "kysely";
import { type Db, type Flag, nameKey } from "./db.ts";
import { Invalid } from "./errors.ts";

interface EmailsTable {
  id: Generated<number>;
  user_id: number;
  email: string;
  email_key: string;
  verified: Flag;
  is_primary: Flag;
}

declare module "./db.ts" {
  interface Tables {
    emails: EmailsTable;
  }
}

export type Email = Selectable<EmailsTable>;

/** Where the addresses are that stand in for private ones in commits. */
export const noReplyDomain = "@users.noreply.invalid";

export function findEmail(db: Db, email: string): Promise<Email | undefined> {
  return db.selectFrom("emails").selectAll().where("email_key", "=", nameKey(email)).executeTakeFirst();
}

export async function addEmail(
  db: Db,
  userId: number,
  email: string,
  state: Pick<Email, "verified" | "is_primary">,
): Promise<void> {
  if (email.length > 254 || !/^[^\s@<>\p{Cc}]+@[^\s@<>\p{Cc}]+$/u.test(email)) {
    throw new Invalid({ field: "email", code: "invalid", message: `"${email}" is not an email address.` });
  }
  if (nameKey(email).endsWith(noReplyDomain)) {
    throw new Invalid({
      field: "email",
      code: "invalid",
      message: `Addresses that end in ${noReplyDomain} are reserved.`,
    });
  }
  if (await findEmail(db, email)) {
    throw new Invalid({ field: "email", code: "already_exists", message: `The address "${email}" is already in use.` });
  }
  await db
    .insertInto("emails")
    .values({ user_id: userId, email, email_key: nameKey(email), ...state })
    .execute();
}

/** Oldest first. */
export function emailsOf(db: Db, userId: number): Promise<Email[]> {
  return db.selectFrom("emails").selectAll().where("user_id", "=", userId).orderBy("id").execute();
}
