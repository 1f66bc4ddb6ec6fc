import { found } from "../../kernel/errors.ts";
import type { Handler } from "../../kernel/http/handler.ts";
import { removeEnvironment, saveEnvironment } from "./environments.ts";
import { presentEnvironment } from "./presenters.ts";
import { environmentsOf, findEnvironment } from "./queries.ts";
import { reviewersOf } from "./reviewers.ts";

export * from "./branch-policies.rest.ts";
export * from "./custom-rules.rest.ts";

export const listEnvironments: Handler<"listEnvironments"> = async ({ db, viewer, repo, page, view }) => {
  const { rows, total } = await environmentsOf(db, repo, page);
  const reviewers = await reviewersOf(db, viewer.visibility, rows);
  const environments = rows.map((environment) => presentEnvironment(environment, reviewers, repo, view));
  return { status: 200, body: { total_count: total, environments }, total };
};

export const getEnvironment: Handler<"getEnvironment"> = async ({ db, viewer, repo, params, view }) => {
  const environment = found(await findEnvironment(db, repo, params.environment_name));
  const reviewers = await reviewersOf(db, viewer.visibility, [environment]);
  return { status: 200, body: presentEnvironment(environment, reviewers, repo, view) };
};

export const putEnvironment: Handler<"putEnvironment"> = async ({ tx, db, viewer, repo, params, body, view }) => {
  const environment = await saveEnvironment(tx, viewer.visibility, repo, params.environment_name, body);
  const reviewers = await reviewersOf(db, viewer.visibility, [environment]);
  return { status: 200, body: presentEnvironment(environment, reviewers, repo, view) };
};

export const deleteEnvironment: Handler<"deleteEnvironment"> = async ({ tx, db, repo, params }) => {
  const environment = found(await findEnvironment(db, repo, params.environment_name));
  await removeEnvironment(tx, environment);
  return { status: 204 };
};
