import { found } from "../../../kernel/errors.ts";
import { pageByCursor } from "../../../kernel/http/cursor.ts";
import type { Context, Handler } from "../../../kernel/http/handler.ts";
import {
  type Configuration,
  featureBits,
  findConfiguration,
  isEnforced,
  presentMinimalRepo,
  selectConfigurations,
  selectRepos,
} from "../../repos/index.ts";
import { attachConfiguration, detachConfigurations, switchForAllRepos } from "./attachments.ts";
import { changeConfiguration, createConfiguration, removeConfiguration } from "./configurations.ts";
import { defaultsOf, setDefault } from "./defaults.ts";
import { presentConfiguration } from "./presenters.ts";

export * from "./alerts.rest.ts";
export * from "./dependency-bot.rest.ts";

type ConfigurationPath = Pick<Context<"getSecurityConfiguration">, "db" | "org" | "params">;

const load = async ({ db, org, params }: ConfigurationPath): Promise<Configuration> =>
  found(await findConfiguration(db, org.id, params.configuration_id));

export const listSecurityConfigurations: Handler<"listSecurityConfigurations"> = async (context) => {
  const { db, org, query, view } = context;
  if (query.target_type === "global") return { status: 200, body: [], links: {} };
  const { shown, links } = await pageByCursor(selectConfigurations(db, org.id), "id", context);
  return { status: 200, body: shown.map((each) => presentConfiguration(each, org, view)), links };
};

export const createSecurityConfiguration: Handler<"createSecurityConfiguration"> = async (context) => ({
  status: 201,
  body: presentConfiguration(
    await createConfiguration(context.tx, context.viewer.visibility, context.org, context.body),
    context.org,
    context.view,
  ),
});

export const getSecurityConfiguration: Handler<"getSecurityConfiguration"> = async (context) => ({
  status: 200,
  body: presentConfiguration(await load(context), context.org, context.view),
});

export const updateSecurityConfiguration: Handler<"updateSecurityConfiguration"> = async (context) => {
  const { tx, viewer, org, body } = context;
  const changed = await changeConfiguration(tx, viewer.visibility, org, await load(context), body);
  if (!changed) return { status: 204 };
  return { status: 200, body: presentConfiguration(changed, context.org, context.view) };
};

export const deleteSecurityConfiguration: Handler<"deleteSecurityConfiguration"> = async (context) => {
  await removeConfiguration(context.tx, await load(context));
  return { status: 204 };
};

export const attachSecurityConfiguration: Handler<"attachSecurityConfiguration"> = async (context) => {
  await attachConfiguration(context.tx, context.viewer.visibility, await load(context), context.body);
  return { status: 202, body: {} };
};

export const detachSecurityConfigurations: Handler<"detachSecurityConfigurations"> = async (context) => {
  await detachConfigurations(
    context.tx,
    context.viewer.visibility,
    context.org.id,
    context.body.selected_repository_ids,
  );
  return { status: 204 };
};

export const listConfiguredRepos: Handler<"listConfiguredRepos"> = async (context) => {
  const { db, viewer, query, view } = context;
  const configuration = await load(context);
  const statusByDiverged = [isEnforced(configuration) ? "enforced" : "attached", "removed"] as const;
  const wanted = ([0, 1] as const).filter((diverged) =>
    query.status.some((status) => status === "all" || status === statusByDiverged[diverged]),
  );
  if (wanted.length === 0) return { status: 200, body: [], links: {} };
  const repos = selectRepos(db, viewer.visibility)
    .where("repos.security_configuration_id", "=", configuration.id)
    .where("repos.security_diverged", "in", wanted);
  const { shown, links } = await pageByCursor(repos, "repos.id", context);
  const body = shown.map((repo) => ({
    status: statusByDiverged[repo.security_diverged],
    repository: presentMinimalRepo(repo, view),
  }));
  return { status: 200, body, links };
};

export const listSecurityDefaults: Handler<"listSecurityDefaults"> = async ({ db, org, view }) => ({
  status: 200,
  body: (await defaultsOf(db, org.id)).map(({ scope, configuration }) => ({
    default_for_new_repos: scope,
    configuration: presentConfiguration(configuration, org, view),
  })),
});

export const setSecurityDefault: Handler<"setSecurityDefault"> = async (context) => {
  const { db, org, body, view } = context;
  const configuration = await load(context);
  if (body.default_for_new_repos) await setDefault(context.tx, configuration, body.default_for_new_repos);
  const current = (await defaultsOf(db, org.id)).find((each) => each.configuration.id === configuration.id);
  return {
    status: 200,
    body: {
      default_for_new_repos: current?.scope ?? "none",
      configuration: presentConfiguration(configuration, org, view),
    },
  };
};

export const switchSecurityFeature: Handler<"switchSecurityFeature"> = async (context) => {
  const { security_product, enablement } = context.params;
  const bit = featureBits[security_product];
  await switchForAllRepos(
    context.tx,
    context.org.id,
    enablement === "enable_all" ? { on: bit, off: 0 } : { on: 0, off: bit },
  );
  return { status: 204 };
};
