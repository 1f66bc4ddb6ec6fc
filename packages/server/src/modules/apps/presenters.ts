import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath, pagePath } from "../../kernel/http/page-paths.ts";
import { urlOf, type View } from "../../kernel/http/view.ts";
import { type AccountRef, userFields } from "../accounts/index.ts";
import { appEventsOf } from "./app-webhook.ts";
import type { ClientToken } from "./client-tokens.ts";
import type { Client } from "./clients.ts";
import type { App, Token } from "./tables.ts";
import { scopesOf } from "./tokens.ts";

type ShownApp = Pick<App, "id" | "slug" | "client_id" | "name" | "permissions" | "created_at" | "updated_at"> &
  Partial<App>;

export const appPageUrl = (slug: string, { web }: Pick<View, "web">): string => web + pagePath(`/apps/${slug}`);

export function presentAppSummary(app: ShownApp, owner: AccountRef, view: View): Schemas["AppSummary"] {
  const html_url = appPageUrl(app.slug, view);
  return {
    id: app.id,
    slug: app.slug,
    node_id: nodeId("A", app.id),
    client_id: app.client_id,
    owner: userFields(owner, view),
    name: app.name,
    description: app.description ?? null,
    external_url: app.url ?? html_url,
    html_url,
    permissions: JSON.parse(app.permissions),
    events: appEventsOf({ events: app.events ?? null }),
    created_at: app.created_at,
    updated_at: app.updated_at,
  };
}

export const presentApp = (app: App, owner: AccountRef, installations: number, view: View): Schemas["App"] => ({
  ...presentAppSummary(app, owner, view),
  installations_count: installations,
});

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
  app: { name: client.name, url: view.web + accountPath(client.owner), client_id: client.clientId },
  token: value,
  note: null,
});
