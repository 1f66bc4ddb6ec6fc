import type { Db } from "../../../kernel/db.ts";
import { found, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";

const limits = { accounts: 4, characters: 255 };
const field = "account_urls";

/** Spellings of one address have the same key. Whatever is not a link that a profile can show is refused. */
function keyOf(text: string): string {
  const url = /^https?:\/\/[^\s\p{C}\\/][^\s\p{C}\\]*$/iu.test(text) ? URL.parse(text) : null;
  if (url && !url.username && !url.password && text.length <= limits.characters) return url.href.replace(/\/$/, "");
  const message = `A social account must be an http or https URL of at most ${limits.characters} characters, without spaces or credentials.`;
  throw new Invalid({ field, code: "invalid", message });
}

/** Oldest first. */
export const socialAccountsOf = (db: Db, userId: number): Promise<{ id: number; url: string }[]> =>
  db.selectFrom("social_accounts").select(["id", "url"]).where("user_id", "=", userId).orderBy("id").execute();

export async function addSocialUrls({ db }: WriteContext, userId: number, urls: string[]): Promise<void> {
  if (urls.length === 0) return;
  const keys = new Set((await socialAccountsOf(db, userId)).map(({ url }) => keyOf(url)));
  for (const url of urls) {
    const key = keyOf(url);
    if (keys.has(key)) throw new Invalid({ field, code: "already_exists", message: `The profile has ${url} already.` });
    if (keys.add(key).size > limits.accounts)
      throw new Invalid({ field, message: `A user can have at most ${limits.accounts} social accounts.` });
  }
  await db
    .insertInto("social_accounts")
    .values(urls.map((url) => ({ user_id: userId, url })))
    .execute();
}

export async function removeSocialUrls({ db }: WriteContext, userId: number, urls: string[]): Promise<void> {
  const idsByKey = new Map((await socialAccountsOf(db, userId)).map(({ id, url }) => [keyOf(url), id]));
  const ids = urls.map((url) => found(idsByKey.get(keyOf(url))));
  await db.deleteFrom("social_accounts").where("id", "in", ids).execute();
}
