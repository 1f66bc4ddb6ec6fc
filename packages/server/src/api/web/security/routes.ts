import { get, type PageRoute, post } from "../route.ts";
import { changeDependencyAlert, dependencyAlertPage, dependencyAlertsPage } from "./dependencies.tsx";
import { securityPage } from "./frame.tsx";

const security = "/:owner/:repo/security";

export const routes: PageRoute[] = [
  get(security, securityPage),
  // Advisories

  // Dependency alerts
  get(`${security}/dependencies`, dependencyAlertsPage),
  get(`${security}/dependencies/:number`, dependencyAlertPage),
  post(`${security}/dependencies/:number`, changeDependencyAlert, { show: dependencyAlertPage }),

  // Code scanning

  // Secret scanning
];
