import { sql } from "kysely";
import type { Context, Handler, Reply } from "../../../kernel/http/handler.ts";
import type { Select } from "../../../platform/db/paging.ts";
import { presentMinimalRepo } from "../../repos/index.ts";
import { reposWithVisibleAlerts, visibilityOfAlerts, withRepos } from "../alerts/access.ts";
import { pageOfAlerts } from "../alerts/paging.ts";
import { triageAlert } from "./alerts.ts";
import { loadDependencyAlert, presentAlert } from "./presenters.ts";
import { findAlert, selectAlerts, withDetails } from "./queries.ts";
import { alertsAreOn, assertAlertsOn } from "./switches.ts";

type ListContext = Pick<Context<"listEnterpriseDependencyAlerts">, "db" | "viewer" | "query" | "page" | "view">;
type Ids = number[] | Select<{ id: number }>;

const sortColumns = {
  created: "dependency_alerts.created_at",
  updated: "dependency_alerts.updated_at",
  epss_percentage: "advisories.epss_percentage",
};

function pageIn(repoIds: Ids, context: ListContext) {
  const { sort, direction } = context.query;
  const order = { sort, direction, value: sql.ref<string>(sortColumns[sort]), idColumn: "dependency_alerts.id" };
  return pageOfAlerts(selectAlerts(context.db, context.query).where("repo_id", "in", repoIds), order, context);
}

async function listAcross(ownerIds: Ids, context: ListContext): Promise<Reply<"listOrgDependencyAlerts">> {
  const { db, view } = context;
  const visibility = visibilityOfAlerts(context.viewer);
  const repos = reposWithVisibleAlerts(db, visibility, "write").where("repos.owner_id", "in", ownerIds);
  const { shown, links } = await pageIn(repos.where(alertsAreOn), context);
  const body = (await withDetails(db, await withRepos(db, visibility, shown))).map((alert) => ({
    ...presentAlert(alert, alert.repo, view),
    repository: presentMinimalRepo(alert.repo, view),
  }));
  return { status: 200, body, links };
}

export const listOrgDependencyAlerts: Handler<"listOrgDependencyAlerts"> = (context) =>
  listAcross([context.org.id], context);

export const listEnterpriseDependencyAlerts: Handler<"listEnterpriseDependencyAlerts"> = (context) =>
  listAcross(
    context.db.selectFrom("organizations").select("id").where("enterprise_id", "=", context.enterprise.id),
    context,
  );

export const listDependencyAlerts: Handler<"listDependencyAlerts"> = async (context) => {
  const { db, repo, view } = context;
  assertAlertsOn(repo);
  const { shown, links } = await pageIn([repo.id], context);
  return { status: 200, body: (await withDetails(db, shown)).map((alert) => presentAlert(alert, repo, view)), links };
};

export const getDependencyAlert: Handler<"getDependencyAlert"> = async ({ db, repo, params, view }) => ({
  status: 200,
  body: await loadDependencyAlert(db, await findAlert(db, repo, params.alert_number), repo, view),
});

export const updateDependencyAlert: Handler<"updateDependencyAlert"> = async ({ db, tx, repo, params, body, view }) => {
  const alert = await triageAlert(tx, await findAlert(db, repo, params.alert_number), body);
  return { status: 200, body: await loadDependencyAlert(db, alert, repo, view) };
};
