// An app's hook for a site administrator, who names the app in place of signing as it.

import { found } from "../../../kernel/errors.ts";
import { findApp } from "../../apps/index.ts";
import { deliveryOperations, type LogContext } from "../deliveries.rest.ts";
import { findAppHook } from "../queries.ts";
import type { Hook } from "../tables.ts";

export async function hookOfApp({ db, params }: LogContext & { params: { app_slug: string } }): Promise<Hook> {
  return found(await findAppHook(db, found(await findApp(db, params.app_slug)).id));
}

export const { listDeliveries, getDelivery, redeliver } = deliveryOperations(hookOfApp);
