import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { holdsLevel } from "../access/index.ts";
import { type App, appEventsOf, ofLiveApp } from "../apps/index.ts";
import type { Repo } from "../repos/index.ts";
import type { CustomRule, Environment } from "./tables.ts";

export type RuleApp = Pick<App, "id" | "slug">;

const maxRules = 6;

/** Oldest first. */
export const customRulesOf = (db: Db, { id }: Environment): Promise<CustomRule[]> =>
  db.selectFrom("custom_rules").selectAll().where("environment_id", "=", id).orderBy("id").execute();

/** The apps that would hear of a waiting job and could answer, and have no rule in the environment yet. */
export async function availableRuleApps(db: Db, repo: Repo, environment: Environment): Promise<RuleApp[]> {
  const choosingRepo = db.selectFrom("installation_repos").select("installation_id").where("repo_id", "=", repo.id);
  const enabled = db.selectFrom("custom_rules").select("app_id").where("environment_id", "=", environment.id);
  const apps = await db
    .selectFrom("installations")
    .innerJoin("apps", "apps.id", "installations.app_id")
    .select(["apps.id", "apps.slug", "apps.permissions", "apps.events"])
    .where("installations.account_id", "=", repo.owner_id)
    .where("installations.suspended_at", "is", null)
    .where((eb) => eb("installations.selected", "=", 0).or("installations.id", "in", choosingRepo))
    .where("apps.id", "not in", enabled)
    .where(ofLiveApp("apps.id"))
    .orderBy("apps.id")
    .execute();
  return apps.filter(
    (app) =>
      appEventsOf(app).includes("deployment_protection_rule") &&
      holdsLevel(JSON.parse(app.permissions), "deployments", "write"),
  );
}

export async function addCustomRule(
  tx: WriteContext,
  repo: Repo,
  environment: Environment,
  appId: number,
): Promise<CustomRule> {
  const [{ db }, field] = [tx, "integration_id"];
  const rules = await customRulesOf(db, environment);
  if (rules.some(({ app_id }) => app_id === appId))
    throw new Invalid({ field, code: "already_exists", message: "That app has a rule in this environment already." });
  if (rules.length >= maxRules) throw new Invalid({ message: `An environment has at most ${maxRules} custom rules.` });
  const app = (await availableRuleApps(db, repo, environment)).find(({ id }) => id === appId);
  if (!app) {
    const message =
      "The app must be installed on this repository, write deployments, and subscribe to deployment_protection_rule.";
    throw new Invalid({ field, code: "invalid", message });
  }
  const rule = await db
    .insertInto("custom_rules")
    .values({ environment_id: environment.id, app_id: app.id, app_slug: app.slug })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.emit({ type: "environment.custom_rules_changed", environment });
  return rule;
}

export async function removeCustomRule(tx: WriteContext, environment: Environment, rule: CustomRule): Promise<void> {
  await tx.db.deleteFrom("custom_rules").where("id", "=", rule.id).execute();
  await tx.emit({ type: "environment.custom_rules_changed", environment });
}
