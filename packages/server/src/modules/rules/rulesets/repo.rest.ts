import type { Schemas } from "@forgeline/contract";
import { branchRef } from "../../../git/refs.ts";
import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, pageReply } from "../../../kernel/http/handler.ts";
import { pageOfList } from "../../../platform/db/paging.ts";
import { bypassModeOf, rolesOf } from "../bypass.ts";
import { type Ruleset, repoSource } from "../rulesets.ts";
import { createRuleset, deleteRuleset, editRuleset } from "./edit.ts";
import { presentSummary } from "./presenters.ts";
import { rulesetIn } from "./queries.ts";
import { mayEdit, rulesetsShownOn, type ShownRuleset } from "./shown.ts";
import { loadingPatterns } from "./validate.ts";

async function presentToViewer(
  { db, viewer, view }: Pick<Context<"getRepoRuleset">, "db" | "viewer" | "view">,
  ruleset: Ruleset,
  place: Pick<ShownRuleset, "source" | "target">,
): Promise<Schemas["RepositoryRuleset"]> {
  const { bypass_actors, conditions, rules } = ruleset.definition;
  const roles = viewer.actor && (await rolesOf(db, place.target.id, viewer.actor.id));
  const isEditor = roles && (await mayEdit(db, viewer, roles, place));
  const mode = roles && bypassModeOf(roles, bypass_actors);
  return {
    ...presentSummary(ruleset, place.source, view),
    bypass_actors: isEditor ? bypass_actors : undefined,
    // The other conditions may name private repositories.
    conditions: isEditor ? conditions : conditions && { ref_name: conditions.ref_name },
    rules,
    current_user_can_bypass: mode === "pull_request" ? "pull_requests_only" : (mode ?? "never"),
  };
}

export const listRepoRulesets: Handler<"listRepoRulesets"> = async ({ db, viewer, repo, query, page, view }) => {
  const shown = (await rulesetsShownOn(db, viewer, repo, query.includes_parents)).filter(
    ({ ruleset }) => query.targets?.includes(ruleset.definition.target) ?? true,
  );
  return pageReply(pageOfList(shown, page), view, ({ ruleset, source }) => presentSummary(ruleset, source, view));
};

export const getRepoRuleset: Handler<"getRepoRuleset"> = async (context) => {
  const { db, viewer, repo, query, params } = context;
  const all = await rulesetsShownOn(db, viewer, repo, query.includes_parents);
  const shown = found(all.find(({ ruleset }) => ruleset.id === params.ruleset_id));
  return { status: 200, body: await presentToViewer(context, shown.ruleset, shown) };
};

export const createRepoRuleset: Handler<"createRepoRuleset"> = handlerWith(
  loadingPatterns,
  async (context: Context<"createRepoRuleset">) => {
    const { tx, repo, body } = context;
    const source = repoSource(repo);
    const ruleset = await createRuleset(tx, source, body);
    return { status: 201 as const, body: await presentToViewer(context, ruleset, { source, target: repo }) };
  },
);

export const updateRepoRuleset: Handler<"updateRepoRuleset"> = handlerWith(
  loadingPatterns,
  async (context: Context<"updateRepoRuleset">) => {
    const { tx, repo, body } = context;
    const source = repoSource(repo);
    const ruleset = await editRuleset(tx, source, await rulesetIn(context, source), body);
    return { status: 200 as const, body: await presentToViewer(context, ruleset, { source, target: repo }) };
  },
);

export const deleteRepoRuleset: Handler<"deleteRepoRuleset"> = async (context) => {
  const source = repoSource(context.repo);
  await deleteRuleset(context.tx, source, await rulesetIn(context, source));
  return { status: 204 };
};

export const listBranchRules: Handler<"listBranchRules"> = async ({ db, viewer, repo, params, page, view }) => {
  const rules = (await rulesetsShownOn(db, viewer, repo, true))
    .filter(({ ruleset }) => ruleset.definition.enforcement === "active" && ruleset.governs(branchRef(params.branch)))
    .flatMap(({ ruleset, source }) => ruleset.definition.rules.map((rule) => ({ rule, id: ruleset.id, source })));
  return pageReply(pageOfList(rules, page), view, ({ rule, id, source }): Schemas["BranchRule"] => ({
    ...rule,
    ruleset_source_type: source.type,
    ruleset_source: source.name,
    ruleset_id: id,
  }));
};
