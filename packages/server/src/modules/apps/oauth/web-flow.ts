import { hash } from "node:crypto";
import type { WriteContext } from "../../../kernel/write.ts";
import { randomText, sha256 } from "../../../platform/crypto/crypto.ts";
import type { Viewer } from "../../access/index.ts";
import type { Client } from "../clients.ts";
import { secondsAfter } from "../expiry.ts";
import type { OAuthGrant } from "../tables.ts";
import { OAuthError } from "./errors.ts";
import { consentOf } from "./grants.ts";
import { deleteExpiredCodes, lifetimes } from "./lifetimes.ts";
import {
  assertAuthenticated,
  type ExchangeResult,
  type IdentifiedClient,
  issueUserToken,
  limitedTo,
} from "./user-tokens.ts";

// The authorization code grant (RFC 6749, section 4.1), with PKCE (RFC 7636).

export interface AuthorizationRequest {
  client: Client;
  /** From `chooseRedirectUri`. */
  redirectUri: string;
  /** From `checkCodeChallenge`. */
  codeChallenge: string | null;
  grant: OAuthGrant;
}

export function checkCodeChallenge(challenge: string | undefined, method: string | undefined): string | null {
  if (challenge === undefined && method === undefined) return null;
  if (method !== "S256") throw new OAuthError("invalid_request", "The code_challenge_method must be S256.");
  if (challenge !== undefined && /^[\w-]{43}$/.test(challenge)) return challenge;
  throw new OAuthError("invalid_request", "The code_challenge must be 43 characters of base64url.");
}

/** The viewer consents to the request. Returns the code to send to the client. */
export async function createAuthorizationCode(
  tx: WriteContext,
  viewer: Viewer,
  { client, redirectUri, codeChallenge, grant }: AuthorizationRequest,
): Promise<string> {
  const consent = consentOf(viewer, grant);
  await deleteExpiredCodes(tx);
  const code = randomText(32);
  await tx.db
    .insertInto("authorization_codes")
    .values({
      ...grant,
      ...consent,
      [client.column]: client.id,
      hash: sha256(code),
      redirect_uri: redirectUri,
      code_challenge: codeChallenge,
      expires_at: secondsAfter(tx.now, lifetimes.code),
    })
    .execute();
  return code;
}

/** A verifier without a challenge means that someone took the challenge out (RFC 9700, section 4.8). */
function verifies(verifier: string | undefined, challenge: string | null): boolean {
  if (verifier === undefined) return challenge === null;
  return /^[\w.~-]{43,128}$/.test(verifier) && hash("sha256", verifier, "base64url") === challenge;
}

/** A code is good for one try, even one that fails. */
export async function exchangeAuthorizationCode(
  tx: WriteContext,
  caller: IdentifiedClient,
  input: { code?: string; redirect_uri?: string; code_verifier?: string; repository_id?: string },
): Promise<ExchangeResult> {
  assertAuthenticated(caller);
  const { client } = caller;
  const repoIds = await limitedTo(tx, client, input.repository_id);
  const code = await tx.db
    .deleteFrom("authorization_codes")
    .where("hash", "=", sha256(input.code ?? ""))
    .where(client.column, "=", client.id)
    .where("expires_at", ">", tx.now)
    .returningAll()
    .executeTakeFirst();
  if (!code) return new OAuthError("bad_verification_code");
  if ((input.redirect_uri ?? code.redirect_uri) !== code.redirect_uri) return new OAuthError("redirect_uri_mismatch");
  if (!verifies(input.code_verifier, code.code_challenge)) {
    return new OAuthError("bad_verification_code", "The code_verifier does not match the code_challenge.");
  }
  return issueUserToken(tx, client, code, { refreshNeedsSecret: true, repoIds });
}
