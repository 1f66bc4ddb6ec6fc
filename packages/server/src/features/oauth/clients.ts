import { timingSafeEqual } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import type { Db } from "../../domain/db.ts";
import { parseAuthorization } from "../../http/authorization-header.ts";
import { sha256 } from "../../platform/crypto.ts";
import { OAuthError } from "./errors.ts";
import type { Params } from "./parameters.ts";

/** An OAuth app or an app. */
export interface Client {
  /** The column by which a code or a token names it. */
  column: "oauth_app_id" | "app_id";
  id: number;
  name: string;
  owner: string;
  secretHash: string | null;
  callbackUrls: string[];
  /** An app's `Permissions` as JSON. An OAuth app has none, and asks for scopes. */
  permissions: string | null;
}

const sharedColumns = [
  "client.id",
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
    name,
    owner: login,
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

export interface Caller {
  client: Client;
  /** It sent its secret, and not only its id. */
  proven: boolean;
}

function basicCredentials(header: string | null): { username?: string; secret?: string } {
  if (!header || !/^basic /i.test(header)) return {};
  try {
    return parseAuthorization(header);
  } catch {
    throw new OAuthError("incorrect_client_credentials", "The Authorization header is malformed.");
  }
}

/** RFC 6749 wants Basic credentials form-encoded first, which only some clients do. */
const spellings = (text: string): string[] => [text, percentDecode(text.replaceAll("+", " "))];

function isSecretOf({ secretHash }: Client, secret: string): boolean {
  return secretHash !== null && timingSafeEqual(Buffer.from(sha256(secret)), Buffer.from(secretHash));
}

/** A wrong secret is refused even where none is needed. */
export async function identifyClient(db: Db, params: Params, authorization: string | null): Promise<Caller> {
  const { username = "", secret = "" } = basicCredentials(authorization);
  const secrets = params.client_secret ? [params.client_secret] : spellings(secret).filter(Boolean);
  for (const id of params.client_id ? [params.client_id] : spellings(username).filter((id) => !id.includes("\0"))) {
    const client = await findClient(db, id);
    if (!client) continue;
    const proven = secrets.some((candidate) => isSecretOf(client, candidate));
    if (proven || secrets.length === 0) return { client, proven };
  }
  throw new OAuthError("incorrect_client_credentials");
}

export function assertProven({ proven }: Caller): void {
  if (!proven) throw new OAuthError("incorrect_client_credentials", "This grant needs the client_secret.");
}
