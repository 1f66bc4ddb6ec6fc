import type { RawRoute } from "../../kernel/http/call.ts";
import { refusalForFailure } from "../http/failure.ts";
import { clientEndpoint } from "./client-endpoint.ts";
import { answerUserCode, askForUserCode, startDeviceFlow } from "./device-flow.ts";
import { errorPage } from "./html.ts";
import { answerManifest } from "./manifest-flow.ts";
import { exchangeForToken } from "./token-endpoint.ts";
import { answerConsent, askForConsent } from "./web-flow.ts";

function htmlRoute(method: RawRoute["method"], path: string, serve: RawRoute["serve"]): RawRoute {
  return {
    method,
    path,
    serve: (call) => serve(call).catch((error) => errorPage(refusalForFailure(call, error, call.services.logger))),
  };
}

export const oauthRoutes: RawRoute[] = [
  htmlRoute("get", "/login/oauth/authorize", askForConsent),
  htmlRoute("post", "/login/oauth/authorize", answerConsent),
  htmlRoute("post", "/login/oauth/access_token", clientEndpoint(exchangeForToken)),
  htmlRoute("post", "/login/device/code", clientEndpoint(startDeviceFlow)),
  htmlRoute("get", "/login/device", askForUserCode),
  htmlRoute("post", "/login/device", answerUserCode),
  htmlRoute("post", "/settings/apps/new", answerManifest),
  htmlRoute("post", "/organizations/:org/settings/apps/new", answerManifest),
];
