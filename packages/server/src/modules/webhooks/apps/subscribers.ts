import type { Subscribers } from "../../../kernel/events.ts";

export const subscribers: Subscribers = {
  async "app.created"(tx, { app, webhook }) {
    if (webhook) await (await import("./hooks.ts")).addAppHook(tx, app, webhook);
  },
  // An app goes with its bot. Left to the foreign key, its whole log would be deleted in this transaction.
  async "account.deleting"(tx, { accountId }) {
    const ofBot = tx.db.selectFrom("apps").select("id").where("bot_id", "=", accountId);
    const hook = await tx.db.selectFrom("webhooks").selectAll().where("app_id", "in", ofBot).executeTakeFirst();
    if (hook) await (await import("../hooks.ts")).removeHook(tx, hook);
  },
};
