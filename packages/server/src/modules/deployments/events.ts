import type { Deployment, DeploymentStatus } from "./tables.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    "deployment.created": { repo: { id: number }; deployment: Deployment };
    /** Not for the statuses that `auto_inactive` adds. */
    "deployment_status.created": { repo: { id: number }; deployment: Deployment; status: DeploymentStatus };
  }
}
