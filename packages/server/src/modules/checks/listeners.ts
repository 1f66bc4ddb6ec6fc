import type { Listeners } from "../../kernel/events.ts";

export const listeners: Listeners = {
  "ref.pushed": async (tx, event) => (await import("./suites/push.ts")).requestSuitesForPush(tx, event),
};
