import { get, type PageRoute } from "../route.ts";
import { securityPage } from "./frame.tsx";

const security = "/:owner/:repo/security";

export const routes: PageRoute[] = [
  get(security, securityPage),
  // Advisories

  // Dependency alerts

  // Code scanning

  // Secret scanning
];
