import { found } from "../../../kernel/errors.ts";
import type { CommonContext, Handler } from "../../../kernel/http/handler.ts";
import type { App } from "../../apps/index.ts";
import { siteOf } from "../common.rest.ts";
import { deliveryOperations } from "../deliveries.rest.ts";
import { presentHookConfig } from "../presenters.ts";
import { findAppHook } from "../queries.ts";
import type { Hook } from "../tables.ts";
import { configureAppHook } from "./hooks.ts";

const hookOfCaller = async ({ db, viewer }: CommonContext & { viewer: { app: App } }): Promise<Hook> =>
  found(await findAppHook(db, viewer.app.id));

export const getAppHookConfig: Handler<"getAppHookConfig"> = async (context) => ({
  status: 200,
  body: presentHookConfig(await hookOfCaller(context)),
});

export const updateAppHookConfig: Handler<"updateAppHookConfig"> = async ({ tx, services, viewer, body, view }) => ({
  status: 200,
  body: presentHookConfig(await configureAppHook(tx, services, siteOf(view), viewer.app, body)),
});

const log = deliveryOperations(hookOfCaller);

export const listAppHookDeliveries: Handler<"listAppHookDeliveries"> = log.listDeliveries;
export const getAppHookDelivery: Handler<"getAppHookDelivery"> = log.getDelivery;
export const redeliverAppHookDelivery: Handler<"redeliverAppHookDelivery"> = log.redeliver;
