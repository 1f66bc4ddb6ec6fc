// A change to a custom property must not switch off an active ruleset that chooses repositories by it.
import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import { type CustomProperty, isDefaultInUse, unpackValues } from "../repos/index.ts";
import { faultInProperties, hasCustomTests, type PropertyTests, passesProperties, testsOn } from "./property-tests.ts";
import { ownRulesets } from "./rulesets.ts";

async function rulesetsTesting(db: Db, property: CustomProperty): Promise<{ name: string; tests: PropertyTests }[]> {
  const rulesets = await ownRulesets(db, { type: "Organization", id: property.org_id });
  return rulesets.flatMap(({ definition: { name, enforcement, conditions } }) => {
    const tests = testsOn(conditions?.repository_property ?? {}, { name: property.name });
    return enforcement === "active" && hasCustomTests(tests) ? { name, tests } : [];
  });
}

function refusal(field: string, ruleset: string, { name }: CustomProperty, why: string): Invalid {
  const message = `The active ruleset "${ruleset}" chooses repositories by the property "${name}". ${why}`;
  return new Invalid({ field, message });
}

export async function assertUntested(db: Db, property: CustomProperty): Promise<void> {
  const [ruleset] = await rulesetsTesting(db, property);
  if (ruleset) throw refusal("property_name", ruleset.name, property, "Change the ruleset first.");
}

export async function assertRulesetsHold(db: Db, before: CustomProperty, after: CustomProperty): Promise<void> {
  for (const { name, tests } of await rulesetsTesting(db, before)) {
    const fault = faultInProperties(tests, [after]);
    // An imported ruleset may be at fault already, and must not keep the property from being mended.
    if (fault && !faultInProperties(tests, [before]))
      throw refusal("allowed_values", name, before, `It would no longer fit: ${fault}`);
    const passesByDefault = ({ default_value }: CustomProperty): boolean =>
      passesProperties(tests, () => unpackValues(default_value));
    if (passesByDefault(before) && !passesByDefault(after) && (await isDefaultInUse(db, before))) {
      const why = "Those that have the default would leave it. Give them values of their own first.";
      throw refusal("default_value", name, before, why);
    }
  }
}
