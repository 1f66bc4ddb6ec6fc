import type { Db } from "../../../kernel/db.ts";
import { Forbidden, found, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type MasterKey, randomText, sha256 } from "../../../platform/crypto/crypto.ts";
import { countRows } from "../../../platform/db/paging.ts";
import type { Viewer } from "../../access/index.ts";
import { type Account, findAccount } from "../../accounts/index.ts";
import { findOrgRole } from "../../orgs/index.ts";
import { newClientSecret } from "../app-registration.ts";
import { newAppWebhook } from "../app-webhook.ts";
import { addApp, checkApp } from "../apps.ts";
import { secondsAfter } from "../expiry.ts";
import { consentOf } from "../oauth/grants.ts";
import type { App } from "../tables.ts";
import { appIn, type Manifest } from "./manifest.ts";

// A user agrees to a manifest, and its author exchanges the code for the app. The app is made only then, so that an
// abandoned flow leaves none whose credentials nobody has.

const lifetimeSeconds = 3600;
const maxAppsOfOwner = 100;

/** The scope that the consenting token needs. Without an organization, the app is the user's own. */
export const scopeToRegister = (org: Account | undefined): string => (org ? "admin:org" : "user");

async function assertMayRegister(db: Db, userId: number, ownerId: number): Promise<void> {
  if (userId !== ownerId && (await findOrgRole(db, ownerId, userId)) !== "admin")
    throw new Forbidden("Must be an owner of the organization");
  if ((await countRows(db.selectFrom("apps").where("owner_id", "=", ownerId))) >= maxAppsOfOwner)
    throw new Invalid({ field: "manifest", message: `An account can own at most ${maxAppsOfOwner} apps.` });
}

/** The viewer consents. Returns the code to send to the manifest's `redirect_url`. */
export async function createManifestCode(
  { db, now }: WriteContext,
  viewer: Viewer,
  org: Account | undefined,
  manifest: Manifest,
): Promise<string> {
  const { user_id, parent_id } = consentOf(viewer, { scopes: scopeToRegister(org), permissions: null });
  const owner_id = org?.id ?? user_id;
  await assertMayRegister(db, user_id, owner_id);
  await checkApp(db, appIn(manifest));
  await db.deleteFrom("manifest_codes").where("expires_at", "<=", now).execute();
  const code = randomText(40);
  const expires_at = secondsAfter(now, lifetimeSeconds);
  await db
    .insertInto("manifest_codes")
    .values({ hash: sha256(code), owner_id, parent_id, manifest: JSON.stringify(manifest), expires_at })
    .execute();
  return code;
}

/** Refuses a code that is unknown, used or expired, or whose user could no longer give it. */
export async function checkManifestCode(
  db: Db,
  code: string,
  now: string,
): Promise<{ id: number; owner: Account; manifest: Manifest }> {
  const row = found(
    await db
      .selectFrom("manifest_codes as codes")
      .innerJoin("tokens", "tokens.id", "codes.parent_id")
      .innerJoin("accounts", "accounts.id", "tokens.actor_id")
      .select(["codes.id", "codes.owner_id", "codes.manifest", "tokens.actor_id"])
      .where("codes.hash", "=", sha256(code))
      .where("codes.expires_at", ">", now)
      .where("accounts.suspended_at", "is", null)
      .executeTakeFirst(),
  );
  const manifest: Manifest = JSON.parse(row.manifest);
  await assertMayRegister(db, row.actor_id, row.owner_id);
  await checkApp(db, appIn(manifest));
  return { id: row.id, owner: found(await findAccount(db, row.owner_id)), manifest };
}

export async function exchangeManifestCode(
  tx: WriteContext,
  masterKey: MasterKey,
  code: string,
  publicKey: string,
): Promise<{ app: App; owner: Account; client_secret: string; webhook_secret: string | null }> {
  const { id, owner, manifest } = await checkManifestCode(tx.db, code, tx.now);
  await tx.db.deleteFrom("manifest_codes").where("id", "=", id).execute();
  const [client_secret, secret] = [newClientSecret(), randomText(40)];
  const webhook = manifest.hook_attributes
    ? newAppWebhook(masterKey, { ...manifest.hook_attributes, secret })
    : undefined;
  const app = await addApp(tx, owner.id, { ...appIn(manifest), client_secret, public_key: publicKey, webhook });
  return { app, owner, client_secret, webhook_secret: webhook ? secret : null };
}
