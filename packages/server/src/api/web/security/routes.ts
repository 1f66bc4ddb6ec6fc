import { get, type PageRoute, post } from "../route.ts";
import { advisoriesPage, newAdvisoryPage, openAdvisory, repoAdvisoryPage, setAdvisoryState } from "./advisories.tsx";
import { changeScanAlert, scanAlertPage, scanAlertsPage } from "./code-scanning.tsx";
import { changeDependencyAlert, dependencyAlertPage, dependencyAlertsPage } from "./dependencies.tsx";
import { securityPage } from "./frame.tsx";
import { changeSecretAlert, secretAlertPage, secretAlertsPage } from "./secret-alerts.tsx";
import { unblockPage, unblockSecret } from "./unblock-secret.tsx";

const security = "/:owner/:repo/security";

export const routes: PageRoute[] = [
  get(security, securityPage),
  // Advisories
  get(`${security}/advisories`, advisoriesPage),
  get(`${security}/advisories/new`, newAdvisoryPage),
  post(`${security}/advisories/new`, openAdvisory, { show: newAdvisoryPage }),
  get(`${security}/advisories/:id`, repoAdvisoryPage),
  post(`${security}/advisories/:id`, setAdvisoryState, { show: repoAdvisoryPage }),

  // Dependency alerts
  get(`${security}/dependencies`, dependencyAlertsPage),
  get(`${security}/dependencies/:number`, dependencyAlertPage),
  post(`${security}/dependencies/:number`, changeDependencyAlert, { show: dependencyAlertPage }),

  // Code scanning
  get(`${security}/code-scanning`, scanAlertsPage),
  get(`${security}/code-scanning/:number`, scanAlertPage),
  post(`${security}/code-scanning/:number`, changeScanAlert, { show: scanAlertPage }),

  // Secret scanning
  get(`${security}/secret-scanning`, secretAlertsPage),
  get(`${security}/secret-scanning/:number`, secretAlertPage),
  post(`${security}/secret-scanning/:number`, changeSecretAlert, { show: secretAlertPage }),
  get(`${security}/secret-scanning/unblock-secret/:placeholder`, unblockPage),
  post(`${security}/secret-scanning/unblock-secret/:placeholder`, unblockSecret, { show: unblockPage }),
];
