import { type Context, type Handler, handlerWith, pageReply } from "../../../kernel/http/handler.ts";
import { pageOfList } from "../../../platform/db/paging.ts";
import { orgSource, ownRulesets } from "../rulesets.ts";
import { createRuleset, deleteRuleset, editRuleset } from "./edit.ts";
import { presentRuleset, presentSummary } from "./presenters.ts";
import { rulesetIn } from "./queries.ts";
import { loadingPatterns } from "./validate.ts";

export const listOrgRulesets: Handler<"listOrgRulesets"> = async ({ db, org, query: { targets }, page, view }) => {
  const source = orgSource(org);
  const rulesets = (await ownRulesets(db, source)).filter(
    ({ definition }) => targets?.includes(definition.target) ?? true,
  );
  return pageReply(pageOfList(rulesets, page), view, (ruleset) => presentSummary(ruleset, source, view));
};

export const createOrgRuleset: Handler<"createOrgRuleset"> = handlerWith(
  loadingPatterns,
  async ({ tx, org, body, view }: Context<"createOrgRuleset">) => {
    const source = orgSource(org);
    return { status: 201 as const, body: presentRuleset(await createRuleset(tx, source, body), source, view) };
  },
);

export const getOrgRuleset: Handler<"getOrgRuleset"> = async (context) => {
  const source = orgSource(context.org);
  return { status: 200, body: presentRuleset(await rulesetIn(context, source), source, context.view) };
};

export const updateOrgRuleset: Handler<"updateOrgRuleset"> = handlerWith(
  loadingPatterns,
  async (context: Context<"updateOrgRuleset">) => {
    const source = orgSource(context.org);
    const ruleset = await editRuleset(context.tx, source, await rulesetIn(context, source), context.body);
    return { status: 200 as const, body: presentRuleset(ruleset, source, context.view) };
  },
);

export const deleteOrgRuleset: Handler<"deleteOrgRuleset"> = async (context) => {
  const source = orgSource(context.org);
  await deleteRuleset(context.tx, source, await rulesetIn(context, source));
  return { status: 204 };
};
