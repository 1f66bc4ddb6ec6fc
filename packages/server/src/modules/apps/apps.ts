import { type Db, flag, nameKey, stamps } from "../../kernel/db.ts";
import { Invalid, missing } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { randomText, sha256 } from "../../platform/crypto/crypto.ts";
import { checkPermissions, type Permissions } from "../access/index.ts";
import { assertLogin, createAccount, findAccount } from "../accounts/index.ts";
import { checkEvents, type NewAppWebhook } from "./app-webhook.ts";
import { assertClientIdFree, checkReturnUrl, storedCallbackUrls } from "./clients.ts";
import type { App } from "./tables.ts";

export const findApp = (db: Db, slug: string): Promise<App | undefined> =>
  db.selectFrom("apps").selectAll().where("slug", "=", nameKey(slug)).executeTakeFirst();

export async function appNamed(db: Db, slug: string): Promise<App> {
  const app = await findApp(db, slug);
  if (!app) throw missing("app", `app "${slug}"`);
  return app;
}

/** The login of the bot that every workflow token acts as. No app can have its name. */
export const workflowBotLogin = "workflows[bot]";

export interface NewApp {
  /** The next one when left out. */
  id?: number;
  slug: string;
  name?: string;
  permissions?: Permissions;
  /** Generated when left out. */
  client_id?: string;
  client_secret?: string;
  callback_urls?: string[];
  /** From `normalizePublicKey`. */
  public_key?: string;
  events?: string[];
  webhook?: NewAppWebhook;
  description?: string;
  url?: string;
  setup_url?: string;
  private?: boolean;
}

/** A JWT names its app by id or by client id, so each must point to one app only. */
async function assertIssuerFree(db: Db, id: number | undefined, clientId: string): Promise<void> {
  if (id !== undefined && (await db.selectFrom("apps").select("id").where("id", "=", id).executeTakeFirst())) {
    throw new Invalid({ field: "id", code: "already_exists", message: `Another app has the id ${id}.` });
  }
  if (/^\d+$/.test(clientId)) {
    throw new Invalid({ field: "client_id", code: "invalid", message: "An app's client id cannot be a number." });
  }
  await assertClientIdFree(db, clientId);
}

/** An app is deleted through its bot, and takes its installations and tokens with it. */
export async function removeApp(tx: WriteContext, slug: string): Promise<void> {
  const bot = await findAccount(tx.db, `${slug}[bot]`);
  if (bot) await tx.emit({ type: "app.deleted", botId: bot.id });
}

/** Refuses what cannot become an app. Returns the columns that follow from it. */
export async function checkApp(
  db: Db,
  values: NewApp,
): Promise<Pick<App, "slug" | "permissions" | "events" | "callback_urls" | "setup_url">> {
  assertLogin(values.slug, "slug");
  const slug = nameKey(values.slug);
  if (`${slug}[bot]` === workflowBotLogin || (await findApp(db, slug))) {
    throw new Invalid({ field: "slug", code: "already_exists", message: `The slug "${slug}" is taken.` });
  }
  const permissions = checkPermissions(values.permissions ?? {});
  return {
    slug,
    permissions: JSON.stringify(permissions),
    events: JSON.stringify(checkEvents(values.events ?? [], permissions)),
    callback_urls: storedCallbackUrls(values.callback_urls),
    setup_url: values.setup_url === undefined ? null : checkReturnUrl(values.setup_url, "setup_url"),
  };
}

export async function addApp(tx: WriteContext, ownerId: number, values: NewApp): Promise<App> {
  const { db, now } = tx;
  const { id, client_id = `Iv23${randomText(16)}`, client_secret, public_key } = values;
  const checked = await checkApp(db, values);
  await assertIssuerFree(db, id, client_id);
  // A bot can be left over from an app whose owner was deleted.
  await removeApp(tx, checked.slug);
  const bot = await createAccount(tx, { type: "Bot", login: `${checked.slug}[bot]` });
  const app = await db
    .insertInto("apps")
    .values({
      id,
      owner_id: ownerId,
      bot_id: bot.id,
      ...checked,
      name: values.name ?? values.slug,
      client_id,
      secret_hash: client_secret && sha256(client_secret),
      public_key,
      description: values.description,
      url: values.url,
      private: flag(values.private),
      ...stamps(now),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.emit({ type: "app.created", app, webhook: values.webhook });
  return app;
}
