import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../kernel/http/node-id.ts";
import { urlOf, type View } from "../../kernel/http/view.ts";
import { type AccountRef, userFields } from "../accounts/index.ts";
import type { ClientToken } from "./client-tokens.ts";
import type { Client } from "./clients.ts";
import type { App, Installation, Token } from "./tables.ts";
import { scopesOf } from "./tokens.ts";

type ShownApp = Pick<App, "id" | "slug" | "client_id" | "name" | "permissions" | "created_at" | "updated_at">;

export function presentAppSummary(app: ShownApp, owner: AccountRef, view: View): Schemas["AppSummary"] {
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
    created_at: app.created_at,
    updated_at: app.updated_at,
  };
}

export const presentApp = (app: App, owner: AccountRef, installations: number, view: View): Schemas["App"] => ({
  ...presentAppSummary(app, owner, view),
  installations_count: installations,
});

export function presentInstallation(
  installation: Installation & Omit<AccountRef, "id">,
  app: Pick<App, "slug" | "client_id" | "permissions">,
  view: View,
): Schemas["Installation"] {
  const { id, account_id, login, type, site_admin } = installation;
  const settings = type === "Organization" ? `organizations/${login}/settings` : "settings";
  return {
    id,
    account: userFields({ id: account_id, login, type, site_admin }, view),
    repository_selection: installation.selected ? "selected" : "all",
    access_tokens_url: urlOf(view, "createInstallationToken", { installation_id: id }),
    repositories_url: urlOf(view, "listInstallationRepos", {}),
    html_url: `${view.web}/${settings}/installations/${id}`,
    app_id: installation.app_id,
    app_slug: app.slug,
    client_id: app.client_id,
    target_id: account_id,
    target_type: type,
    permissions: JSON.parse(app.permissions),
    events: [],
    single_file_name: null,
    has_multiple_single_files: false,
    single_file_paths: [],
    suspended_by: null,
    suspended_at: null,
    created_at: installation.created_at,
    updated_at: installation.updated_at,
  };
}

const impersonator = { service: "Site Administrator", github: "GitHub Site Administrator" };

export function presentAuthorization(token: Token, user: AccountRef, view: View): Schemas["Authorization"] {
  const note = token.kind === "oauth" ? null : (token.name ?? "");
  return {
    id: token.id,
    url: urlOf(view, "deletePersonalToken", { token_id: token.id }),
    app: { name: note ?? impersonator[view.dialect], url: `${view.web}/docs/`, client_id: "0".repeat(20) },
    token: "",
    hashed_token: token.hash,
    token_last_eight: token.last_eight,
    note,
    note_url: null,
    scopes: scopesOf(token),
    fingerprint: null,
    user: userFields(user, view),
    created_at: token.created_at,
    updated_at: token.reset_at ?? token.created_at,
    expires_at: token.expires_at,
  };
}

export const presentClientAuthorization = (
  { token, value, user }: ClientToken,
  client: Client,
  view: View,
): Schemas["Authorization"] => ({
  ...presentAuthorization(token, user, view),
  url: urlOf(view, "checkClientToken", { client_id: client.clientId }),
  app: { name: client.name, url: `${view.web}/${client.owner}`, client_id: client.clientId },
  token: value,
  note: null,
});
