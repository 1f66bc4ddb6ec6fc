import { flag } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { randomText, sha256 } from "../../../platform/crypto/crypto.ts";
import { findAccount } from "../../accounts/index.ts";
import type { Client } from "../clients.ts";
import { secondsAfter, secondsBetween } from "../expiry.ts";
import type { OAuthGrant } from "../tables.ts";
import { insertToken, revokeToken } from "../tokens.ts";
import { OAuthError } from "./errors.ts";
import { permissionsIn, scopesIn } from "./grants.ts";
import { lifetimes } from "./lifetimes.ts";

export interface IdentifiedClient {
  client: Client;
  /** It sent its secret, and not only its id. */
  authenticated: boolean;
}

export function assertAuthenticated({ authenticated }: IdentifiedClient): void {
  if (!authenticated) throw new OAuthError("incorrect_client_credentials", "This grant needs the client_secret.");
}

/** A token with which a client acts for a user. Lifetimes are in seconds. */
export interface UserToken {
  value: string;
  scopes: string[];
  expiresIn?: number;
  refresh?: { value: string; expiresIn: number };
}

/** A refusal is returned, and not thrown, where its writes must be kept, as when a wrong try uses up a code. */
export type ExchangeResult = UserToken | OAuthError;

type ApprovedGrant = OAuthGrant & { user_id: number; parent_id: number | null };

/** A grant lasts no longer than the token that the user consented with. Null means no expiry. */
async function consentExpiry({ db, now }: WriteContext, parentId: number | null): Promise<string | null> {
  const parent = await db.selectFrom("tokens").select("expires_at").where("id", "=", parentId).executeTakeFirst();
  const end = parent?.expires_at ?? null;
  if (end === null || end > now) return end;
  throw new OAuthError("access_denied", "The token with which the user consented has expired.");
}

/** The repositories that `repository_id` limits a token to. An unknown id gives none, which looks like one out of reach. */
export async function limitedTo(
  { db }: WriteContext,
  client: Client,
  repositoryId: string | undefined,
): Promise<number[] | undefined> {
  if (repositoryId === undefined) return undefined;
  if (client.column === "oauth_app_id")
    throw new OAuthError("invalid_request", "An OAuth app's token cannot be limited by repository_id.");
  if (!/^\d{1,15}$/.test(repositoryId)) throw new OAuthError("invalid_request", "The repository_id must be a number.");
  return (await db.selectFrom("repos").select("id").where("id", "=", Number(repositoryId)).execute()).map(
    ({ id }) => id,
  );
}

/** An app's token is short-lived and comes with a refresh token. An OAuth app's has no lifetime of its own. */
export async function issueUserToken(
  tx: WriteContext,
  client: Client,
  grant: ApprovedGrant,
  { refreshNeedsSecret, repoIds }: { refreshNeedsSecret: boolean; repoIds: number[] | undefined },
): Promise<UserToken> {
  const { db, now } = tx;
  const user = await findAccount(db, grant.user_id);
  if (user?.suspended_at !== null) throw new OAuthError("access_denied", "The user's account is suspended.");
  const end = await consentExpiry(tx, grant.parent_id);
  const secondsLeft = end === null ? undefined : secondsBetween(now, end);
  const holder = { actor_id: user.id, parent_id: grant.parent_id, [client.column]: client.id };
  const scopes = scopesIn(grant);
  if (client.column === "oauth_app_id") {
    const { value } = await insertToken(tx, { ...holder, kind: "oauth", scopes, expires_at: end });
    return { value, scopes, expiresIn: secondsLeft };
  }

  const capped = (seconds: number): number => Math.min(seconds, secondsLeft ?? seconds);
  const expiresIn = capped(lifetimes.appUserToken);
  const { token, value } = await insertToken(tx, {
    ...holder,
    kind: "app-user",
    permissions: permissionsIn(grant),
    repoIds,
    expires_at: secondsAfter(now, expiresIn),
  });
  const refresh = { value: `ghr_${randomText(76)}`, expiresIn: capped(lifetimes.refreshToken) };
  await db
    .insertInto("refresh_tokens")
    .values({
      token_id: token.id,
      hash: sha256(refresh.value),
      needs_secret: flag(refreshNeedsSecret),
      expires_at: secondsAfter(now, lifetimes.refreshToken),
    })
    .execute();
  return { value, scopes, expiresIn, refresh };
}

/** Replaces both the access token and the refresh token. */
export async function exchangeRefreshToken(
  tx: WriteContext,
  caller: IdentifiedClient,
  refreshToken: string,
): Promise<ExchangeResult> {
  const { client } = caller;
  const old = await tx.db
    .selectFrom("refresh_tokens")
    .innerJoin("tokens", "tokens.id", "refresh_tokens.token_id")
    .select(["token_id", "needs_secret", "actor_id as user_id", "parent_id", "scopes", "permissions", "selected"])
    .where("refresh_tokens.hash", "=", sha256(refreshToken))
    .where("refresh_tokens.expires_at", ">", tx.now)
    .where(`tokens.${client.column}`, "=", client.id)
    .executeTakeFirst();
  if (!old) return new OAuthError("bad_refresh_token");
  if (old.needs_secret) assertAuthenticated(caller);
  const chosen = await tx.db.selectFrom("token_repos").select("repo_id").where("token_id", "=", old.token_id).execute();
  const repoIds = old.selected ? chosen.map(({ repo_id }) => repo_id) : undefined;
  await revokeToken(tx, old.token_id);
  return issueUserToken(tx, client, old, { refreshNeedsSecret: old.needs_secret === 1, repoIds });
}
