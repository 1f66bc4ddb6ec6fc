import type { Subscribers } from "../../../kernel/events.ts";
import { featuresOf, scanScopeOf } from "../../secret-scanning/index.ts";
import { addToScan, queueScan, startSecretScans } from "./queue.ts";

export const subscribers: Subscribers = {
  async "ref.pushed"(tx, { repo, after, pusher }) {
    const scope = after ? scanScopeOf(await featuresOf(tx.db, repo)) : 0;
    if (!after || !scope) return;
    const origin = { pusher_id: pusher.id, pushed_at: tx.now };
    if (await addToScan(tx.db, repo.id, [after], scope, origin)) await queueScan(tx, repo.id);
  },
  "repo.created": (tx, { repo }) => startSecretScans(tx, [repo]),
  "repo.forked": (tx, { fork }) => startSecretScans(tx, [fork]),
  async "repo.edited"(tx, { before, after }) {
    if (scanScopeOf(after.security_features) > scanScopeOf(before.security_features))
      await startSecretScans(tx, [after]);
  },
};
