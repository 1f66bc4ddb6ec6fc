import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../../kernel/http/node-id.ts";
import type { View } from "../../../kernel/http/view.ts";
import type { Ruleset, RulesetDefinition, RulesetSource } from "../rulesets.ts";
import type { Version } from "./queries.ts";

export function presentHeading(
  id: number,
  { name, target, enforcement }: RulesetDefinition,
  source: RulesetSource,
): Schemas["RulesetHeading"] {
  return { id, name, target, source_type: source.type, source: source.name, enforcement };
}

function linksOf(id: number, { type, name }: RulesetSource, view: View): Schemas["RulesetSummary"]["_links"] {
  const [api, web] =
    type === "Organization" ? [`orgs/${name}`, `organizations/${name}/settings`] : [`repos/${name}`, name];
  return { self: { href: `${view.api}/${api}/rulesets/${id}` }, html: { href: `${view.web}/${web}/rules/${id}` } };
}

export function presentSummary(ruleset: Ruleset, source: RulesetSource, view: View): Schemas["RulesetSummary"] {
  const { id, definition, created_at, updated_at } = ruleset;
  return {
    ...presentHeading(id, definition, source),
    node_id: nodeId("RRS", source.id, id),
    _links: linksOf(id, source, view),
    created_at,
    updated_at,
  };
}

export const presentRuleset = (ruleset: Ruleset, source: RulesetSource, view: View): Schemas["Ruleset"] => ({
  ...presentSummary(ruleset, source, view),
  ...ruleset.definition,
});

export const presentVersion = ({ id, actor_id, actor_type, updated_at }: Version): Schemas["RulesetVersion"] => ({
  version_id: id,
  actor: { id: actor_id ?? undefined, type: actor_type ?? undefined },
  updated_at,
});
