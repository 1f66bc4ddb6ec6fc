import type { Db } from "../../kernel/db.ts";
import { Forbidden, found, Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { normalizeTime } from "../../platform/clock.ts";
import { countRows, type Page, type Paged, paginate, type Select } from "../../platform/db/paging.ts";
import { checkPermissions, checkScopes, type Permissions, type Viewer } from "../access/index.ts";
import { findOrgRole } from "../orgs/index.ts";
import { ownerNamed } from "../repos/index.ts";
import { assertHoldsScopes, scopesLacking, scopesNeededFor } from "./oauth/grants.ts";
import { chosenRepoIds } from "./repo-choice.ts";
import type { Token } from "./tables.ts";
import { type IssuedToken, insertToken, type NewToken, revokeToken, scopesOf } from "./tokens.ts";

// The personal tokens that users make and revoke themselves, with a classic token. A new token is never stronger than
// the one that makes it, and ends with it.

/** Also bounds a chain of tokens, which one revocation must delete whole. */
const maxMadeTokens = 100;
const maxNameLength = 100;

export type OwnTokenSpec = { name: string; expires_at?: string } & (
  | { kind: "classic"; scopes: string[] }
  | { kind: "fine-grained"; resource_owner: string; repositories?: string[]; permissions: Permissions }
);

/** Any other kind is held by an app, a job or an impersonator, or has limits that its holder must not get around. */
export const mayManageTokens = ({ token }: Viewer): boolean => token?.kind === "classic";

export function managingToken(viewer: Viewer): Token {
  if (!viewer.token || !mayManageTokens(viewer)) throw new Forbidden("Only a classic token can manage tokens.");
  return viewer.token;
}

/** `client_name` is that of the app that holds it. */
export type OwnToken = Token & { client_name: string | null };

/** With the scope `user`, all tokens that the user made or consented to. Without it, the token itself and its own. */
function managedTokens(db: Db, viewer: Viewer): Select<OwnToken> {
  const { id, actor_id } = managingToken(viewer);
  const all = db
    .selectFrom("tokens")
    .leftJoin("oauth_apps", "oauth_apps.id", "tokens.oauth_app_id")
    .leftJoin("apps", "apps.id", "tokens.app_id")
    .selectAll("tokens")
    .select((eb) => eb.fn.coalesce("oauth_apps.name", "apps.name").as("client_name"))
    .where("actor_id", "=", actor_id)
    .where("issued_by_id", "is", null);
  return viewer.scopes?.has("user") ? all : all.where((eb) => eb("tokens.id", "=", id).or("parent_id", "=", id));
}

/** Newest first. */
export const listOwnTokens = (db: Db, viewer: Viewer, page: Page): Promise<Paged<OwnToken>> =>
  paginate(managedTokens(db, viewer).orderBy("tokens.id", "desc"), page);

const scopesToMatch = (token: Token): string[] =>
  token.permissions === null ? scopesOf(token) : scopesNeededFor({ scopes: null, permissions: token.permissions });

export const mayRevoke = (viewer: Viewer, token: Token): boolean =>
  scopesLacking(viewer, scopesToMatch(token)).length === 0;

export async function revokeOwnToken(tx: WriteContext, viewer: Viewer, id: number): Promise<void> {
  const token = found(await managedTokens(tx.db, viewer).where("tokens.id", "=", id).executeTakeFirst());
  if (!mayRevoke(viewer, token)) throw new Forbidden("A token cannot revoke a stronger one.");
  await revokeToken(tx, token.id);
}

function expiryWithin(parent: Token, asked: string | undefined, now: string): string | null {
  if (asked === undefined) return parent.expires_at;
  const end = normalizeTime(asked);
  const refusal = (message: string): Invalid => new Invalid({ field: "expires_at", code: "invalid", message });
  if (end <= now) throw refusal("The expiry must be in the future.");
  if (parent.expires_at !== null && end > parent.expires_at)
    throw refusal(`A token cannot outlast the one that makes it, which expires at ${parent.expires_at}.`);
  return end;
}

async function grantOf(db: Db, viewer: Viewer, userId: number, spec: OwnTokenSpec): Promise<Partial<NewToken>> {
  if (spec.kind === "classic") {
    const scopes = checkScopes(spec.scopes);
    assertHoldsScopes(viewer, scopes);
    return { scopes };
  }
  const permissions = checkPermissions(spec.permissions);
  assertHoldsScopes(viewer, scopesNeededFor({ scopes: null, permissions: JSON.stringify(permissions) }));
  const owner = await ownerNamed(db, spec.resource_owner, "resource_owner");
  const role = owner.id === userId ? "admin" : await findOrgRole(db, owner.id, userId);
  if (!role) {
    throw new Invalid({ field: "resource_owner", message: "The resource owner is you or an organization of yours." });
  }
  const repoIds = spec.repositories && (await chosenRepoIds(db, viewer, owner, spec.repositories));
  return { permissions, resource_owner_id: owner.id, repoIds, approval: role === "admin" ? "approved" : "pending" };
}

/** A member's fine-grained token for an organization waits for an owner's approval. */
export async function createOwnToken(tx: WriteContext, viewer: Viewer, spec: OwnTokenSpec): Promise<IssuedToken> {
  const parent = managingToken(viewer);
  const name = spec.name.trim();
  if (name === "" || name.length > maxNameLength || /[\p{Cc}\p{Cs}]/u.test(name)) {
    throw new Invalid({
      field: "name",
      message: `A token needs a name of one line, up to ${maxNameLength} characters.`,
    });
  }
  const made = tx.db.selectFrom("tokens").where("actor_id", "=", parent.actor_id).where("parent_id", "is not", null);
  if ((await countRows(made.where("kind", "in", ["classic", "fine-grained"]))) >= maxMadeTokens) {
    throw new Invalid({ field: "name", message: `You can make at most ${maxMadeTokens} tokens. Revoke one first.` });
  }
  return insertToken(tx, {
    ...(await grantOf(tx.db, viewer, parent.actor_id, spec)),
    kind: spec.kind,
    name,
    actor_id: parent.actor_id,
    parent_id: parent.id,
    expires_at: expiryWithin(parent, spec.expires_at, tx.now),
  });
}
