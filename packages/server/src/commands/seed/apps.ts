import * as z from "zod";
import { orgNamed } from "../../modules/accounts/index.ts";
import {
  addApp,
  addOAuthApp,
  addOAuthAppApproval,
  installApp,
  newAppWebhook,
  normalizePublicKey,
} from "../../modules/apps/index.ts";
import { ownerNamed, repoIdsOf } from "../../modules/repos/index.ts";
import type { MasterKey } from "../../platform/crypto/crypto.ts";
import { section } from "../../platform/input/input-document.ts";
import type { SeedCursor } from "./cursor.ts";
import { listOf, name, names, permissions, text } from "./fields.ts";

const appId = name.pipe(z.string().regex(/^[1-9]\d{0,8}$/, "Expected a number from 1 to 999999999.")).transform(Number);

export const appKeys = {
  slug: name,
  name: text.optional(),
  owner: name,
  permissions: permissions.default({}),
  public_key: text.optional(),
  callback_urls: names,
  setup_url: name.max(2048).optional(),
  events: names,
};
export const webhookKeys = { url: name.max(2048), secret: text.max(1024).optional() };
export const installationKeys = { account: name, repositories: z.array(name).optional() };
export const oauthAppKeys = { name, owner: name, callback_urls: names, approved_by: names };

export const appSchema = section({
  ...appKeys,
  webhook: section(webhookKeys).optional(),
  id: appId.optional(),
  client_id: name.optional(),
  client_secret: name.optional(),
  installations: listOf(section(installationKeys)),
});

export const oauthAppSchema = section({ ...oauthAppKeys, client_id: name, client_secret: name });

async function seedApp(entry: z.infer<typeof appSchema>, cursor: SeedCursor, masterKey: MasterKey): Promise<void> {
  const { tx, db } = cursor;
  const owner = await ownerNamed(db, entry.owner, "owner");
  const public_key = entry.public_key === undefined ? undefined : normalizePublicKey(entry.public_key);
  const webhook = entry.webhook && newAppWebhook(masterKey, entry.webhook);
  const app = await addApp(tx, owner.id, { ...entry, public_key, webhook });
  await cursor.each("installations", entry.installations, async ({ account: login, repositories }) => {
    const account = await ownerNamed(db, login, "account");
    await installApp(tx, app.id, account.id, await repoIdsOf(db, account, repositories));
  });
}

/** An app without an id gets one above all that are given, so that it cannot take that of an app further down. */
export async function seedApps(
  entries: z.infer<typeof appSchema>[],
  cursor: SeedCursor,
  masterKey: MasterKey,
): Promise<void> {
  let highest = entries.reduce((sofar, { id = 0 }) => Math.max(sofar, id), 0);
  const numbered = highest === 0 ? entries : entries.map((entry) => ({ ...entry, id: entry.id ?? ++highest }));
  await cursor.each("apps", numbered, (entry, at) => seedApp(entry, at, masterKey));
}

export async function seedApprovals(oauthAppId: number, orgs: string[], cursor: SeedCursor): Promise<void> {
  await cursor.each("approved_by", orgs, async (login, { tx, db }) =>
    addOAuthAppApproval(tx, oauthAppId, (await orgNamed(db, login, "approved_by")).id),
  );
}

export async function seedOAuthApp(entry: z.infer<typeof oauthAppSchema>, cursor: SeedCursor): Promise<void> {
  const { tx, db } = cursor;
  const app = await addOAuthApp(tx, (await ownerNamed(db, entry.owner, "owner")).id, entry);
  await seedApprovals(app.id, entry.approved_by, cursor);
}
