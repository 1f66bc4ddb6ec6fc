import type { Listeners } from "../../kernel/events.ts";

export const listeners: Listeners = {
  async "ref.pushed"(tx, { repo, name, before, after, pusher, silent }, services) {
    if (silent || !after) return;
    const { startPushRuns } = await import("./triggers/push.ts");
    await startPushRuns(tx.actingAs(pusher), services, repo.id, { name, before, after });
  },
};
