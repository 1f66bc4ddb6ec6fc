import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import { type Context, type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { type Paged, paginate } from "../../../platform/db/paging.ts";
import { presentMinimalRepo, type Repo } from "../../repos/index.ts";
import { scanningFeatures, tokenTypeOf } from "../../secret-scanning/index.ts";
import { reposWithVisibleAlerts, withRepos } from "../alerts/access.ts";
import { bypassProtection } from "./bypass.ts";
import { alertPresenter, presentLocation } from "./presenters.ts";
import { alertsOf, filtered, loadAlert, selectAlerts } from "./queries.ts";
import type { SecretAlert } from "./tables.ts";
import { updateAlert } from "./update.ts";

type Reading = Pick<Context<"getSecretAlert">, "db" | "view" | "now" | "services">;

async function presenter(
  context: Reading,
  alerts: SecretAlert[],
  hidesSecret: boolean,
): Promise<(alert: SecretAlert, repo: Repo) => Schemas["SecretAlert"]> {
  const present = await alertPresenter(context, alerts);
  return (alert, repo) => ({
    ...present(alert, repo),
    secret: hidesSecret ? undefined : context.services.masterKey.decrypt(alert.sealed_secret).toString(),
  });
}

function pageOf(
  { query, page, now }: Context<"listSecretAlerts"> | Context<"listOrgSecretAlerts">,
  alerts: ReturnType<typeof selectAlerts>,
): Promise<Paged<SecretAlert>> {
  const { sort, direction } = query;
  return paginate(filtered(alerts, query, now).orderBy(`${sort}_at`, direction).orderBy("id", direction), page);
}

export const listSecretAlerts: Handler<"listSecretAlerts"> = async (context) => {
  const { db, repo, query } = context;
  const { rows, total } = await pageOf(context, alertsOf(db, repo));
  const present = await presenter(context, rows, query.hide_secret);
  return { status: 200, body: rows.map((alert) => present(alert, repo)), total };
};

export const listOrgSecretAlerts: Handler<"listOrgSecretAlerts"> = async (context) => {
  const { db, org, viewer, query, view } = context;
  const repos = reposWithVisibleAlerts(db, viewer.visibility, "admin")
    .where("repos.owner_id", "=", org.id)
    .where(sql<boolean>`(security_features & ${sql.lit(scanningFeatures)}) <> 0`);
  const { rows, total } = await pageOf(context, selectAlerts(db).where("repo_id", "in", repos));
  const present = await presenter(context, rows, query.hide_secret);
  const body = (await withRepos(db, viewer.visibility, rows)).map((alert) => ({
    ...present(alert, alert.repo),
    repository: presentMinimalRepo(alert.repo, view),
  }));
  return { status: 200, body, total };
};

export const getSecretAlert: Handler<"getSecretAlert"> = async (context) => {
  const { db, repo, params, query } = context;
  const alert = await loadAlert(db, repo, params.alert_number);
  return { status: 200, body: (await presenter(context, [alert], query.hide_secret))(alert, repo) };
};

export const updateSecretAlert: Handler<"updateSecretAlert"> = async (context) => {
  const { tx, db, repo, params, body } = context;
  const alert = await updateAlert(tx, repo, await loadAlert(db, repo, params.alert_number), body);
  return { status: 200, body: (await presenter(context, [alert], false))(alert, repo) };
};

export const listSecretLocations: Handler<"listSecretLocations"> = async ({ db, repo, params, page, view }) => {
  const { id } = await loadAlert(db, repo, params.alert_number);
  const locations = db.selectFrom("secret_locations").selectAll().where("alert_id", "=", id).orderBy("id");
  return pageReply(await paginate(locations, page), view, (location) => ({
    type: "commit" as const,
    details: presentLocation(location, repo, view),
  }));
};

export const createPushProtectionBypass: Handler<"createPushProtectionBypass"> = async ({ tx, repo, body }) => {
  const { expire_at, secret_type } = await bypassProtection(tx, repo, body);
  return { status: 200, body: { reason: body.reason, expire_at, token_type: tokenTypeOf(secret_type) } };
};
