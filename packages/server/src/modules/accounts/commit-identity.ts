import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { endOfYear9999, type Signature } from "../../git/format.ts";
import { type Db, nameKey } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import { type Account, type AccountRef, accountRefColumns } from "./accounts.ts";
import { emailsOf, noReplyDomain } from "./emails/queries.ts";

/** The id says whose address it is, as a login can pass to someone else. */
const noReplyAddress = (id: number, login: string): string => `${id}+${login}${noReplyDomain}`;

type Named = Pick<Account, "id" | "login">;

/** The address that a bot works out for itself from the server's host, and by which it knows its own commits. */
export const botAddress = ({ id, login }: Named, host: string): string => `${id}+${login}@users.noreply.${host}`;

function idInNoReply(key: string): number | undefined {
  const id = key.includes("@users.noreply.") ? /^(\d{1,15})\+/.exec(key)?.[1] : undefined;
  return id === undefined ? undefined : Number(id);
}

/** A history from another server has the same ids, so the login must match too, unless the account has had another. */
function isNoReplyOf(account: Named & Pick<Account, "was_renamed">, key: string): boolean {
  if (key === nameKey(noReplyAddress(account.id, account.login))) return true;
  if (key.endsWith(noReplyDomain)) return account.was_renamed === 1 && idInNoReply(key) === account.id;
  return account.login.endsWith("[bot]") && key.startsWith(nameKey(botAddress(account, "")));
}

/** Whose commits are meant: those with one of the addresses, or with a no-reply address of the account. */
export interface Person {
  addresses: string[];
  account?: Pick<Account, "id" | "login" | "was_renamed">;
}

export async function personOf(db: Db, { id, login, was_renamed }: Account): Promise<Person> {
  const verified = (await emailsOf(db, id)).filter((row) => row.verified);
  return { addresses: verified.map((row) => row.email_key), account: { id, login, was_renamed } };
}

export function ownsAddress({ addresses, account }: Person, email: string): boolean {
  const key = nameKey(email);
  return addresses.includes(key) || (account !== undefined && isNoReplyOf(account, key));
}

/** `ownsAddress` in SQL, for the `nameKey` of an address. */
export const isAddressOf = (accountId: Expression<unknown>, key: Expression<unknown>): RawBuilder<SqlBool> =>
  sql`(${key} in (select email_key from emails where user_id = ${accountId} and verified = 1)
    or ${key} like (select cast(id as text) || '+' || case when was_renamed = 1 then '%' else login_key end
      || ${noReplyDomain} from accounts where id = ${accountId})
    or ${key} like (select cast(id as text) || '+' || login_key || '@users.noreply.%'
      from accounts where id = ${accountId} and type = 'Bot'))`;

/** The name and address for a commit. Without a public address it uses the no-reply one. */
export function identityOf(
  { id, login, name, public_email }: Pick<Account, "id" | "login" | "name" | "public_email">,
  now: string,
): Signature {
  return {
    name: name?.replace(/[<>\n\0]/g, "").trim() || login,
    email: public_email ?? noReplyAddress(id, login),
    time: Date.parse(now) / 1000,
    offset: "+0000",
  };
}

export interface IdentityInput {
  name?: string;
  email?: string;
  date?: string;
}

/** The identity that a caller sent in `field`, with its gaps filled from `fallback`. */
export function readIdentity(field: string, input: IdentityInput | undefined, fallback: Signature): Signature {
  const { name = fallback.name, email = fallback.email, date } = input ?? {};
  const invalid = (part: string, reason: string): Invalid =>
    new Invalid({ field: `${field}.${part}`, code: "invalid", message: `${field}.${part} ${reason}.` });
  for (const [part, text] of Object.entries({ name, email })) {
    if (/[<>\n\0]/.test(text)) throw invalid(part, "cannot hold <, >, a newline or a NUL");
  }
  if (name.trim() === "") throw invalid("name", "cannot be blank");
  if (date === undefined) return { ...fallback, name, email };

  const time = Math.floor(Date.parse(date) / 1000);
  if (!(time >= 0 && time <= endOfYear9999)) throw invalid("date", "must lie in the years 1970 to 9999");
  const offset = /[+-]\d\d:\d\d$/.exec(date)?.[0].replace(":", "");
  return { name, email, time, offset: offset && offset !== "-0000" ? offset : "+0000" };
}

/** The accounts behind verified and no-reply addresses, by `nameKey` of the address. */
export async function accountsByAddress(db: Db, addresses: string[]): Promise<Map<string, AccountRef>> {
  const keys = [...new Set(addresses.map(nameKey))];
  if (keys.length === 0) return new Map();
  const owners = await db
    .selectFrom("emails")
    .innerJoin("accounts", "accounts.id", "emails.user_id")
    .select([...accountRefColumns, "email_key"])
    .where("email_key", "in", keys)
    .where("emails.verified", "=", 1)
    .execute();
  const ids = keys.flatMap((key) => idInNoReply(key) ?? []);
  const named =
    ids.length === 0
      ? []
      : await db
          .selectFrom("accounts")
          .select([...accountRefColumns, "was_renamed"])
          .where("id", "in", ids)
          .where("type", "!=", "Organization")
          .where(isLiveAccount())
          .execute();
  return new Map([
    ...keys.flatMap((key) =>
      named.filter((account) => isNoReplyOf(account, key)).map((account) => [key, account] as const),
    ),
    // These win, or whoever verified a bot's address at a host of their own could sign as the bot.
    ...owners.map(({ email_key, ...account }): [string, AccountRef] => [email_key, account]),
  ]);
}
