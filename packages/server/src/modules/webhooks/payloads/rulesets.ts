import { isDeepStrictEqual } from "node:util";
import type { Schemas } from "@forgeline/contract";
import { presentRuleset, type RulesetDefinition } from "../../rules/index.ts";
import { changesOf } from "../webhook-events.ts";
import { inDialect, type Payload } from "./context.ts";

/** Pairs the items of two lists by their keys. Undefined if the lists hold the same. */
function listChanges<Item>(
  before: Item[],
  after: Item[],
  keyOf: (item: Item) => unknown,
  describe: (old: Item, item: Item) => object,
): object | undefined {
  const twinIn = (list: Item[], item: Item): Item | undefined => list.find((other) => keyOf(other) === keyOf(item));
  const added = after.filter((item) => !twinIn(before, item));
  const deleted = before.filter((item) => !twinIn(after, item));
  const updated = after.flatMap((item) => {
    const old = twinIn(before, item);
    return old && !isDeepStrictEqual(old, item) ? [describe(old, item)] : [];
  });
  return added.length + deleted.length + updated.length > 0 ? { added, deleted, updated } : undefined;
}

type Condition = Record<string, Record<string, unknown>>;

const conditionsOf = ({ conditions }: RulesetDefinition): Condition[] =>
  Object.entries(conditions ?? {}).map(([kind, condition]) => ({ [kind]: condition }));

function conditionUpdate(old: Condition, condition: Condition): object {
  // Only patterns have a place among the changes.
  const patternsOf = ({ ref_name, repository_name }: Condition) => ref_name ?? repository_name ?? {};
  const [from, to] = [patternsOf(old), patternsOf(condition)];
  const changed = ["include", "exclude"].filter((list) => !isDeepStrictEqual(from[list], to[list]));
  return { condition, changes: Object.fromEntries(changed.map((list) => [list, { from: from[list] ?? [] }])) };
}

const ruleUpdate = (old: Schemas["RulesetRule"], rule: Schemas["RulesetRule"]): object => ({
  rule,
  changes: { configuration: { from: JSON.stringify(old.parameters ?? {}) } },
});

const changesBetween = (before: RulesetDefinition, after: RulesetDefinition): object => ({
  ...changesOf(before, after, ["name", "enforcement"]),
  conditions: listChanges(conditionsOf(before), conditionsOf(after), (one) => Object.keys(one)[0], conditionUpdate),
  rules: listChanges(before.rules, after.rules, ({ type }) => type, ruleUpdate),
});

export const repository_ruleset: Payload<"repository_ruleset"> = ({ action, source, ruleset, before }, { view }) => {
  const present = (definition: RulesetDefinition): Schemas["Ruleset"] =>
    inDialect(view, "Ruleset", presentRuleset({ ...ruleset, definition }, source, view));
  const shown = present(ruleset.definition);
  return { action, repository_ruleset: shown, changes: before && changesBetween(present(before), shown) };
};
