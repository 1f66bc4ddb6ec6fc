import type { Schemas } from "@forgeline/contract";
import { flag, stamps } from "../../../kernel/db.ts";
import type { Services } from "../../../kernel/services.ts";
import type { Site, WriteContext } from "../../../kernel/write.ts";
import type { App, NewAppWebhook } from "../../apps/index.ts";
import { assertUrl, blank, configured } from "../hooks.ts";
import { findAppHook } from "../queries.ts";
import type { Hook } from "../tables.ts";
import { pingApp } from "./publish.ts";

const blankOfApp = { ...blank, content_type: "json", events: "[]" } as const;

export async function addAppHook({ db, now, site }: WriteContext, app: App, webhook: NewAppWebhook): Promise<void> {
  assertUrl(webhook.url, "webhook.url");
  const values = { url: webhook.url, secret: webhook.secret?.toString("base64") ?? null, active: flag(webhook.active) };
  await db
    .insertInto("webhooks")
    .values({ ...blankOfApp, ...values, origin: "", prefix: "", ...site, app_id: app.id, ...stamps(now) })
    .execute();
}

/** An app without a hook gets one, which is pinged. A `url` also switches on a hook that a manifest left inactive. */
export async function configureAppHook(
  tx: WriteContext,
  services: Services,
  site: Site,
  app: App,
  config: Schemas["HookConfigInput"],
): Promise<Hook> {
  const { db, now } = tx;
  const before = await findAppHook(db, app.id);
  const values = configured(services, site, before ?? blankOfApp, config);
  assertUrl(values.url, "url");
  if (before) {
    const changes = { ...values, active: config.url ? 1 : before.active, updated_at: now } as const;
    return db.updateTable("webhooks").set(changes).where("id", "=", before.id).returningAll().executeTakeFirstOrThrow();
  }
  const row = { ...blankOfApp, ...values, app_id: app.id, ...stamps(now) };
  const hook = await db.insertInto("webhooks").values(row).returningAll().executeTakeFirstOrThrow();
  await pingApp(tx, services, app, hook);
  return hook;
}
