// The condition `repository_property`, by which an organization's ruleset chooses repositories.
import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../../kernel/db.ts";
import { type CustomProperty, choicesOf, faultInValue, type NamedValues, packValues } from "../repos/index.ts";

type Test = Schemas["RulesetPropertyTests"][number];
export type PropertyTests = Partial<Record<"include" | "exclude", Test[]>>;

/** A repository's values of the property that a test names. */
type ValuesFor = (test: Test) => string[];

type Definition = Pick<CustomProperty, "name" | "value_type" | "allowed_values" | "default_value">;

/** The properties that every repository has. The defaults only say that none is without a value. */
const systemProperties: Definition[] = [
  {
    name: "visibility",
    value_type: "single_select",
    allowed_values: packValues(["public", "private", "internal"]),
    default_value: packValues(["public"]),
  },
  { name: "fork", value_type: "true_false", allowed_values: null, default_value: packValues(["false"]) },
];

const isCustom = ({ source }: Test): boolean => source !== "system";
const allIn = ({ include = [], exclude = [] }: PropertyTests): Test[] => [...include, ...exclude];

export const hasCustomTests = (tests: PropertyTests | undefined): boolean => allIn(tests ?? {}).some(isCustom);

/** Those of the tests that are about one property. */
export function testsOn(
  { include = [], exclude = [] }: PropertyTests,
  property: Omit<Test, "property_values">,
): PropertyTests {
  const isOn = (test: Test): boolean =>
    isCustom(test) === (property.source !== "system") && nameKey(test.name) === nameKey(property.name);
  return { include: include.filter(isOn), exclude: exclude.filter(isOn) };
}

export function passesProperties({ include = [], exclude = [] }: PropertyTests, valuesFor: ValuesFor): boolean {
  function holds(test: Test): boolean {
    const values = new Set(valuesFor(test).map(nameKey));
    return test.property_values.some((value) => values.has(nameKey(value)));
  }
  return include.every(holds) && !exclude.some(holds);
}

export const valuesAmong =
  (system: Map<string, string>, custom: NamedValues): ValuesFor =>
  (test) => {
    if (!isCustom(test)) return [system.get(test.name) ?? []].flat();
    return [custom.find(({ property_name }) => nameKey(property_name) === nameKey(test.name))?.value ?? []].flat();
  };

const keysOf = (values: string[]): Set<string> => new Set(values.map(nameKey));

/** Whether any repository could pass these tests, which are all about this property. */
function canPass({ include = [], exclude = [] }: PropertyTests, property: Definition): boolean {
  const excluded = keysOf(exclude.flatMap(({ property_values }) => property_values));
  const kept = (values: string[]): Set<string> => keysOf(values.filter((value) => !excluded.has(nameKey(value))));
  const [first, ...others] = include.map(({ property_values }) => kept(property_values));
  if (!first) {
    const choices = choicesOf(property);
    return !choices || property.default_value === null || kept(choices).size > 0;
  }
  if (property.value_type === "multi_select") return [first, ...others].every(({ size }) => size > 0);
  return [...first].some((value) => others.every((other) => other.has(value)));
}

/** Why the tests can choose no repository, or name what does not exist. */
export function faultInProperties(tests: PropertyTests, custom: Definition[]): string | undefined {
  const checked = new Set<Definition>();
  for (const test of allIn(tests)) {
    const { name, source = "custom", property_values } = test;
    const property = isCustom(test)
      ? custom.find((one) => nameKey(one.name) === nameKey(name))
      : systemProperties.find((one) => one.name === name);
    if (!property)
      return `There is no ${source} property "${name}".${isCustom(test) ? "" : " There are visibility and fork."}`;
    if (property_values.length === 0) return `The list of values for ${name} is empty.`;
    const choices = keysOf(choicesOf(property) ?? []);
    const unfit = property_values.find((value) => !choices.has(nameKey(value)) && faultInValue(property, value));
    if (unfit !== undefined) return faultInValue(property, unfit);
    if (!checked.has(property) && !canPass(testsOn(tests, test), property)) return "Its tests contradict each other.";
    checked.add(property);
  }
  return undefined;
}
