import type { z } from "zod";
import type { Db } from "../../kernel/db.ts";
import { missing } from "../../kernel/errors.ts";
import { addSocialUrls, createUser, findAccount, follow, userNamed } from "../../modules/accounts/index.ts";
import { addUserKey, parseSshKey } from "../../modules/keys/index.ts";
import { normalizeTime } from "../../platform/clock.ts";
import { section } from "../../platform/input/input-document.ts";
import type { SeedCursor } from "./cursor.ts";
import { bool, listOf, name, text, time } from "./fields.ts";

export const userSchema = section({
  login: name,
  name: text.optional(),
  email: name.optional(),
  site_admin: bool.optional(),
  suspended: bool.optional(),
  social_accounts: listOf(text),
  following: listOf(name),
  keys: listOf(section({ key: name, title: text.optional(), last_used: time.optional() })),
});

type User = z.infer<typeof userSchema>;

export const userId = async (db: Db, login: string): Promise<number> => (await userNamed(db, login, "login")).id;

export async function seedUser(
  { keys, social_accounts, following: _, ...entry }: User,
  cursor: SeedCursor,
): Promise<void> {
  const { tx } = cursor;
  const user = await createUser(tx, entry);
  await cursor.each("social_accounts", social_accounts, (url) => addSocialUrls(tx, user.id, [url]));
  await cursor.each("keys", keys, ({ key, title, last_used }) =>
    addUserKey(cursor.tx, user.id, parseSshKey(key), { title, last_used: last_used && normalizeTime(last_used) }),
  );
}

export async function seedFollowing({ login, following }: User, cursor: SeedCursor): Promise<void> {
  if (following.length === 0) return;
  const tx = cursor.tx.actingAs(await userNamed(cursor.db, login, "login"));
  await cursor.each("following", following, async (other) => {
    const account = await findAccount(tx.db, other);
    if (!account) throw missing("following", `user or organization "${other}"`);
    await follow(tx, account);
  });
}
