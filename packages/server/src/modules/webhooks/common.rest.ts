import type { Schemas } from "@forgeline/contract";
import { type CommonContext, pageReply } from "../../kernel/http/handler.ts";
import type { View } from "../../kernel/http/view.ts";
import type { Site, WriteContext } from "../../kernel/write.ts";
import { type Page, paginate } from "../../platform/db/paging.ts";
import type { OrgOrRepo } from "../environments/index.ts";
import { deliveryOperations } from "./deliveries.rest.ts";
import { createHook, pingHook, removeHook, saveHook } from "./hooks.ts";
import { hookOf, selectHooks } from "./queries.ts";
import type { Hook } from "./tables.ts";

export const siteOf = ({ web, api }: View): Site => ({ origin: web, prefix: api.slice(web.length) });

/** The operations on hooks, for one kind of holder. `Parent` is what the pipeline has loaded of it. */
export function hookOperations<Parent, Shown extends Pick<Schemas["OrgHook"], "url" | "config">>(
  holderOf: (parent: Parent) => OrgOrRepo,
  present: (hook: Hook, context: CommonContext & Parent) => Shown,
) {
  type Base = CommonContext & Parent;
  type Writes = { tx: WriteContext };
  type OnHook = Base & { params: { hook_id: number } };

  const hookInPath = (context: OnHook): Promise<Hook> => hookOf(context.db, holderOf(context), context.params.hook_id);

  return {
    async list(context: Base & { page: Page }) {
      const hooks = await paginate(selectHooks(context.db, holderOf(context)), context.page);
      return pageReply(hooks, context.view, (hook) => present(hook, context));
    },

    async create(context: Base & Writes & { body: Schemas["NewHook"] }) {
      const { tx, services, view } = context;
      const hook = await createHook(tx, services, siteOf(view), holderOf(context), context.body);
      const body = present(hook, context);
      return { status: 201 as const, body, headers: { Location: body.url } };
    },

    get: async (context: OnHook) => ({ status: 200 as const, body: present(await hookInPath(context), context) }),

    async update(context: OnHook & Writes & { body: Schemas["HookChanges"] }) {
      const { tx, services, view, body } = context;
      const hook = await saveHook(tx, services, siteOf(view), holderOf(context), body, await hookInPath(context));
      return { status: 200 as const, body: present(hook, context) };
    },

    getConfig: async (context: OnHook) => ({
      status: 200 as const,
      body: present(await hookInPath(context), context).config,
    }),

    async updateConfig(context: OnHook & Writes & { body: Schemas["HookConfigInput"] }) {
      const { tx, services, view, body: config } = context;
      const hook = await saveHook(tx, services, siteOf(view), holderOf(context), { config }, await hookInPath(context));
      return { status: 200 as const, body: present(hook, context).config };
    },

    async remove(context: OnHook & Writes) {
      await removeHook(context.tx, await hookInPath(context));
      return { status: 204 as const };
    },

    async ping(context: OnHook & Writes) {
      await pingHook(context.tx, context.services, siteOf(context.view), await hookInPath(context));
      return { status: 204 as const };
    },

    ...deliveryOperations(hookInPath),
  };
}
