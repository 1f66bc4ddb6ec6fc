import { timingSafeEqual } from "node:crypto";
import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import { sha256 } from "../../platform/crypto/crypto.ts";

/** An OAuth app or an app, as the OAuth flows see it. */
export interface Client {
  /** The column by which a code or a token names it. */
  column: "oauth_app_id" | "app_id";
  id: number;
  clientId: string;
  name: string;
  owner: string;
  ownerId: number;
  secretHash: string | null;
  callbackUrls: string[];
  /** An app's `Permissions` as JSON. An OAuth app has none, and asks for scopes. */
  permissions: string | null;
}

const sharedColumns = [
  "client.id",
  "client.client_id",
  "client.owner_id",
  "client.name",
  "client.secret_hash",
  "client.callback_urls",
  "accounts.login",
] as const;

async function findBy(
  db: Db,
  column: Client["column"],
  key: "id" | "client_id",
  value: number | string,
): Promise<Client | undefined> {
  const row =
    column === "app_id"
      ? await db
          .selectFrom("apps as client")
          .innerJoin("accounts", "accounts.id", "client.owner_id")
          .select([...sharedColumns, "client.permissions"])
          .where(`client.${key}`, "=", value)
          .executeTakeFirst()
      : await db
          .selectFrom("oauth_apps as client")
          .innerJoin("accounts", "accounts.id", "client.owner_id")
          .select((eb) => [...sharedColumns, eb.lit(null).as("permissions")])
          .where(`client.${key}`, "=", value)
          .executeTakeFirst();
  if (!row) return undefined;
  const { id, name, login, secret_hash, callback_urls, permissions } = row;
  return {
    column,
    id,
    clientId: row.client_id,
    name,
    owner: login,
    ownerId: row.owner_id,
    secretHash: secret_hash,
    callbackUrls: JSON.parse(callback_urls ?? "[]"),
    permissions,
  };
}

export async function findClient(db: Db, clientId = ""): Promise<Client | undefined> {
  return (await findBy(db, "oauth_app_id", "client_id", clientId)) ?? findBy(db, "app_id", "client_id", clientId);
}

export function clientOf(db: Db, row: Record<Client["column"], number | null>): Promise<Client | undefined> {
  const column = row.app_id === null ? "oauth_app_id" : "app_id";
  return findBy(db, column, "id", row[column] ?? 0);
}

export function isSecretOf({ secretHash }: Client, secret: string): boolean {
  return secretHash !== null && timingSafeEqual(Buffer.from(sha256(secret)), Buffer.from(secretHash));
}

/** The flows find a client by its id alone, so one id cannot serve both an app and an OAuth app. */
export async function assertClientIdFree(db: Db, clientId: string): Promise<void> {
  // Basic authentication ends the id at a colon.
  if (!/^[!-9;-~]+$/.test(clientId)) {
    throw new Invalid({
      field: "client_id",
      code: "invalid",
      message: "A client id is ASCII without spaces or colons.",
    });
  }
  for (const table of ["apps", "oauth_apps"] as const) {
    if (await db.selectFrom(table).select("id").where("client_id", "=", clientId).executeTakeFirst()) {
      throw new Invalid({
        field: "client_id",
        code: "already_exists",
        message: `The client id "${clientId}" is taken.`,
      });
    }
  }
}

/** A URL that a user is sent back to is absolute, and has no fragment (RFC 6749, section 3.1.2). */
export function checkReturnUrl(url: string, field: string): string {
  if (/^https?:\/\/[^\s\p{Cc}#]+$/iu.test(url) && URL.canParse(url)) return url;
  throw new Invalid({ field, code: "invalid", message: `"${url}" is not an http or https URL without a fragment.` });
}

/** The URLs as the `callback_urls` column holds them. */
export function storedCallbackUrls(urls: readonly string[] = []): string | null {
  const checked = new Set(urls.map((url) => checkReturnUrl(url, "callback_urls")));
  return checked.size > 0 ? JSON.stringify([...checked]) : null;
}
