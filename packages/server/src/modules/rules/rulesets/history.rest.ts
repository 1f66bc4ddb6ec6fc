import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { orgSource, type RulesetDefinition, type RulesetSource, repoSource } from "../rulesets.ts";
import { presentHeading, presentVersion } from "./presenters.ts";
import { rulesetIn, versionsOf } from "./queries.ts";

async function listVersions(
  context: Context<"listOrgRulesetVersions"> | Context<"listRepoRulesetVersions">,
  source: RulesetSource,
) {
  const { db, page, view } = context;
  return pageReply(await paginate(versionsOf(db, await rulesetIn(context, source)), page), view, presentVersion);
}

async function getVersion(
  context: Context<"getOrgRulesetVersion"> | Context<"getRepoRulesetVersion">,
  source: RulesetSource,
) {
  const { db, params } = context;
  const ruleset = await rulesetIn(context, source);
  const query = versionsOf(db, ruleset).select("definition").where("versions.id", "=", params.version_id);
  const version = found(await query.executeTakeFirst());
  const definition: RulesetDefinition = JSON.parse(version.definition);
  const state = { ...presentHeading(ruleset.id, definition, source), ...definition };
  return { status: 200 as const, body: { ...presentVersion(version), state } };
}

export const listOrgRulesetVersions: Handler<"listOrgRulesetVersions"> = (context) =>
  listVersions(context, orgSource(context.org));

export const listRepoRulesetVersions: Handler<"listRepoRulesetVersions"> = (context) =>
  listVersions(context, repoSource(context.repo));

export const getOrgRulesetVersion: Handler<"getOrgRulesetVersion"> = (context) =>
  getVersion(context, orgSource(context.org));

export const getRepoRulesetVersion: Handler<"getRepoRulesetVersion"> = (context) =>
  getVersion(context, repoSource(context.repo));
