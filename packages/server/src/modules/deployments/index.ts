// Deployments and their statuses. A program makes them through the API, and the actions module makes one for each job
// that names an environment. A status is never edited, and a deployment's row holds what its latest one says.

export { addDeployment } from "./create.ts";
export { deploymentsModule } from "./module.ts";
export { deploymentPresenter, deploymentStatusPresenter } from "./presenters.ts";
export { deploymentsOf, deploymentsOfJobs } from "./queries.ts";
export { addDeploymentStatus } from "./statuses.ts";
export type { Deployment, DeploymentState, DeploymentStatus } from "./tables.ts";
