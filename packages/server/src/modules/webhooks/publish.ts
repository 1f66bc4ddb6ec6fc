import { randomUUID } from "node:crypto";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import { encodeJson } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import type { Services } from "../../kernel/services.ts";
import { spend } from "../../kernel/work-budget.ts";
import type { Site, WriteContext } from "../../kernel/write.ts";
import type { AccountRef } from "../accounts/index.ts";
import type { PayloadOrigin, PayloadSource } from "../actions/index.ts";
import { repoUrl } from "../repos/index.ts";
import type { Recipient } from "./apps/recipients.ts";
import { type DeliveryJob, queueDelivery } from "./delivery-job.ts";
import { payloads } from "./payloads/by-event.ts";
import { commonFields, loadPayloadContext, type Payload, type PayloadContext, viewFor } from "./payloads/context.ts";
import { pushFields } from "./payloads/refs.ts";
import { presentOrgHook, presentRepoHook } from "./presenters.ts";
import type { Hook } from "./tables.ts";
import type { HookTarget, WebhookEvents } from "./webhook-events.ts";

type Fields = { action?: string } & Record<string, unknown>;

const bodyOf = (context: PayloadContext, fields: Fields): object => ({
  action: fields.action,
  ...commonFields(context),
  ...fields,
});

/** An app's payload also names the installation. */
export function deliveriesOf(
  hooks: (Hook & { installation?: { id: number; appOwnerId: number } })[],
  context: PayloadContext,
  event: string,
  fields: Fields,
): DeliveryJob[] {
  const { action = null } = fields;
  const body = bodyOf(context, fields);
  const encode = (value: object): string => encodeJson(value).body.toString();
  let shared: string | undefined;
  return hooks.map(({ installation, ...hook }) => {
    const id = installation?.id ?? null;
    if (id === null) shared ??= encode(body);
    const payload = id === null ? found(shared) : encode({ installation: { id, node_id: nodeId("II", id) }, ...body });
    const message = {
      guid: randomUUID(),
      event,
      action,
      repository_id: context.repo?.id ?? null,
      installation_id: id,
      payload,
    };
    return { hook, ownerId: installation?.appOwnerId ?? context.owner.id, message };
  });
}

/** It only reads. The payload is rendered once for each distinct base URL. */
export async function renderDeliveries<Event extends keyof WebhookEvents>(
  db: Db,
  services: Services,
  target: HookTarget,
  sender: AccountRef | undefined,
  hooks: Recipient[],
  event: Event,
  data: WebhookEvents[Event],
): Promise<DeliveryJob[]> {
  const views = new Map(hooks.map((hook) => viewFor(hook, services)).map((view) => [view.api, view]));
  const deliveries: DeliveryJob[] = [];
  for (const view of views.values()) {
    const context = await loadPayloadContext(db, services, view, target, sender);
    const alike = hooks.filter((hook) => viewFor(hook, services).api === view.api);
    deliveries.push(...deliveriesOf(alike, context, event, await payloads[event](data, context)));
  }
  return deliveries;
}

export async function queueDeliveries(db: Db, deliveries: DeliveryJob[], now: string): Promise<void> {
  spend(db, 1000 + 300 * deliveries.length);
  for (const delivery of deliveries) await queueDelivery(db, delivery, now);
}

export async function publish<Event extends keyof WebhookEvents>(
  { db, actor, now }: WriteContext,
  services: Services,
  target: HookTarget,
  hooks: Recipient[],
  event: Event,
  data: WebhookEvents[Event],
): Promise<void> {
  if (hooks.length === 0) return;
  await queueDeliveries(db, await renderDeliveries(db, services, target, actor ?? undefined, hooks, event, data), now);
}

async function fieldsOf(source: PayloadSource, context: PayloadContext): Promise<Fields> {
  if ("fields" in source) return source.fields;
  // As on GitHub, the commits that a run sees do not list their files.
  if (source.event === "push")
    return pushFields(source.data, context, { others: source.data.others, withFiles: false });
  return (payloads[source.event] as Payload<typeof source.event>)(source.data, context);
}

/** Without a request, the URLs use the address that the server listens on. */
export async function renderRunEvent(
  db: Db,
  services: Services,
  source: PayloadSource,
  { repoId, sender, site = { origin: "", prefix: "" } }: PayloadOrigin,
): Promise<string> {
  const context = await loadPayloadContext(db, services, viewFor(site, services), { repoId }, sender ?? undefined);
  return encodeJson(bodyOf(context, await fieldsOf(source, context))).body.toString();
}

export const zen = "Say what happened, as it happened.";

export async function queuePing(
  { db, actor }: WriteContext,
  services: Services,
  hook: Hook,
  site: Site,
): Promise<void> {
  const target = hook.repo_id === null ? { orgId: hook.org_id ?? 0 } : { repoId: hook.repo_id };
  // An imported hook has no origin until it is saved.
  const context = await loadPayloadContext(
    db,
    services,
    viewFor(hook.origin ? hook : site, services),
    target,
    actor ?? undefined,
  );
  const { repo, owner, view } = context;
  const deliveries = deliveriesOf([hook], context, "ping", {
    zen,
    hook_id: hook.id,
    hook: repo ? presentRepoHook(hook, repoUrl(repo, view)) : presentOrgHook(hook, `${view.api}/orgs/${owner.login}`),
  });
  await queueDeliveries(db, deliveries, context.now);
}
