import { isDeepStrictEqual } from "node:util";
import type { Schemas } from "@forgeline/contract";
import { nameKey, stamps } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { assertCanMatch } from "../can-match.ts";
import { columnOf, parseRuleset, type Ruleset, type RulesetDefinition, type RulesetSource } from "../rulesets.ts";
import { checkDefinition } from "./validate.ts";

const maxRulesets = 75;

/** Creates a ruleset or, given its id, replaces it. Either way its history gains a version. */
export async function saveRuleset(
  { db, actor, now }: WriteContext,
  source: RulesetSource,
  next: RulesetDefinition,
  id?: number,
): Promise<Ruleset> {
  const values = { name_key: nameKey(next.name), definition: JSON.stringify(next) };
  const siblings = await db
    .selectFrom("rulesets")
    .select(["id", "name_key"])
    .where(columnOf(source), "=", source.id)
    .execute();
  if (siblings.some((other) => other.name_key === values.name_key && other.id !== id)) {
    throw new Invalid({ field: "name", code: "already_exists", message: "Name must be unique" });
  }
  if (id === undefined && siblings.length >= maxRulesets) {
    throw new Invalid({ field: "name", message: `${source.name} can have at most ${maxRulesets} rulesets.` });
  }
  const write =
    id === undefined
      ? db
          .insertInto("rulesets")
          .values({ ...values, [columnOf(source)]: source.id, ...stamps(now) })
          .returningAll()
      : db
          .updateTable("rulesets")
          .set({ ...values, updated_at: now })
          .where("id", "=", id)
          .returningAll();
  const row = await write.executeTakeFirstOrThrow();
  await db
    .insertInto("ruleset_versions")
    .values({ ruleset_id: row.id, actor_id: actor?.id, definition: row.definition, updated_at: now })
    .execute();
  return parseRuleset(row);
}

function enforceable(rule: Schemas["NewRulesetRule"], index: number): Schemas["RulesetRule"] {
  if (rule.type !== "merge_queue") return rule;
  const message = "The rule merge_queue cannot be enforced, as the server has no merge queue.";
  throw new Invalid({ field: `rules.${index}`, code: "invalid", message });
}

function applyChanges(base: RulesetDefinition, changes: Schemas["RulesetChanges"]): RulesetDefinition {
  const { name, enforcement, target, bypass_actors, conditions, rules } = { ...base, ...changes };
  return {
    name,
    enforcement,
    target,
    bypass_actors: bypass_actors ?? [],
    conditions,
    rules: (rules ?? []).map(enforceable),
  };
}

/** As on GitHub, only a fork keeps the parameter about syncing. Terraform always sends it, and expects to lose it. */
function fitted(source: RulesetSource, definition: RulesetDefinition): RulesetDefinition {
  if (source.coversForks) return definition;
  return { ...definition, rules: definition.rules.map((rule) => (rule.type === "update" ? { type: "update" } : rule)) };
}

export function newDefinition(input: Schemas["NewRuleset"]): RulesetDefinition {
  const { name, enforcement } = input;
  return applyChanges({ name, enforcement, target: "branch", bypass_actors: [], conditions: null, rules: [] }, input);
}

export async function createRuleset(
  tx: WriteContext,
  source: RulesetSource,
  input: Schemas["NewRuleset"],
): Promise<Ruleset> {
  const definition = fitted(source, newDefinition(input));
  await checkDefinition(tx.db, source, definition);
  await assertCanMatch(tx.db, source, definition);
  const ruleset = await saveRuleset(tx, source, definition);
  await tx.emit({ type: "ruleset.created", source, ruleset });
  return ruleset;
}

/** An edit that changes nothing adds no version. */
export async function editRuleset(
  tx: WriteContext,
  source: RulesetSource,
  current: Ruleset,
  changes: Schemas["RulesetChanges"],
): Promise<Ruleset> {
  const before = current.definition;
  const definition = fitted(source, applyChanges(before, changes));
  await checkDefinition(tx.db, source, definition, before);
  await assertCanMatch(tx.db, source, definition);
  if (isDeepStrictEqual(definition, before)) return current;
  const ruleset = await saveRuleset(tx, source, definition, current.id);
  await tx.emit({ type: "ruleset.edited", source, ruleset, before });
  return ruleset;
}

export async function deleteRuleset(tx: WriteContext, source: RulesetSource, ruleset: Ruleset): Promise<void> {
  await tx.db.deleteFrom("rulesets").where("id", "=", ruleset.id).execute();
  await tx.emit({ type: "ruleset.deleted", source, ruleset });
}

/**
 * An archived ruleset may require a team, an app or a repository that this server lacks, so its ids are not looked up.
 * A repository that passes to a user loses the bypass of an organization's owners.
 */
export async function importRuleset(
  tx: WriteContext,
  source: RulesetSource,
  archived: RulesetDefinition,
): Promise<void> {
  const bypass_actors = archived.bypass_actors.filter(
    ({ actor_type }) => actor_type !== "OrganizationAdmin" || source.owner.type === "Organization",
  );
  const definition = { ...archived, bypass_actors };
  await checkDefinition(tx.db, source, definition, definition);
  await saveRuleset(tx, source, definition);
}
