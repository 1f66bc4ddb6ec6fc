import type { Schemas } from "@forgeline/contract";
import { loadAppHooks } from "../../../modules/webhooks/index.ts";
import type { PageContext } from "../context.ts";
import { type Listed, plainBody } from "../operations.ts";
import { appPath } from "../people/parts.tsx";
import { Layout } from "../ui/index.ts";
import { type Settings, settingsOf } from "./settings-frame.tsx";

/** One hook's deliveries, whoever holds the hook. */
export interface HookLog extends Settings {
  url: string;
  list(): Promise<Pick<Listed<Schemas["HookDeliverySummary"][]>, "body" | "links">>;
  get(delivery_id: number): Promise<Schemas["HookDelivery"]>;
  redeliver(delivery_id: number): Promise<unknown>;
}

const cursorOf = (page: PageContext) => ({ cursor: page.query.get("cursor") ?? undefined });

async function ofRepo(page: PageContext, settings: Settings): Promise<HookLog> {
  const params = { ...(await page.repo()).params, hook_id: page.number("hook") };
  return {
    ...settings,
    url: (await page.get("getRepoHook", { params })).config.url ?? "",
    list: () => page.list("listRepoHookDeliveries", { params, query: cursorOf(page) }),
    get: (delivery_id) => page.get("getRepoHookDelivery", { params: { ...params, delivery_id } }),
    redeliver: (delivery_id) => page.send("redeliverRepoHookDelivery", { params: { ...params, delivery_id } }),
  };
}

async function ofOrg(page: PageContext, settings: Settings): Promise<HookLog> {
  const params = { org: page.param("org"), hook_id: page.number("hook") };
  return {
    ...settings,
    url: (await page.get("getOrgHook", { params })).config.url ?? "",
    list: () => page.list("listOrgHookDeliveries", { params, query: cursorOf(page) }),
    get: (delivery_id) => page.get("getOrgHookDelivery", { params: { ...params, delivery_id } }),
    redeliver: (delivery_id) => page.send("redeliverOrgHookDelivery", { params: { ...params, delivery_id } }),
  };
}

/**
 * An app's deliveries show the repositories of all its installations, and the API gives them only for its key. So
 * these pages take the access rule of `deleteApp`, which is for a site administrator, and never its handler.
 */
async function ofApp(page: PageContext): Promise<HookLog> {
  const params = { app_slug: page.param("app") };
  const { db, services, now } = await page.admit("deleteApp", { params });
  const [context, hooks] = [{ db, services, now, params }, await loadAppHooks()];
  const cursor = /^v1_\d{1,9}$/.exec(cursorOf(page).cursor ?? "")?.[0];
  const banner = (
    <div class="banner-title">
      <a href={appPath(params.app_slug)} class="has-text-weight-semibold">
        {params.app_slug}
      </a>
    </div>
  );
  return {
    path: `/settings/apps/${encodeURIComponent(params.app_slug)}/advanced`,
    frame: (title, content) => (
      <Layout title={`${title} · ${params.app_slug}`} banner={banner}>
        {content}
      </Layout>
    ),
    url: (await hooks.hookOfApp(context)).url,
    list: () => hooks.listDeliveries({ ...context, page: { number: 1, size: 30 }, query: { cursor } }),
    get: async (delivery_id) =>
      plainBody(
        (await hooks.getDelivery({ ...context, params: { ...params, delivery_id } })).body,
      ) as Schemas["HookDelivery"],
    redeliver: (delivery_id) =>
      page.send("deleteApp", { params }, async ({ tx }) => {
        await hooks.redeliver({ tx, db: tx.db, now: tx.now, services, params: { ...params, delivery_id } });
        return { status: 204 };
      }),
  };
}

export async function hookLogOf(page: PageContext): Promise<HookLog> {
  if (page.param("app")) return ofApp(page);
  const { path, frame } = await settingsOf(page, "hooks");
  return (page.param("org") ? ofOrg : ofRepo)(page, { frame, path: `${path}/hooks/${page.number("hook")}` });
}
