import type { Schemas } from "@forgeline/contract";
import type { App } from "../../domain/access/apps.ts";
import type { AccountRef } from "../../domain/accounts.ts";
import { userFields } from "../../http/presenters/accounts.ts";
import { nodeId } from "../../http/presenters/node-id.ts";
import { urlOf, type View } from "../../http/view.ts";
import type { Installed } from "./store.ts";

export function presentApp(app: App, owner: AccountRef, installations: number, view: View): Schemas["App"] {
  const html_url = `${view.web}/apps/${app.slug}`;
  return {
    id: app.id,
    slug: app.slug,
    node_id: nodeId("A", app.id),
    client_id: app.client_id,
    owner: userFields(owner, view),
    name: app.name,
    description: null,
    external_url: html_url,
    html_url,
    permissions: JSON.parse(app.permissions),
    events: [],
    installations_count: installations,
    created_at: app.created_at,
    updated_at: app.updated_at,
  };
}

export function presentInstallation(installation: Installed, app: App, view: View): Schemas["Installation"] {
  const { id, account_id, login, type, site_admin } = installation;
  const settings = type === "Organization" ? `organizations/${login}/settings` : "settings";
  return {
    id,
    account: userFields({ id: account_id, login, type, site_admin }, view),
    repository_selection: installation.selected ? "selected" : "all",
    access_tokens_url: urlOf(view, "createInstallationToken", { installation_id: id }),
    repositories_url: urlOf(view, "listInstallationRepos", {}),
    html_url: `${view.web}/${settings}/installations/${id}`,
    app_id: app.id,
    app_slug: app.slug,
    client_id: app.client_id,
    target_id: account_id,
    target_type: type,
    permissions: JSON.parse(app.permissions),
    events: [],
    single_file_name: null,
    suspended_by: null,
    suspended_at: null,
    created_at: installation.created_at,
    updated_at: installation.updated_at,
  };
}
