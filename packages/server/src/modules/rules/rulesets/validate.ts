import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { firstUnknown } from "../../../kernel/named-lists.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { rolesById } from "../bypass.ts";
import { fileRuleTypes } from "../file-rules.ts";
import { MatchBudget } from "../match-budget.ts";
import { Patterns } from "../patterns.ts";
import type { RulesetDefinition, RulesetSource } from "../rulesets.ts";

/** For handlers. Loading the regular expression engine is too slow for a transaction. */
export const loadingPatterns = { prepare: Patterns.load };

const invalid = (field: string, message: string): Invalid => new Invalid({ field, code: "invalid", message });

function checkConditions({ type }: RulesetSource, { target, conditions }: RulesetDefinition): void {
  if (type === "Repository" && target === "repository")
    throw invalid("target", "Only an organization's ruleset can have the target repository.");
  if (!conditions) return;
  const { ref_name, repository_name, repository_id, repository_property } = conditions;
  const choices = [repository_name, repository_id, repository_property].filter(Boolean).length;
  if (type === "Repository" && choices > 0) {
    throw invalid("conditions", "A repository's ruleset cannot choose repositories. Send only ref_name.");
  }
  if (type === "Organization" && choices !== 1) {
    throw invalid("conditions", "Send exactly one of repository_name, repository_id and repository_property.");
  }
  if (target !== "branch" && target !== "tag") return;
  if (!ref_name) throw invalid("conditions.ref_name", `A ${target} ruleset needs ref_name.`);
  // A bare "main" would match nothing, and silently leave the branch unprotected.
  const bare = [...(ref_name.include ?? []), ...(ref_name.exclude ?? [])].find(
    (pattern) => !/^(refs\/|\*\*\/|~ALL$|~DEFAULT_BRANCH$)/.test(pattern),
  );
  if (bare) throw invalid("conditions.ref_name", `"${bare}" must start with refs/, or be ~ALL or ~DEFAULT_BRANCH.`);
}

function checkRules(source: RulesetSource, { target, rules }: RulesetDefinition, patterns: Patterns): void {
  const budget = new MatchBudget();
  for (const [index, rule] of rules.entries()) {
    const field = `rules.${index}`;
    if (rules.findIndex(({ type }) => type === rule.type) < index)
      throw invalid(field, `There are two ${rule.type} rules.`);
    if (target === "repository" || (target === "push" && !fileRuleTypes.has(rule.type))) {
      throw invalid(field, `A ${target} ruleset cannot have the rule ${rule.type}.`);
    }
    if (source.type === "Repository" && rule.type === "assistant_code_review")
      throw invalid(field, "This rule cannot be enforced, as the server has no assistant that reviews code.");
    const { parameters } = rule;
    const fault =
      parameters &&
      "operator" in parameters &&
      parameters.operator === "regex" &&
      patterns.faultIn(parameters.pattern, budget);
    if (fault) throw invalid(`${field}.parameters.pattern`, `The regular expression cannot be used: ${fault}.`);
  }
}

function checkBypassActors({ owner }: RulesetSource, { target, bypass_actors }: RulesetDefinition): void {
  for (const [index, { actor_type, actor_id, bypass_mode }] of bypass_actors.entries()) {
    const field = `bypass_actors.${index}`;
    if (bypass_mode === "pull_request" && (target !== "branch" || actor_type === "DeployKey")) {
      throw invalid(field, "The mode pull_request is only for branch rulesets, and not for deploy keys.");
    }
    if (owner.type !== "Organization" && (actor_type === "OrganizationAdmin" || actor_type === "Team")) {
      throw invalid(field, `A repository that a user owns cannot have a bypass actor of the type ${actor_type}.`);
    }
    if (actor_type === "OrganizationAdmin" || actor_type === "DeployKey") continue;
    if (!actor_id) throw invalid(field, `A bypass actor of the type ${actor_type} needs an actor_id.`);
    if (actor_type === "RepositoryRole" && !rolesById.has(actor_id)) {
      throw invalid(field, `No repository role has the id ${actor_id}.`);
    }
  }
}

function idsIn({
  bypass_actors,
  conditions,
  rules,
}: RulesetDefinition): Record<"team" | "app" | "repository", number[]> {
  const actors = (type: string): number[] =>
    bypass_actors.flatMap(({ actor_type, actor_id }) => (actor_type === type && actor_id ? actor_id : []));
  const reviewers = rules.flatMap(
    (rule) => (rule.type === "pull_request" && rule.parameters?.required_reviewers) || [],
  );
  const workflows = rules.flatMap((rule) => (rule.type === "workflows" ? rule.parameters.workflows : []));
  return {
    team: [...actors("Team"), ...reviewers.map(({ reviewer }) => reviewer.id)],
    app: actors("Integration"),
    repository: [...(conditions?.repository_id?.repository_ids ?? []), ...workflows.map((file) => file.repository_id)],
  };
}

/** Only new ids are looked up, so that a ruleset can be written back after a team in it was deleted. */
async function checkIds(
  db: Db,
  { owner }: RulesetSource,
  next: RulesetDefinition,
  previous?: RulesetDefinition,
): Promise<void> {
  const owned = {
    team: db.selectFrom("teams").select("id").where("org_id", "=", owner.id),
    app: db.selectFrom("installations").select("app_id as id").where("account_id", "=", owner.id),
    repository: db.selectFrom("repos").select("id").where("owner_id", "=", owner.id).where(isLiveRepo),
  };
  for (const kind of ["team", "app", "repository"] as const) {
    const known = new Set(previous && idsIn(previous)[kind]);
    const added = idsIn(next)[kind].filter((id) => !known.has(id));
    const unknown = await firstUnknown(added, owned[kind], kind === "app" ? "app_id" : "id");
    if (unknown) throw invalid(`${kind}_id`, `The ${owner.type.toLowerCase()} has no ${kind} with the id ${unknown}.`);
  }
}

/** Checks what the contract's schema cannot express. Ids that `previous` has too are not looked up. */
export async function checkDefinition(
  db: Db,
  source: RulesetSource,
  next: RulesetDefinition,
  previous?: RulesetDefinition,
): Promise<void> {
  if (next.name.trim() === "") throw invalid("name", "The name cannot be blank.");
  checkConditions(source, next);
  checkRules(source, next, await Patterns.load());
  checkBypassActors(source, next);
  await checkIds(db, source, next, previous);
}
