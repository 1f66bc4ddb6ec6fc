import { randomUUID } from "node:crypto";
import { otherTips } from "../../git/other-tips.ts";
import type { JobHandler } from "../../kernel/job-runner.ts";
import { enqueueJob } from "../../kernel/jobs.ts";
import type { Services } from "../../kernel/services.ts";
import { inSlices, OverBudget, paced, withinBudget } from "../../kernel/work-budget.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { AccountRef } from "../accounts/index.ts";
import type { Recipient } from "./apps/recipients.ts";
import { queueDeliveries, renderDeliveries } from "./publish.ts";
import { subscribedHooks } from "./queue.ts";
import type { RefMove, WebhookEvents } from "./webhook-events.ts";

// A push's payload lists commits and their files, which can take more reading than a transaction has time for.

interface DeferredPush {
  repoId: number;
  push: WebhookEvents["push"];
  sender: AccountRef;
  /** By the id of each hook that was subscribed. If the job runs twice, a receiver can tell by these. */
  guids: Record<number, string>;
}

declare module "../../kernel/jobs.ts" {
  interface JobPayloads {
    "render-push-webhooks": DeferredPush;
  }
}

/** Queues the deliveries at once or, beyond the budget, in a job. */
export async function publishPush(
  { db, now, actor }: WriteContext<AccountRef>,
  services: Services,
  repoId: number,
  hooks: Recipient[],
  move: RefMove,
): Promise<void> {
  const push = { ...move, others: await otherTips(db, repoId, move.name, move.after) };
  const lane = `pushes of repo ${repoId}`;
  // A push must not overtake an earlier one.
  if (!(await db.selectFrom("jobs").select("id").where("lane", "=", lane).limit(1).executeTakeFirst())) {
    try {
      const reader = paced(db, withinBudget(db));
      return await queueDeliveries(
        db,
        await renderDeliveries(reader, services, { repoId }, actor, hooks, "push", push),
        now,
      );
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
    }
  }
  // The actor may be a whole row, which a job must not keep.
  const sender = { id: actor.id, login: actor.login, type: actor.type, site_admin: actor.site_admin };
  const guids = Object.fromEntries(hooks.map(({ id }) => [id, randomUUID()]));
  await enqueueJob(db, "render-push-webhooks", { repoId, push, sender, guids }, now, lane);
}

export const runPushRendering: JobHandler<"render-push-webhooks"> = async (deferred, services, closing) => {
  const { repoId, push, sender, guids } = deferred;
  const { store, write } = services;
  const hooks = (await subscribedHooks(store.read, { repoId }, "push")).filter(({ id }) => id in guids);
  const reader = paced(store.read, inSlices(closing));
  const rendered = await renderDeliveries(reader, services, { repoId }, sender, hooks, "push", push);
  await write(async ({ db, now }) => {
    const left = new Set((await subscribedHooks(db, { repoId }, "push")).map(({ id }) => id));
    const deliveries = rendered.filter(({ hook }) => left.has(hook.id));
    for (const { hook, message } of deliveries) message.guid = guids[hook.id] ?? message.guid;
    await queueDeliveries(db, deliveries, now);
  });
};
