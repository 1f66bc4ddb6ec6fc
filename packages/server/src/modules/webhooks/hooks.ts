import type { Schemas } from "@forgeline/contract";
import { flag, stamps } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { Services } from "../../kernel/services.ts";
import { queuePurge } from "../../kernel/soft-deletion.ts";
import type { Site, WriteContext } from "../../kernel/write.ts";
import type { OrgOrRepo } from "../environments/index.ts";
import { dropDeliveries, queueDelivery } from "./delivery-job.ts";
import { hiddenSecret } from "./presenters.ts";
import { queuePing } from "./publish.ts";
import { ownerIdOf, selectHooks } from "./queries.ts";
import { type Delivery, eventsOf, type Hook } from "./tables.ts";

type Values = Pick<
  Hook,
  "url" | "content_type" | "insecure_ssl" | "secret" | "username" | "password" | "events" | "active"
>;

const maxHooks = 100;
const maxEvents = 200;
export const blank: Values = {
  url: "",
  content_type: "form",
  insecure_ssl: 0,
  secret: null,
  username: null,
  password: null,
  events: '["push"]',
  active: 1,
};

export function assertUrl(url: string, field = "config.url"): void {
  if (/^https?:\/\/[^\s\p{C}]+$/iu.test(url) && URL.canParse(url)) return;
  const code = url === "" ? "missing_field" : "invalid";
  throw new Invalid({ field, code, message: `${field} must be an http or https URL.` });
}

function secretAfter(services: Services, before: string | null, sent: string | undefined): string | null {
  // A client that sends back what it has read must not replace the secret with its mask.
  if (sent === undefined || sent === hiddenSecret) return before;
  return sent === "" ? null : services.masterKey.encrypt(Buffer.from(sent)).toString("base64");
}

function eventsAfter(before: string[], changes: Schemas["HookChanges"]): string[] {
  const { events = before, add_events = [], remove_events = [] } = changes;
  const after = [...new Set([...events, ...add_events])].filter((name) => !remove_events.includes(name));
  if (after.length <= maxEvents) return after;
  throw new Invalid({ field: "add_events", message: `A hook can have at most ${maxEvents} events.` });
}

function assertDistinct(holder: OrgOrRepo, others: Hook[], url: string, events: string[]): void {
  const covers = (some: string[], more: string[]): boolean =>
    more.some((name) => some.includes(name) || some.includes("*"));
  const matching = others.filter((other) => other.url === url).map(eventsOf);
  if (!matching.some((theirs) => covers(theirs, events) || covers(events, theirs))) return;
  const noun = holder.column === "repo_id" ? "repository" : "organization";
  throw new Invalid({ field: "config.url", message: `Hook already exists on this ${noun}` });
}

/** The columns that a config sets. `site` becomes the base of the URLs in the hook's payloads. */
export function configured(
  services: Services,
  site: Site,
  base: Values,
  config: Schemas["HookConfigInput"] = {},
): Omit<Values, "events" | "active"> & Pick<Hook, "remote" | "origin" | "prefix"> {
  const { url = base.url, content_type = base.content_type, insecure_ssl = base.insecure_ssl, secret } = config;
  // Whoever may change the URL must not learn the password by having it sent elsewhere.
  const staysAtOrigin = URL.canParse(url) && URL.canParse(base.url) && new URL(url).origin === new URL(base.url).origin;
  return {
    url,
    content_type,
    insecure_ssl: flag(Number(insecure_ssl) === 1),
    secret: secretAfter(services, base.secret, secret),
    username: (config.username ?? base.username) || null,
    password: secretAfter(services, staysAtOrigin ? base.password : null, config.password),
    remote: flag(services.exposure.exposed),
    origin: site.origin,
    prefix: site.prefix,
  };
}

/** Creates a hook, or changes `before`. */
export async function saveHook(
  { db, now }: WriteContext,
  services: Services,
  site: Site,
  holder: OrgOrRepo,
  changes: Schemas["HookChanges"],
  before?: Hook,
): Promise<Hook> {
  const base = before ?? blank;
  const config = configured(services, site, base, changes.config);
  const events = eventsAfter(JSON.parse(base.events), changes);
  assertUrl(config.url);
  const others = (await selectHooks(db, holder).execute()).filter(({ id }) => id !== before?.id);
  if (others.length >= maxHooks)
    throw new Invalid({ field: "config", message: `There can be at most ${maxHooks} hooks.` });
  assertDistinct(holder, others, config.url, events);
  const values = { ...config, events: JSON.stringify(events), active: flag(changes.active ?? base.active === 1) };
  const query = before
    ? db
        .updateTable("webhooks")
        .set({ ...values, updated_at: now })
        .where("id", "=", before.id)
        .returningAll()
    : db
        .insertInto("webhooks")
        .values({ ...values, [holder.column]: holder.id, ...stamps(now) })
        .returningAll();
  return query.executeTakeFirstOrThrow();
}

/**
 * Stored with the hook, because the delivery may be sent after a restart, when the server no longer knows that it is
 * exposed.
 */
export async function noteExposure({ db }: WriteContext, services: Services, hook: Hook): Promise<Hook> {
  if (hook.remote || !services.exposure.exposed) return hook;
  await db.updateTable("webhooks").set({ remote: 1 }).where("id", "=", hook.id).execute();
  return { ...hook, remote: 1 };
}

/** An active hook is pinged at once. */
export async function createHook(
  tx: WriteContext,
  services: Services,
  site: Site,
  holder: OrgOrRepo,
  input: Schemas["NewHook"],
): Promise<Hook> {
  const hook = await saveHook(tx, services, site, holder, input);
  if (hook.active) await queuePing(tx, services, hook, site);
  return hook;
}

export async function pingHook(tx: WriteContext, services: Services, site: Site, hook: Hook): Promise<void> {
  await queuePing(tx, services, await noteExposure(tx, services, hook), site);
}

export async function redeliver(tx: WriteContext, services: Services, hook: Hook, delivery: Delivery): Promise<void> {
  const { guid, event, action, repository_id, installation_id, payload } = delivery;
  const job = {
    hook: await noteExposure(tx, services, hook),
    ownerId: await ownerIdOf(tx.db, hook),
    message: { guid, event, action, repository_id, installation_id, payload },
  };
  await queueDelivery(tx.db, { ...job, redelivery: true }, tx.now);
}

/** Detaches the hook and drops its queued deliveries. A job deletes it with its log, which can be large. */
export async function removeHook({ db, now }: WriteContext, hook: Hook): Promise<void> {
  await db
    .updateTable("webhooks")
    .set({ org_id: null, repo_id: null, app_id: null })
    .where("id", "=", hook.id)
    .execute();
  await queuePurge(db, { table: "webhooks", ids: [hook.id] }, now);
  await dropDeliveries(db, hook);
}
