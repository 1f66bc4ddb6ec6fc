import { Refusal } from "../../kernel/errors.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import { claimNames, issueIdToken, issuerPath, signingKey } from "../../modules/actions/index.ts";
import { callingJob } from "./caller.ts";

const maxAudienceLength = 1000;

async function discovery({ web }: Call): Promise<Response> {
  const issuer = web + issuerPath;
  return Response.json({
    issuer,
    jwks_uri: `${issuer}/.well-known/jwks`,
    subject_types_supported: ["public"],
    response_types_supported: ["id_token"],
    claims_supported: ["sub", "aud", "exp", "iat", "iss", "jti", "nbf", ...claimNames],
    id_token_signing_alg_values_supported: ["RS256"],
    scopes_supported: ["openid"],
  });
}

async function keys({ services }: Call): Promise<Response> {
  return Response.json({ keys: [(await signingKey(services)).publicJwk] });
}

async function idToken(call: Call): Promise<Response> {
  const job = await callingJob(call, "oidc");
  const audience = new URLSearchParams(call.target.query).get("audience") ?? "";
  if (audience.length > maxAudienceLength) {
    throw new Refusal(400, `An audience may have at most ${maxAudienceLength} characters`);
  }
  const value = await issueIdToken(call.services, job, { web: call.web, audience });
  return Response.json({ value }, { headers: { "Cache-Control": "no-store" } });
}

export const oidcRoutes: RawRoute[] = [
  { method: "get", path: `${issuerPath}/.well-known/openid-configuration`, serve: discovery },
  { method: "get", path: `${issuerPath}/.well-known/jwks`, serve: keys },
  { method: "get", path: `${issuerPath}/id-token`, serve: idToken },
];
