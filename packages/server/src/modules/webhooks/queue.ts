import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import type { Services } from "../../kernel/services.ts";
import { isLiveRepo } from "../../kernel/soft-deletion.ts";
import { oncePerTransaction } from "../../kernel/work-budget.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { appMayWant, appRecipients, audienceOf, type Recipient } from "./apps/recipients.ts";
import { startsRuns, triggerRunsOf } from "./run-events.ts";
import { eventsOf, type Hook } from "./tables.ts";
import type { HookTarget, TargetOf, WebhookEvents } from "./webhook-events.ts";

const appsOn = (db: Db, account: number | RawBuilder<number>) =>
  db.selectFrom("installations").select("installations.app_id").where("installations.account_id", "=", account);

const hooksOfOrg = compileOnce((db: Db, { orgId }: { orgId: number }) =>
  db
    .selectFrom("webhooks")
    .selectAll()
    .where((eb) => eb("org_id", "=", orgId).or("app_id", "in", appsOn(db, orgId)))
    .where("active", "=", 1),
);

/** The repository's own hooks, and those of its owner and its owner's apps. Without any it gives one row, for `owner_id`. */
const hooksOfRepo = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  db
    .selectFrom("repos")
    .leftJoin("webhooks", (join) =>
      join.on((eb) =>
        eb.or([
          eb("webhooks.repo_id", "=", eb.ref("repos.id")),
          eb("webhooks.org_id", "=", eb.ref("repos.owner_id")),
          eb("webhooks.app_id", "in", appsOn(db, sql`repos.owner_id`)),
        ]),
      ),
    )
    .selectAll("webhooks")
    .select("repos.owner_id")
    .where("repos.id", "=", repoId)
    .where("repos.suspended", "=", 0)
    .where(isLiveRepo),
);

/** Each target is looked up once in a transaction, as one push can emit thousands of events. */
function activeHooks(db: Db, target: HookTarget): Promise<Hook[]> {
  if (!("repoId" in target))
    return oncePerTransaction(db, `hooks of org ${target.orgId}`, () => hooksOfOrg(db, target));
  return oncePerTransaction(db, `hooks of repo ${target.repoId}`, async () => {
    const rows = await hooksOfRepo(db, target);
    const hooks = rows.filter(({ active }) => active === 1) as Hook[];
    // The same rows answer for the organization.
    const ofOrg = hooks.filter(({ repo_id }) => repo_id === null);
    if (rows[0]) await oncePerTransaction(db, `hooks of org ${rows[0].owner_id}`, async () => ofOrg);
    return hooks;
  });
}

/** It costs a query only if an app with a hook is installed on the owner. */
export const installedAppHooks = async (db: Db, target: HookTarget): Promise<Recipient[]> =>
  (await activeHooks(db, target)).some(({ app_id }) => app_id !== null) ? appRecipients(db, target) : [];

export async function subscribedHooks(db: Db, target: HookTarget, event: string): Promise<Recipient[]> {
  const hooks = await activeHooks(db, target);
  return [
    ...hooks.filter((hook) => eventsOf(hook).some((name) => name === event || name === "*")),
    ...(await installedAppHooks(db, target)).filter((recipient) => appMayWant(recipient, event)),
  ];
}

/**
 * Queues a delivery for each hook that subscribes to the event, and starts the workflows that ask for it, with
 * `tx.actor` as the sender. The payload shows the current state, so call it after a change and before a deletion. Pass
 * `data` as a function if they cost a query or make several deliveries: it runs only if a hook or a workflow may listen.
 */
export async function queueWebhooks<Event extends keyof WebhookEvents>(
  tx: WriteContext,
  services: Services,
  target: TargetOf<Event>,
  event: Event,
  data: WebhookEvents[Event] | (() => Promise<WebhookEvents[Event][]>),
): Promise<void> {
  const hooks = await subscribedHooks(tx.db, target, event);
  const repoId = "repoId" in target && startsRuns(event) ? target.repoId : undefined;
  if (hooks.length === 0 && repoId === undefined) return;
  for (const each of typeof data === "function" ? await data() : [data]) {
    if (hooks.length > 0) {
      // The presenters are loaded only by a server that has hooks.
      const { publish } = await import("./publish.ts");
      await publish(tx, services, target, await audienceOf(tx.db, target, hooks, event, each), event, each);
    }
    if (repoId !== undefined) await triggerRunsOf(tx, services, repoId, event, each);
  }
}
