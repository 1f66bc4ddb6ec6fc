import type { Schemas } from "@forgeline/contract";
import type { WriteContext } from "../../kernel/write.ts";
import { randomText } from "../../platform/crypto/crypto.ts";
import { ownerNamed } from "../repos/index.ts";
import type { NewAppKeys } from "./app-keys.ts";
import { appEventsOf } from "./app-webhook.ts";
import { addApp, type NewApp } from "./apps.ts";
import { addOAuthApp } from "./oauth-apps.ts";

// Apps whose credentials the server generates and shows once, for the API and the CLI alike.

export const newClientSecret = (): string => randomText(40);

export async function registerApp(
  tx: WriteContext,
  input: Pick<NewApp, "slug" | "name" | "permissions" | "callback_urls" | "setup_url" | "events" | "webhook"> & {
    owner: string;
  },
  { publicKey, privateKey }: NewAppKeys,
): Promise<Schemas["AppRegistration"]> {
  const owner = await ownerNamed(tx.db, input.owner, "owner");
  const client_secret = newClientSecret();
  const app = await addApp(tx, owner.id, { ...input, client_secret, public_key: publicKey });
  return {
    id: app.id,
    slug: app.slug,
    owner: owner.login,
    name: app.name,
    permissions: JSON.parse(app.permissions),
    events: appEventsOf(app),
    callback_urls: JSON.parse(app.callback_urls ?? "[]"),
    client_id: app.client_id,
    client_secret,
    private_key: privateKey,
  };
}

export async function registerOAuthApp(
  tx: WriteContext,
  input: Schemas["NewOAuthApp"],
): Promise<Schemas["OAuthAppRegistration"]> {
  const owner = await ownerNamed(tx.db, input.owner, "owner");
  const credentials = { client_id: `Ov23${randomText(16)}`, client_secret: newClientSecret() };
  const { id, name, callback_urls } = await addOAuthApp(tx, owner.id, { ...input, ...credentials });
  return { id, name, owner: owner.login, callback_urls: JSON.parse(callback_urls ?? "[]"), ...credentials };
}
