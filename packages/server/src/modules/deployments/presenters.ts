import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import type { View } from "../../kernel/http/view.ts";
import { accountsById, userFields } from "../accounts/index.ts";
import { loadPerformedVia, type Performed } from "../apps/index.ts";
import { fullName, type Repo, repoUrl } from "../repos/index.ts";
import type { Deployment, DeploymentStatus } from "./tables.ts";

interface Showing {
  db: Db;
  repo: Repo;
  view: View;
}

type Origin = Pick<Schemas["Deployment"], "creator" | "performed_via_app" | "repository_url">;

async function loadOrigins({ db, repo, view }: Showing, records: Performed[]): Promise<(record: Performed) => Origin> {
  const creatorIds = records.map(({ author_id }) => author_id);
  const creators = await accountsById(db, creatorIds);
  const performedVia = await loadPerformedVia(db, records, (id) => creators.get(id));
  return (record) => {
    const creator = creators.get(record.author_id);
    return {
      creator: creator ? userFields(creator, view) : null,
      performed_via_app: performedVia(record, view),
      repository_url: repoUrl(repo, view),
    };
  };
}

const deploymentUrl = ({ id }: Deployment, { repo, view }: Showing): string =>
  `${repoUrl(repo, view)}/deployments/${id}`;

/** Loads what these deployments show beside their own columns. */
export async function deploymentPresenter(
  showing: Showing,
  deployments: Deployment[],
): Promise<(deployment: Deployment) => Schemas["Deployment"]> {
  const originOf = await loadOrigins(showing, deployments);
  return (deployment) => ({
    id: deployment.id,
    node_id: nodeId("DE", deployment.repo_id, deployment.id),
    sha: deployment.sha,
    ref: deployment.ref,
    task: deployment.task,
    payload: JSON.parse(deployment.payload),
    original_environment: deployment.original_environment,
    environment: deployment.environment,
    description: deployment.description,
    transient_environment: deployment.transient === 1,
    production_environment: deployment.production === 1,
    ...originOf(deployment),
    url: deploymentUrl(deployment, showing),
    statuses_url: `${deploymentUrl(deployment, showing)}/statuses`,
    created_at: deployment.created_at,
    updated_at: deployment.updated_at,
  });
}

/** The same for statuses of one deployment. */
export async function deploymentStatusPresenter(
  showing: Showing,
  deployment: Deployment,
  statuses: DeploymentStatus[],
): Promise<(status: DeploymentStatus) => Schemas["DeploymentStatus"]> {
  const [{ repo, view }, { run_id, job_id }] = [showing, deployment];
  const originOf = await loadOrigins(showing, statuses);
  const jobPage =
    job_id === null ? null : `${view.web}${accountPath(fullName(repo))}/actions/runs/${run_id}/job/${job_id}`;
  return (status) => {
    const log_url = (status.of_job ? jobPage : status.log_url) ?? "";
    return {
      id: status.id,
      node_id: nodeId("DES", repo.id, status.id),
      state: status.state,
      description: status.description ?? "",
      environment: status.environment,
      environment_url: status.environment_url ?? "",
      log_url,
      target_url: log_url,
      ...originOf(status),
      url: `${deploymentUrl(deployment, showing)}/statuses/${status.id}`,
      deployment_url: deploymentUrl(deployment, showing),
      created_at: status.created_at,
      updated_at: status.created_at,
    };
  };
}
