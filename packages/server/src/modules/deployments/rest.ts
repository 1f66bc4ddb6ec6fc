import { found } from "../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, pageReply, type Reply } from "../../kernel/http/handler.ts";
import { paginate } from "../../platform/db/paging.ts";
import { moveBranch } from "../refs/index.ts";
import { requestDeployment } from "./create.ts";
import { removeDeployment } from "./delete.ts";
import { prepareDeployment } from "./prepare.ts";
import { deploymentPresenter, deploymentStatusPresenter } from "./presenters.ts";
import { deploymentsOf, findDeployment, selectStatuses } from "./queries.ts";
import { reportDeploymentStatus } from "./statuses.ts";
import type { Deployment } from "./tables.ts";

type DeploymentPath = Pick<Context<"getDeployment">, "db" | "repo" | "params">;

const namedDeployment = async ({ db, repo, params }: DeploymentPath): Promise<Deployment> =>
  found(await findDeployment(db, repo, params.deployment_id));

export const listDeployments: Handler<"listDeployments"> = async (context) => {
  const { db, repo, query, page, view } = context;
  const listed = await deploymentsOf(db, repo, query, page);
  return pageReply(listed, view, await deploymentPresenter(context, listed.rows));
};

export const createDeployment: Handler<"createDeployment"> = handlerWith(
  {
    heavy: true,
    prepare: (context: Context<"createDeployment">) => prepareDeployment(context, context.repo, context.body),
  },
  async (context): Promise<Reply<"createDeployment">> => {
    const { tx, viewer, repo, body, prepared } = context;
    if ("merge" in prepared) {
      await moveBranch(tx, viewer, repo, prepared.merge);
      return { status: 202, body: { message: prepared.message } };
    }
    const deployment = await requestDeployment(tx, viewer.visibility, repo, prepared, body);
    return { status: 201, body: (await deploymentPresenter(context, [deployment]))(deployment) };
  },
);

export const getDeployment: Handler<"getDeployment"> = async (context) => {
  const deployment = await namedDeployment(context);
  return { status: 200, body: (await deploymentPresenter(context, [deployment]))(deployment) };
};

export const deleteDeployment: Handler<"deleteDeployment"> = async (context) => {
  await removeDeployment(context.tx, await namedDeployment(context));
  return { status: 204 };
};

export const listDeploymentStatuses: Handler<"listDeploymentStatuses"> = async (context) => {
  const deployment = await namedDeployment(context);
  const listed = await paginate(selectStatuses(context.db, deployment), context.page);
  return pageReply(listed, context.view, await deploymentStatusPresenter(context, deployment, listed.rows));
};

export const createDeploymentStatus: Handler<"createDeploymentStatus"> = async (context) => {
  const { tx, viewer, repo } = context;
  const deployment = await namedDeployment(context);
  const status = await reportDeploymentStatus(tx, viewer.visibility, repo, deployment, context.body);
  const body = (await deploymentStatusPresenter(context, deployment, [status]))(status);
  return { status: 201, body, headers: { Location: body.url } };
};

export const getDeploymentStatus: Handler<"getDeploymentStatus"> = async (context) => {
  const deployment = await namedDeployment(context);
  const named = selectStatuses(context.db, deployment).where("id", "=", context.params.status_id);
  const status = found(await named.executeTakeFirst());
  return { status: 200, body: (await deploymentStatusPresenter(context, deployment, [status]))(status) };
};
