import type { Insertable, Selectable, Updateable } from "kysely";
import { type Db, nameKey, stamps } from "../../kernel/db.ts";
import { Invalid, missing } from "../../kernel/errors.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import type { AccountsTable } from "./tables.ts";

export type Account = Selectable<AccountsTable>;

/** All that is needed to show an account inside another record. */
export type AccountRef = Pick<Account, "id" | "login" | "type" | "site_admin">;
export const accountRefColumns = ["accounts.id", "accounts.login", "accounts.type", "accounts.site_admin"] as const;

const byLogin = compileOnce((db: Db, { key }: { key: string }) =>
  db.selectFrom("accounts").selectAll().where("login_key", "=", key),
);
const byId = compileOnce((db: Db, { id }: { id: number }) =>
  db.selectFrom("accounts").selectAll().where("id", "=", id).where(isLiveAccount()),
);

export async function findAccount(db: Db, loginOrId: string | number): Promise<Account | undefined> {
  const rows = typeof loginOrId === "number" ? byId(db, { id: loginOrId }) : byLogin(db, { key: nameKey(loginOrId) });
  return (await rows)[0];
}

/** The user that a field of the input names. */
export async function userNamed(db: Db, login: string, field: string): Promise<Account> {
  const account = await findAccount(db, login);
  if (account?.type !== "User") throw missing(field, `user "${login}"`);
  return account;
}

/** The organization that a field of the input names. */
export async function orgNamed(db: Db, login: string, field: string): Promise<Account> {
  const account = await findAccount(db, login);
  if (account?.type !== "Organization") throw missing(field, `organization "${login}"`);
  return account;
}

export function assertLogin(login: string, field = "login"): void {
  if (login.length <= 39 && /^[A-Za-z0-9]+(-[A-Za-z0-9]+)*$/.test(login)) return;
  const message = `"${login}" is not valid: use at most 39 letters, digits and single hyphens between them.`;
  throw new Invalid({ field, code: "invalid", message });
}

/** `Zoë_van  Dam` gives `Zoe-van-Dam`. */
export function normalizeLogin(asked: string): string {
  const login = asked
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^A-Za-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  // If nothing is left, the refusal quotes what was asked for.
  assertLogin(login || asked);
  return login;
}

/** Refuses a login that an account other than `claimantId` has or has reserved. */
export async function assertLoginFree(db: Db, login: string, claimantId?: number): Promise<void> {
  const reservation = db.selectFrom("pending_renames").select("user_id as id").where("login_key", "=", nameKey(login));
  const holder = (await findAccount(db, login)) ?? (await reservation.executeTakeFirst());
  if (!holder || holder.id === claimantId) return;
  throw new Invalid({ field: "login", code: "already_exists", message: `The login "${login}" is taken.` });
}

type NewAccount = Omit<Insertable<AccountsTable>, "login_key" | "created_at" | "updated_at">;

export async function createAccount({ db, now, emit }: WriteContext, values: NewAccount): Promise<Account> {
  if (values.type !== "Bot") assertLogin(values.login);
  await assertLoginFree(db, values.login);
  const account = await db
    .insertInto("accounts")
    .values({ ...values, login_key: nameKey(values.login), ...stamps(now) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await emit({ type: "account.saved", account, isNew: true });
  return account;
}

export async function changeAccount(
  { db, now, emit }: WriteContext,
  id: number,
  changes: Updateable<AccountsTable>,
): Promise<void> {
  const account = await db
    .updateTable("accounts")
    .set({ ...changes, updated_at: now })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  if (account) await emit({ type: "account.saved", account, isNew: false });
}
