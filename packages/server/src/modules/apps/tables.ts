import type { StoredTokenKind } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

interface AppsTable extends Timestamped {
  owner_id: number;
  bot_id: number;
  slug: string;
  name: string;
  client_id: string;
  /** SHA-256 of the client secret. Without one, only the device flow gives user tokens. */
  secret_hash: string | null;
  /** Where the web flow may send a user back, as a JSON array. */
  callback_urls: string | null;
  /** Checks the app's JWTs. RSA, as SPKI in PEM. */
  public_key: string | null;
  /** `Permissions` as JSON. Every installation has them all. */
  permissions: string;
  /** The webhook events that it subscribes to, as a JSON array. */
  events: string | null;
  description: string | null;
  /** Its home page. */
  url: string | null;
  /** Where a user is sent after installing it. */
  setup_url: string | null;
  /** It can be installed only on its owner. */
  private: Generated<Flag>;
}

interface InstallationsTable extends Timestamped {
  app_id: number;
  account_id: number;
  /** Only the repositories in `installation_repos`, rather than all of the account's. */
  selected: Flag;
  suspended_at: string | null;
  suspended_by_id: number | null;
}

interface OAuthAppsTable {
  id: Generated<number>;
  owner_id: number;
  name: string;
  client_id: string;
  secret_hash: string;
  /** As for an app. */
  callback_urls: string | null;
  created_at: string;
}

export interface TokensTable {
  id: Generated<number>;
  kind: StoredTokenKind;
  /** SHA-256 of the token, which is not stored. */
  hash: string;
  last_eight: string;
  name: string | null;
  actor_id: number;
  /** Sorted, and joined as in the `X-OAuth-Scopes` header. */
  scopes: string | null;
  /** `Permissions` as JSON. */
  permissions: string | null;
  resource_owner_id: number | null;
  /** Only the repositories in `token_repos`. */
  selected: Flag;
  approval: "approved" | "pending" | "denied";
  oauth_app_id: number | null;
  app_id: number | null;
  installation_id: number | null;
  repo_id: number | null;
  /** The classic token that the user consented with or made this one with, or the token that this one narrows. Revoking it revokes this one too. */
  parent_id: number | null;
  /** The site administrator who holds an impersonation token. */
  issued_by_id: number | null;
  expires_at: string | null;
  created_at: string;
  reset_at: string | null;
}

/** What a client asks a user for. An OAuth app asks for scopes, and an app for permissions. */
export interface OAuthGrant {
  /** Sorted, and joined by commas as in the token endpoint's answer. */
  scopes: string | null;
  /** `Permissions` as JSON. */
  permissions: string | null;
}

interface CodeColumns extends OAuthGrant {
  id: Generated<number>;
  /** SHA-256 of the code, which is not stored. */
  hash: string;
  oauth_app_id: number | null;
  app_id: number | null;
  /** The classic token that the user consented with. */
  parent_id: number | null;
  expires_at: string;
}

interface AuthorizationCodesTable extends CodeColumns {
  user_id: number;
  redirect_uri: string;
  code_challenge: string | null;
}

interface DeviceCodesTable extends CodeColumns {
  /** Null until a user approves. */
  user_id: number | null;
  denied: Generated<Flag>;
  /** The device has its token. The row stays, so that a form that is sent again gets the same answer. */
  exchanged: Generated<Flag>;
  user_code_hash: string;
  /** The network address that asked for the code. */
  address: string;
  poll_seconds: number;
  polled_at: string | null;
}

/** A manifest that a user has agreed to. The app is made when the code is exchanged. */
interface ManifestCodesTable {
  id: Generated<number>;
  /** SHA-256 of the code, which is not stored. */
  hash: string;
  owner_id: number;
  /** The classic token that the user consented with. */
  parent_id: number;
  /** `Manifest` as JSON. */
  manifest: string;
  expires_at: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    apps: AppsTable;
    installations: InstallationsTable;
    installation_repos: { installation_id: number; repo_id: number };
    oauth_apps: OAuthAppsTable;
    oauth_app_approvals: { oauth_app_id: number; org_id: number };
    tokens: TokensTable;
    /** A browser's sign-in. `token_hash` ends it also when its token is given a new value. */
    sessions: { id: Generated<number>; hash: string; token_id: number; token_hash: string; expires_at: string };
    token_repos: { token_id: number; repo_id: number };
    /** A request is a token whose approval is pending. It has a row here once it has a reason, a use or an approval. */
    token_requests: {
      token_id: number;
      reason: string | null;
      last_used_at: string | null;
      approved_at: string | null;
    };
    authorization_codes: AuthorizationCodesTable;
    device_codes: DeviceCodesTable;
    manifest_codes: ManifestCodesTable;
    /** A row is deleted with its access token, so revoking that token ends both. */
    refresh_tokens: { token_id: number; hash: string; needs_secret: Flag; expires_at: string };
  }
}

export type App = Selectable<AppsTable>;
export type Installation = Selectable<InstallationsTable>;
export type OAuthApp = Selectable<OAuthAppsTable>;
export type Token = Selectable<TokensTable>;
export type DeviceCode = Selectable<DeviceCodesTable>;
