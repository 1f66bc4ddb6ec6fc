import { type Scope, scopeTable } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { badCredentials, Forbidden } from "../../kernel/errors.ts";
import { anonymous, type Viewer, type Visibility } from "../../modules/access/index.ts";
import { findAccount } from "../../modules/accounts/index.ts";
import { authenticateRunner } from "../../modules/actions/index.ts";
import {
  assertNotSuspended,
  authenticateApp,
  budgetOf,
  expiredJwt,
  findClient,
  isSecretOf,
  looksLikeJwt,
  onEnterprisePlan,
  scopesOf,
  type Token,
} from "../../modules/apps/index.ts";
import { sha256 } from "../../platform/crypto/crypto.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";

export interface Credential {
  secret: string;
  /** Present for Basic authentication, where it may be a client id, or the token itself. */
  username?: string;
}

const tokenByHash = compileOnce((db: Db, { hash }: { hash: string }) =>
  db
    .selectFrom("tokens")
    .leftJoin("installations", "installations.id", "tokens.installation_id")
    .selectAll("tokens")
    .select(["installations.selected as installation_selected", "installations.suspended_at"])
    .where("hash", "=", hash),
);

function visibilityOf(token: Token, scopes: ReadonlySet<string> | null, installationSelected: boolean): Visibility {
  const granted = token.approval === "approved";
  const userless = token.kind === "installation" || token.kind === "workflow";
  return {
    granted,
    seesPrivate: granted && (scopes === null || scopes.has("repo")),
    userId: userless ? null : token.actor_id,
    onlyAccountId: token.resource_owner_id,
    onlyRepoId: token.repo_id,
    onlyReposOfTokenId: token.selected ? token.id : null,
    onlyReposOfInstallationId: installationSelected ? token.installation_id : null,
    onlyWhereInstalledAppId: token.kind === "app-user" ? token.app_id : null,
  };
}

async function authenticateClient(db: Db, { username, secret }: Credential): Promise<Viewer> {
  const client = username ? await findClient(db, username) : undefined;
  if (!client || !isSecretOf(client, secret)) throw badCredentials();
  const enterprisePlan = await onEnterprisePlan(db, client.ownerId);
  return {
    ...anonymous,
    kind: "oauth-client",
    key: `client ${client.column} ${client.id}`,
    client,
    basic: true,
    budget: { tier: client.column === "app_id" ? "app" : "oauth_client", id: client.id, enterprisePlan },
  };
}

/** As in `https://TOKEN@host` and `https://TOKEN:x-oauth-basic@host`. */
const withTokenAsSecret = ({ username, secret }: Credential): Credential =>
  username && (secret === "" || secret === "x-oauth-basic") ? { username: "", secret: username } : { username, secret };

/** Undefined if no stored token has this hash. Call `assertCurrent` on the result: it may have expired. */
export async function authenticateByHash(db: Db, hash: string, basic: boolean): Promise<Viewer | undefined> {
  const [token] = await tokenByHash(db, { hash });
  if (!token) return undefined;
  const actor = await findAccount(db, token.actor_id);
  if (!actor) throw badCredentials();
  if (actor.suspended_at !== null) throw new Forbidden("Sorry. Your account was suspended");
  assertNotSuspended(token);

  const scopes = token.scopes === null ? null : new Set(scopesOf(token).flatMap((scope) => scopeTable[scope as Scope]));
  return {
    kind: token.kind,
    key: `token ${token.id} ${basic}`,
    token,
    app: null,
    expiresAt: token.expires_at === null ? null : Date.parse(token.expires_at),
    actor,
    scopes,
    permissions: token.permissions === null ? null : JSON.parse(token.permissions),
    visibility: visibilityOf(token, scopes, token.installation_selected === 1),
    budget: await budgetOf(db, token),
    basic,
  };
}

/** Call `assertCurrent` on the result: it may have expired. */
export async function authenticate(db: Db, sent: Credential, now: number): Promise<Viewer> {
  const credential = withTokenAsSecret(sent);
  const hash = sha256(credential.secret);
  const viewer = await authenticateByHash(db, hash, credential.username !== undefined);
  if (viewer) return viewer;
  if (looksLikeJwt(credential.secret)) return authenticateApp(db, credential.secret, now);
  return (await authenticateRunner(db, hash)) ?? authenticateClient(db, credential);
}

export function assertCurrent({ app, expiresAt }: Viewer, now: number): void {
  if (expiresAt !== null && expiresAt <= now) throw app ? expiredJwt() : badCredentials();
}
