import { get, type PageRoute, post } from "../route.ts";
import { accountPage, peoplePage } from "./accounts.tsx";
import { advisoryPage } from "./advisory.tsx";
import { appPage } from "./app.tsx";
import { enterprisePage, enterpriseTeamPage } from "./enterprises.tsx";
import { changeFollowing } from "./follows.tsx";
import { install, installPage } from "./install.tsx";
import { changeInstallation, installationPage, installationsPage, uninstall } from "./installations.tsx";
import { answerInvitation, invitationsPage } from "./invitations.tsx";
import { createToken, newTokenPage } from "./new-token.tsx";
import { configurationPage } from "./security-configuration.tsx";
import { teamPage, teamsPage } from "./teams.tsx";
import { revokeToken, tokensPage } from "./tokens.tsx";

const installationRoutes = (settings: string): PageRoute[] => [
  get(`${settings}/installations`, installationsPage),
  get(`${settings}/installations/:id`, installationPage),
  post(`${settings}/installations/:id`, changeInstallation, { show: installationPage }),
  post(`${settings}/installations/:id/uninstall`, uninstall, { show: installationPage }),
];

export const routes: PageRoute[] = [
  get("/:login", accountPage),
  post("/settings/following/:login", changeFollowing, { show: accountPage }),
  get("/orgs/:login", accountPage),
  get("/orgs/:login/repositories", accountPage),
  get("/orgs/:org/people", peoplePage),
  get("/orgs/:org/teams", teamsPage),
  get("/orgs/:org/teams/:team", teamPage),
  get("/enterprises/:enterprise", enterprisePage),
  get("/enterprises/:enterprise/teams/:team", enterpriseTeamPage),
  get("/advisories/:id", advisoryPage),
  get("/organizations/:org/settings/security_products/configurations/:id", configurationPage),
  get("/:owner/:repo/invitations", invitationsPage),
  post("/:owner/:repo/invitations", answerInvitation, { show: invitationsPage }),
  get("/apps/:slug", appPage),
  get("/apps/:slug/installations/new", installPage),
  post("/apps/:slug/installations/new", install, { show: installPage }),
  ...installationRoutes("/settings"),
  ...installationRoutes("/organizations/:org/settings"),
  get("/settings/tokens", tokensPage),
  get("/settings/connections/applications/:client?", tokensPage),
  post("/settings/tokens/:id/revoke", revokeToken, { show: tokensPage }),
  get("/settings/tokens/new", newTokenPage),
  post("/settings/tokens/new", createToken, { show: newTokenPage }),
];
