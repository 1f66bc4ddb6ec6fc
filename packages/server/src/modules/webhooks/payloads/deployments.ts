import { found } from "../../../kernel/errors.ts";
import { urlOf } from "../../../kernel/http/view.ts";
import { fullVisibility } from "../../access/index.ts";
import { loadRunDetails, presentJob, type Run, runById } from "../../actions/index.ts";
import {
  type Deployment,
  deploymentPresenter,
  deploymentStatusPresenter,
  deploymentsOfJobs,
} from "../../deployments/index.ts";
import { presentReviewer, reviewersOf } from "../../environments/index.ts";
import { findPullById } from "../../pulls/index.ts";
import { inDialect, type Payload, type PayloadContext, userOf } from "./context.ts";
import { pullRequestOf } from "./pulls.ts";
import { runFields, senderOf } from "./runs.ts";

async function deploymentOf({ db, repo, view }: PayloadContext, deployment: Deployment): Promise<object> {
  const present = await deploymentPresenter({ db, repo: found(repo), view }, [deployment]);
  return inDialect(view, "Deployment", present(deployment));
}

/** These payloads show less of a run than its own event does. */
async function briefRunFields(context: PayloadContext, run: Run): Promise<Record<"workflow" | "workflow_run", object>> {
  const { workflow, workflow_run } = await runFields(context, run);
  const leftOut = { head_commit: undefined, previous_attempt_url: undefined };
  return { workflow, workflow_run: { ...workflow_run, ...leftOut, repository: undefined, head_repository: undefined } };
}

const originOf = async (context: PayloadContext, { run_id }: Deployment): Promise<object> =>
  run_id === null ? { workflow: null, workflow_run: null } : briefRunFields(context, await runById(context.db, run_id));

export const deployment: Payload<"deployment"> = async ({ action, deployment }, context) => ({
  action,
  deployment: await deploymentOf(context, deployment),
  ...(await originOf(context, deployment)),
});

export const deployment_status: Payload<"deployment_status"> = async ({ action, deployment, status }, context) => {
  const { db, repo, view } = context;
  const present = await deploymentStatusPresenter({ db, repo: found(repo), view }, deployment, [status]);
  return {
    action,
    deployment_status: inDialect(view, "DeploymentStatus", present(status)),
    deployment: await deploymentOf(context, deployment),
    ...(await originOf(context, deployment)),
  };
};

export const deployment_review: Payload<"deployment_review"> = async (data, context) => {
  const [{ action, run, jobs, environments }, { db, view }, repo] = [data, context, found(context.repo)];
  const workflow_job_runs = jobs.map((job) => ({
    id: job.id,
    name: job.name,
    status: job.status,
    conclusion: null,
    html_url: presentJob(job, run, repo, view).html_url,
    environment: environments.find(({ id }) => id === job.environment_id)?.name,
    created_at: job.created_at,
    updated_at: context.now,
  }));
  const reviewers = (await reviewersOf(db, fullVisibility, environments))
    // Only a request names teams, and the app may not know of secret ones.
    .filter(({ team }) => !team || (action === "requested" && team.privacy !== "secret"))
    .flatMap((reviewer) => presentReviewer(reviewer, repo, view))
    .map(({ type, reviewer }) => ({
      type,
      // The payload knows only an account's `type`.
      reviewer: type === "User" ? inDialect(view, "SimpleUser", reviewer) : { ...reviewer, type: undefined },
    }));
  const { workflow_run } = await briefRunFields(context, run);
  const common = { action, since: jobs[0]?.created_at, reviewers, workflow_run };
  if (action !== "requested")
    return { ...common, approver: userOf(context.sender, view), comment: data.comment, workflow_job_runs };
  const sender = await senderOf(context, run);
  const [workflow_job_run] = workflow_job_runs;
  return { ...common, environment: workflow_job_run?.environment, workflow_job_run, requestor: sender, sender };
};

export const deployment_protection_rule: Payload<"deployment_protection_rule"> = async (data, context) => {
  const [{ action, run, job, environment }, { db, view }, repo] = [data, context, found(context.repo)];
  const [deployment] = await deploymentsOfJobs(db, [job]);
  const pull_requests: object[] = [];
  for (const { id } of (await loadRunDetails(db, repo, [run], view, run.head_in_fork === 1)).pullsOf(run))
    pull_requests.push(await pullRequestOf(context, found(await findPullById(db, id))));
  const path = { owner: repo.owner_login, repo: repo.name, run_id: run.id };
  return {
    action,
    environment: environment.name,
    event: run.event,
    deployment_callback_url: urlOf(view, "reviewCustomRule", path),
    deployment: deployment && (await deploymentOf(context, deployment)),
    pull_requests,
    sender: await senderOf(context, run),
  };
};

export const repository_dispatch: Payload<"repository_dispatch"> = ({ action, payload }, { repo }) => ({
  action,
  branch: found(repo).default_branch,
  client_payload: JSON.parse(payload),
});
