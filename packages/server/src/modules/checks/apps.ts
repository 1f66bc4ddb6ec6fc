import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { Forbidden, found } from "../../kernel/errors.ts";
import type { View } from "../../kernel/http/view.ts";
import type { Viewer } from "../access/index.ts";
import { findAccount } from "../accounts/index.ts";
import { presentAppSummary, workflowsAppId, workflowsAppNames } from "../apps/index.ts";
import type { Repo } from "../repos/index.ts";
import type { CheckSuite } from "./tables.ts";

/** Null stands for the workflows app. */
export type AppId = CheckSuite["app_id"];

export async function callingApp(db: Db, { kind, token }: Viewer): Promise<AppId> {
  if (kind === "workflow") return null;
  const installation = db.selectFrom("installations").where("id", "=", token?.installation_id ?? 0);
  return (await installation.select("app_id").executeTakeFirstOrThrow()).app_id;
}

export function assertOwnedBy(appId: AppId, suite: CheckSuite, what: "check run" | "check suite"): void {
  if (suite.app_id === appId) return;
  const owner = suite.app_id ?? workflowsAppId;
  throw new Forbidden(`Invalid app_id \`${owner}\` - ${what} can only be modified by the app that created it.`);
}

/** The apps whose installation covers the repository. */
export const appsInstalledOn = (db: Db, repoId: number) =>
  db
    .selectFrom("repos")
    .innerJoin("installations", "installations.account_id", "repos.owner_id")
    .innerJoin("apps", "apps.id", "installations.app_id")
    .leftJoin("installation_repos as chosen", (join) =>
      join.onRef("chosen.installation_id", "=", "installations.id").onRef("chosen.repo_id", "=", "repos.id"),
    )
    .select(["apps.id", "apps.permissions"])
    .where("repos.id", "=", repoId)
    .where((eb) => eb.or([eb("installations.selected", "=", 0), eb("chosen.repo_id", "is not", null)]));

/** It has no row and no owner of its own, so it is shown as belonging to the repository's. */
async function workflowsApp(db: Db, repo: Repo, view: View): Promise<Schemas["AppSummary"]> {
  const permissions = JSON.stringify({ metadata: "read", checks: "write" });
  const app = { ...workflowsAppNames, permissions, created_at: repo.created_at, updated_at: repo.created_at };
  return presentAppSummary(app, found(await findAccount(db, repo.owner_id)), view);
}

export async function appsOf(
  db: Db,
  repo: Repo,
  suites: Pick<CheckSuite, "app_id">[],
  view: View,
): Promise<Map<AppId, Schemas["AppSummary"]>> {
  const rows = await db
    .selectFrom("apps")
    .innerJoin("accounts", "accounts.id", "apps.owner_id")
    .selectAll("apps")
    .select(["accounts.login", "accounts.type", "accounts.site_admin"])
    .where("apps.id", "in", [...new Set([0, ...suites.map(({ app_id }) => app_id ?? 0)])])
    .execute();
  const apps = new Map<AppId, Schemas["AppSummary"]>([[null, await workflowsApp(db, repo, view)]]);
  for (const { login, type, site_admin, ...app } of rows) {
    apps.set(app.id, presentAppSummary(app, { id: app.owner_id, login, type, site_admin }, view));
  }
  return apps;
}
