import { found } from "../../kernel/errors.ts";
import type { Context, Handler } from "../../kernel/http/handler.ts";
import { pageOfList } from "../../platform/db/paging.ts";
import { addCustomRule, availableRuleApps, customRulesOf, removeCustomRule } from "./custom-rules.ts";
import { presentCustomRule, presentRuleApp } from "./presenters.ts";
import { findEnvironment } from "./queries.ts";
import type { CustomRule, Environment } from "./tables.ts";

type RulePath = Pick<Context<"getCustomRule">, "db" | "repo" | "params">;

async function namedRule({ db, repo, params }: RulePath): Promise<[Environment, CustomRule]> {
  const environment = found(await findEnvironment(db, repo, params.environment_name));
  return [
    environment,
    found((await customRulesOf(db, environment)).find(({ id }) => id === params.protection_rule_id)),
  ];
}

export const listCustomRules: Handler<"listCustomRules"> = async ({ db, repo, params, view }) => {
  const rules = await customRulesOf(db, found(await findEnvironment(db, repo, params.environment_name)));
  const custom_deployment_protection_rules = rules.map((rule) => presentCustomRule(rule, repo, view));
  return { status: 200, body: { total_count: rules.length, custom_deployment_protection_rules } };
};

export const createCustomRule: Handler<"createCustomRule"> = async ({ tx, db, repo, params, body, view }) => {
  const environment = found(await findEnvironment(db, repo, params.environment_name));
  const rule = await addCustomRule(tx, repo, environment, body.integration_id);
  return { status: 201, body: presentCustomRule(rule, repo, view) };
};

export const listCustomRuleApps: Handler<"listCustomRuleApps"> = async ({ db, repo, params, page, view }) => {
  const environment = found(await findEnvironment(db, repo, params.environment_name));
  const { rows, total } = pageOfList(await availableRuleApps(db, repo, environment), page);
  const available_custom_deployment_protection_rule_integrations = rows.map((app) => presentRuleApp(app, view));
  return { status: 200, body: { total_count: total, available_custom_deployment_protection_rule_integrations }, total };
};

export const getCustomRule: Handler<"getCustomRule"> = async (context) => {
  const [, rule] = await namedRule(context);
  return { status: 200, body: presentCustomRule(rule, context.repo, context.view) };
};

export const deleteCustomRule: Handler<"deleteCustomRule"> = async (context) => {
  await removeCustomRule(context.tx, ...(await namedRule(context)));
  return { status: 204 };
};
