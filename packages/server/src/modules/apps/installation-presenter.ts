import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import { urlOf, type View } from "../../kernel/http/view.ts";
import { type AccountRef, accountsById, userFields } from "../accounts/index.ts";
import { appEventsOf } from "./app-webhook.ts";
import type { App, Installation } from "./tables.ts";

function presentInstallation(
  installation: Installation,
  { app, account, suspender }: { app: App; account: AccountRef; suspender: AccountRef | undefined },
  view: View,
): Schemas["Installation"] {
  const { id } = installation;
  const settings = account.type === "Organization" ? `organizations/${account.login}/settings` : "settings";
  return {
    id,
    account: userFields(account, view),
    repository_selection: installation.selected ? "selected" : "all",
    access_tokens_url: urlOf(view, "createInstallationToken", { installation_id: id }),
    repositories_url: urlOf(view, "listInstallationRepos", {}),
    html_url: `${view.web}/${settings}/installations/${id}`,
    app_id: installation.app_id,
    app_slug: app.slug,
    client_id: app.client_id,
    target_id: account.id,
    target_type: account.type,
    permissions: JSON.parse(app.permissions),
    events: appEventsOf(app),
    single_file_name: null,
    has_multiple_single_files: false,
    single_file_paths: [],
    suspended_by: suspender ? userFields(suspender, view) : null,
    suspended_at: installation.suspended_at,
    created_at: installation.created_at,
    updated_at: installation.updated_at,
  };
}

/** Takes the same queries for any number of installations. */
export async function showInstallations(db: Db, rows: Installation[], view: View): Promise<Schemas["Installation"][]> {
  if (rows.length === 0) return [];
  const apps = await db
    .selectFrom("apps")
    .selectAll()
    .where(
      "id",
      "in",
      rows.map(({ app_id }) => app_id),
    )
    .execute();
  const accounts = await accountsById(
    db,
    rows.flatMap((row) => [row.account_id, row.suspended_by_id ?? row.account_id]),
  );
  return rows.map((row) => {
    const app = found(apps.find(({ id }) => id === row.app_id));
    const [account, suspender] = [found(accounts.get(row.account_id)), accounts.get(row.suspended_by_id ?? 0)];
    return presentInstallation(row, { app, account, suspender }, view);
  });
}

export const showInstallation = async (db: Db, row: Installation, view: View): Promise<Schemas["Installation"]> =>
  found((await showInstallations(db, [row], view))[0]);
