import type { Schemas } from "@forgeline/contract";
import { settleMasterKey } from "../app/data-folder.ts";
import type { ForgeStore } from "../kernel/db.ts";
import {
  appNamed,
  installationNamed,
  keysForNewApp,
  newAppWebhook,
  registerApp,
  registerOAuthApp,
  removeInstallation,
  saveInstallation,
} from "../modules/apps/index.ts";
import { ownerNamed } from "../modules/repos/index.ts";
import type { MasterKey } from "../platform/crypto/crypto.ts";
import { checkDocument, type InputDocument, section } from "../platform/input/input-document.ts";
import { readTextFile } from "../platform/input/text-file.ts";
import { UserError } from "../platform/user-error.ts";
import { runCommand } from "./run-command.ts";
import { appKeys, installationKeys, oauthAppKeys, seedApprovals, webhookKeys } from "./seed/apps.ts";
import { explainRefusal } from "./seed/cursor.ts";
import { name } from "./seed/fields.ts";

// What `forgeline app` and `forgeline oauth-app` do to a store, whether or not a server is running on it.

/** Here `public_key` is the name of a file. The master key is asked for only to encrypt a webhook's secret. */
async function create(
  store: ForgeStore,
  flags: InputDocument,
  { folder, givenKey }: { folder: string; givenKey: MasterKey | undefined },
): Promise<Schemas["AppRegistration"]> {
  const hookKeys = { webhook_url: webhookKeys.url.optional(), webhook_secret: webhookKeys.secret };
  const {
    public_key: file,
    webhook_url: url,
    webhook_secret: secret,
    ...values
  } = checkDocument(flags, section({ ...appKeys, ...hookKeys }));
  if (secret !== undefined && url === undefined) throw new UserError("--webhook-secret needs --webhook-url.");
  const plain = url === undefined ? undefined : { url, secret: undefined, active: true };
  const webhook =
    url && secret ? newAppWebhook(await settleMasterKey(store, givenKey, folder), { url, secret }) : plain;
  const keys = await explainRefusal(flags, [], () => keysForNewApp(file && readTextFile(file)));
  return runCommand(store, flags, ({ tx }) => registerApp(tx, { ...values, webhook }, keys));
}

/** Returns the installation's id. */
function install(store: ForgeStore, flags: InputDocument): Promise<number> {
  const { app, account, repositories } = checkDocument(flags, section({ app: name, ...installationKeys }));
  return runCommand(store, flags, async ({ tx, db }) => {
    const owner = await ownerNamed(db, account, "account");
    return (await saveInstallation(tx, await appNamed(db, app), owner, repositories)).installation.id;
  });
}

/** Returns the id that the installation had. */
function uninstall(store: ForgeStore, flags: InputDocument): Promise<number> {
  const { app, account } = checkDocument(flags, section({ app: name, account: name }));
  return runCommand(store, flags, async ({ tx, db }) => {
    const installation = await installationNamed(db, await appNamed(db, app), account);
    await removeInstallation(tx, installation);
    return installation.id;
  });
}

function createOAuth(store: ForgeStore, flags: InputDocument): Promise<Schemas["OAuthAppRegistration"]> {
  const { approved_by, ...values } = checkDocument(flags, section(oauthAppKeys));
  return runCommand(store, flags, async (cursor) => {
    const app = await registerOAuthApp(cursor.tx, values);
    await seedApprovals(app.id, approved_by, cursor);
    return app;
  });
}

export const appCommands = { create, install, uninstall, createOAuth };
