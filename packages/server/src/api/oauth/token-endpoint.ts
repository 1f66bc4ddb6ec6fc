import type { WriteContext } from "../../kernel/write.ts";
import {
  type ExchangeResult,
  exchangeAuthorizationCode,
  exchangeDeviceCode,
  exchangeRefreshToken,
  OAuthError,
  type OAuthFields,
  type UserToken,
} from "../../modules/apps/index.ts";
import type { ClientHandler, ClientRequest } from "./client-endpoint.ts";

const grantTypes = new Map<string, (tx: WriteContext, request: ClientRequest) => Promise<ExchangeResult>>([
  ["authorization_code", (tx, { caller, params }) => exchangeAuthorizationCode(tx, caller, params)],
  ["refresh_token", (tx, { caller, params }) => exchangeRefreshToken(tx, caller, params.refresh_token ?? "")],
  [
    "urn:ietf:params:oauth:grant-type:device_code",
    (tx, { caller, params }) => exchangeDeviceCode(tx, caller.client, params),
  ],
]);

const presentToken = ({ value, expiresIn, refresh, scopes }: UserToken): OAuthFields => ({
  access_token: value,
  ...(expiresIn !== undefined && { expires_in: expiresIn }),
  ...(refresh && { refresh_token: refresh.value, refresh_token_expires_in: refresh.expiresIn }),
  scope: scopes.join(","),
  token_type: "bearer",
});

export const exchangeForToken: ClientHandler = async (tx, request) => {
  const { grant_type, device_code, refresh_token } = request.params;
  // Only the web flow may leave it out.
  const exchange = grantTypes.get(grant_type ?? (device_code || refresh_token ? "" : "authorization_code"));
  if (!exchange) {
    const known = [...grantTypes.keys()].join(", ");
    throw new OAuthError("unsupported_grant_type", `The grant_type must be one of: ${known}.`);
  }
  const result = await exchange(tx, request);
  return result instanceof OAuthError ? result : presentToken(result);
};
