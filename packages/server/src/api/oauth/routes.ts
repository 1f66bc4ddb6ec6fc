import type { RawRoute } from "../../kernel/http/call.ts";
import { clientEndpoint } from "./client-endpoint.ts";
import { startDeviceFlow } from "./device-codes.ts";
import type { OAuthPage } from "./serve-page.ts";
import { exchangeForToken } from "./token-endpoint.ts";

/** A person may type the address with a slash at its end. */
const pageRoutes = (method: RawRoute["method"], address: string, name: OAuthPage): RawRoute[] =>
  [address, `${address}/`].map((path) => ({
    method,
    path,
    serve: async (call) => (await import("./serve-page.ts")).serveOAuthPage(call, name),
  }));

export const oauthRoutes: RawRoute[] = [
  { method: "post", path: "/login/oauth/access_token", serve: clientEndpoint(exchangeForToken) },
  { method: "post", path: "/login/device/code", serve: clientEndpoint(startDeviceFlow) },
  ...pageRoutes("get", "/login/oauth/authorize", "askForConsent"),
  ...pageRoutes("post", "/login/oauth/authorize", "answerConsent"),
  ...pageRoutes("get", "/login/device", "askForUserCode"),
  ...pageRoutes("post", "/login/device", "answerUserCode"),
  ...pageRoutes("post", "/settings/apps/new", "answerManifest"),
  ...pageRoutes("post", "/organizations/:org/settings/apps/new", "answerManifest"),
];
