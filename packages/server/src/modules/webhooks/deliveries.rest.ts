import { found } from "../../kernel/errors.ts";
import type { CommonContext } from "../../kernel/http/handler.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Page } from "../../platform/db/paging.ts";
import { redeliver } from "./hooks.ts";
import { presentDelivery, presentDeliverySummary } from "./presenters.ts";
import { logStart, selectDeliveries } from "./queries.ts";
import type { Delivery, Hook } from "./tables.ts";

export type LogContext = Pick<CommonContext, "db" | "services" | "now">;

/** The operations on the log of the hook that a request names. */
export function deliveryOperations<OnHook extends LogContext>(hookInPath: (context: OnHook) => Promise<Hook>) {
  type Writes = { tx: WriteContext };
  type OnDelivery = { params: { delivery_id: number } };

  const logInPath = async (context: OnHook) =>
    selectDeliveries(context.db, await hookInPath(context), logStart(context.services.settings, context.now));

  async function deliveryInPath(context: OnHook & OnDelivery): Promise<Delivery> {
    const log = (await logInPath(context)).clearSelect().selectAll();
    return found(await log.where("id", "=", context.params.delivery_id).executeTakeFirst());
  }

  return {
    async listDeliveries(context: OnHook & { page: Page; query: { cursor?: string } }) {
      const { page, query } = context;
      const rows = await (await logInPath(context))
        .$if(Boolean(query.cursor), (log) => log.where("id", "<=", Number(query.cursor?.slice("v1_".length))))
        .limit(page.size + 1)
        .execute();
      const next = rows[page.size];
      const links = next ? { next: { cursor: `v1_${next.id}` } } : {};
      return { status: 200 as const, body: rows.slice(0, page.size).map(presentDeliverySummary), links };
    },

    getDelivery: async (context: OnHook & OnDelivery) => ({
      status: 200 as const,
      body: presentDelivery(await deliveryInPath(context)),
    }),

    async redeliver(context: OnHook & OnDelivery & Writes) {
      await redeliver(context.tx, context.services, await hookInPath(context), await deliveryInPath(context));
      return { status: 202 as const, body: {} };
    },
  };
}
