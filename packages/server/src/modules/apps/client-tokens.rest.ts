import { NotFound } from "../../kernel/errors.ts";
import type { Context, Handler } from "../../kernel/http/handler.ts";
import { revokeClientGrant, revokeClientToken, rotateClientToken, validClientToken } from "./client-tokens.ts";
import type { Client } from "./clients.ts";
import { showInstallation } from "./installation-presenter.ts";
import { presentClientAuthorization } from "./presenters.ts";
import { scopeUserToken } from "./scoped-tokens.ts";

/** The path must name the client that has authenticated. */
function clientInPath({ viewer: { client }, params }: Context<"checkClientToken">): Client {
  if (params.client_id !== client.clientId) throw new NotFound();
  return client;
}

export const checkClientToken: Handler<"checkClientToken"> = async (context) => {
  const client = clientInPath(context);
  const token = await validClientToken(context.tx, client, context.body.access_token);
  return { status: 200, body: presentClientAuthorization(token, client, context.view) };
};

export const resetClientToken: Handler<"resetClientToken"> = async (context) => {
  const client = clientInPath(context);
  const token = await rotateClientToken(context.tx, client, context.body.access_token);
  return { status: 200, body: presentClientAuthorization(token, client, context.view) };
};

export const scopeClientToken: Handler<"scopeClientToken"> = async (context) => {
  const { tx, db, body, view } = context;
  const client = clientInPath(context);
  const scoped = await scopeUserToken(tx, client, body);
  const { account, repositories_url, repository_selection } = await showInstallation(db, scoped.installation, view);
  const installation = {
    account,
    repositories_url,
    repository_selection: scoped.token.selected ? "selected" : repository_selection,
    permissions: JSON.parse(scoped.token.permissions ?? "{}"),
    single_file_name: null,
  };
  return { status: 200, body: { ...presentClientAuthorization(scoped, client, view), installation } };
};

export const deleteClientToken: Handler<"deleteClientToken"> = async (context) => {
  await revokeClientToken(context.tx, clientInPath(context), context.body.access_token);
  return { status: 204 };
};

export const deleteClientGrant: Handler<"deleteClientGrant"> = async (context) => {
  await revokeClientGrant(context.tx, clientInPath(context), context.body.access_token);
  return { status: 204 };
};
