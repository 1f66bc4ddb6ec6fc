import { found } from "../../kernel/errors.ts";
import { type Context, type Handler, handlerWith } from "../../kernel/http/handler.ts";
import { keysForNewApp } from "./app-keys.ts";
import { registerApp, registerOAuthApp } from "./app-registration.ts";
import { newAppWebhook } from "./app-webhook.ts";
import { findApp, removeApp } from "./apps.ts";
import { showInstallation } from "./installation-presenter.ts";
import { removeInstallation, saveInstallation } from "./installations.ts";
import { addOAuthAppApproval, findOAuthApp, removeOAuthApp, removeOAuthAppApproval } from "./oauth-apps.ts";
import { installationBy } from "./queries.ts";

export const createApp: Handler<"createApp"> = handlerWith(
  { prepare: ({ body }: Context<"createApp">) => keysForNewApp(body.public_key) },
  async ({ tx, body, prepared, services }) => {
    const webhook = body.webhook && newAppWebhook(services.masterKey, body.webhook);
    return { status: 201, body: await registerApp(tx, { ...body, webhook }, prepared) };
  },
);

export const deleteApp: Handler<"deleteApp"> = async ({ tx, db, params }) => {
  await removeApp(tx, found(await findApp(db, params.app_slug)).slug);
  return { status: 204 };
};

export const putInstallation: Handler<"putInstallation"> = async ({ tx, db, params, account, body, view }) => {
  const app = found(await findApp(db, params.app_slug));
  const names = body.repositories === "all" ? undefined : body.repositories;
  const { installation, created } = await saveInstallation(tx, app, account, names);
  return { status: created ? 201 : 200, body: await showInstallation(db, installation, view) };
};

export const deleteInstallation: Handler<"deleteInstallation"> = async ({ tx, db, params, account }) => {
  const app = found(await findApp(db, params.app_slug));
  await removeInstallation(tx, await installationBy(db, app, "account_id", account.id));
  return { status: 204 };
};

export const createOAuthApp: Handler<"createOAuthApp"> = async ({ tx, body }) => ({
  status: 201,
  body: await registerOAuthApp(tx, body),
});

export const deleteOAuthApp: Handler<"deleteOAuthApp"> = async ({ tx, db, params }) => {
  await removeOAuthApp(tx, found(await findOAuthApp(db, params.client_id)));
  return { status: 204 };
};

export const approveOAuthApp: Handler<"approveOAuthApp"> = async ({ tx, db, params, org }) => {
  await addOAuthAppApproval(tx, found(await findOAuthApp(db, params.client_id)).id, org.id);
  return { status: 204 };
};

export const withdrawOAuthAppApproval: Handler<"withdrawOAuthAppApproval"> = async ({ tx, db, params, org }) => {
  await removeOAuthAppApproval(tx, found(await findOAuthApp(db, params.client_id)).id, org.id);
  return { status: 204 };
};
