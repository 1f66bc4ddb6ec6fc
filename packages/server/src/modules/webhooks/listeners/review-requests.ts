import type { Listeners } from "../../../kernel/events.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { ReviewRequestEvent } from "../../pulls/index.ts";
import { queueWebhooks } from "../queue.ts";

/** Nothing is sent of a secret team, as the owner of a hook may be unable to see it. */
const announce =
  (action: "review_requested" | "review_request_removed") =>
  (tx: WriteContext, { repo, pull, reviewer }: ReviewRequestEvent, services: Services): Promise<void> =>
    queueWebhooks(tx, services, { repoId: repo.id }, "pull_request", async () => {
      const secret = tx.db.selectFrom("teams").select("id").where("privacy", "=", "secret");
      const isSecret = reviewer.teamId && (await secret.where("id", "=", reviewer.teamId).executeTakeFirst());
      return isSecret ? [] : [{ action, pull, reviewer }];
    });

export const listeners: Listeners = {
  "pull.review_requested": announce("review_requested"),
  "pull.review_request_removed": announce("review_request_removed"),
};
