// Apps, OAuth apps, installations, and the tokens of users and bots.
// An app acts through its bot account, on the accounts where it is installed. An OAuth app acts only for users.
// Both are clients of the web and device flows, whose rules are in oauth/.
// All kinds of token share one table, which holds only their hashes. A fine-grained token that waits for an
// organization's approval is a token request.

export { ofLiveApp, workflowsAppId, workflowsAppNames } from "./app-ids.ts";
export { assertAppUnchanged, authenticateApp, expiredJwt, looksLikeJwt } from "./app-jwt.ts";
export { keysForNewApp, normalizePublicKey } from "./app-keys.ts";
export { registerApp, registerOAuthApp } from "./app-registration.ts";
export { appEventsOf, type NewAppWebhook, newAppWebhook } from "./app-webhook.ts";
export { addApp, appNamed, findApp, workflowBotLogin } from "./apps.ts";
export { budgetOf, onEnterprisePlan } from "./budget.ts";
export { type Client, clientOf, findClient, isSecretOf } from "./clients.ts";
export { showInstallation, showInstallations } from "./installation-presenter.ts";
export {
  assertNotSuspended,
  installApp,
  installationNamed,
  reachedRepos,
  removeInstallation,
  removeInstallationsOn,
  saveInstallation,
  visibilityOfInstallation,
} from "./installations.ts";
export { loadApp, loadAppOfBot, loadVisibleApp } from "./loaders.ts";
export { createManifestCode, scopeToRegister } from "./manifests/flow.ts";
export { type Manifest, parseManifest } from "./manifests/manifest.ts";
export { appsModule } from "./module.ts";
export {
  approveDeviceCode,
  createDeviceCode,
  denyDeviceCode,
  exchangeDeviceCode,
  findDeviceCode,
} from "./oauth/device-flow.ts";
export { OAuthError, type OAuthFields } from "./oauth/errors.ts";
export {
  classicTokenRequired,
  grantAskedBy,
  permissionsIn,
  scopesIn,
  scopesLacking,
  scopesNeededFor,
} from "./oauth/grants.ts";
export { chooseRedirectUri } from "./oauth/redirect-uri.ts";
export {
  type ExchangeResult,
  exchangeRefreshToken,
  type IdentifiedClient,
  type UserToken,
} from "./oauth/user-tokens.ts";
export {
  type AuthorizationRequest,
  checkCodeChallenge,
  createAuthorizationCode,
  exchangeAuthorizationCode,
} from "./oauth/web-flow.ts";
export { addOAuthApp, addOAuthAppApproval, findOAuthApp } from "./oauth-apps.ts";
export {
  assertMayInstall,
  chosenRepoNames,
  type InstallTarget,
  installAsUser,
  installTargets,
  mayInstallSomewhere,
  uninstallAsUser,
} from "./own-installations.ts";
export {
  createOwnToken,
  listOwnTokens,
  managingToken,
  mayManageTokens,
  mayRevoke,
  type OwnToken,
  type OwnTokenSpec,
  revokeOwnToken,
} from "./own-tokens.ts";
export { loadPerformedVia, type Performed, type PerformedVia, viaAppId } from "./performed-via.ts";
export { appPageUrl, presentApp, presentAppSummary, presentAuthorization } from "./presenters.ts";
export { findVisibleApp, type TokenSummary, tokenSummaries } from "./queries.ts";
export { endSession, sessionSeconds, startSession, tokenHashOfSession } from "./sessions.ts";
export type { App, DeviceCode, Installation, OAuthGrant, Token } from "./tables.ts";
export { addRequestReason, isReviewable, recordTokenUse } from "./token-requests/requests.ts";
export { issueToken, type TokenSpec } from "./token-specs.ts";
export { findTokenId, type IssuedToken, insertToken, revokeToken, scopesOf } from "./tokens.ts";
export { findUserInstallation, installationsOn } from "./user-installations.ts";
