import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { type CustomProperty, packValues, unpackValues } from "./tables.ts";

export type PropertyValue = Schemas["PropertyValue"];
type Typed = Pick<CustomProperty, "name" | "value_type" | "allowed_values">;

/** Undefined for a type that takes free text. */
export function choicesOf({ value_type, allowed_values }: Typed): string[] | undefined {
  if (value_type === "true_false") return ["true", "false"];
  return allowed_values === null ? undefined : unpackValues(allowed_values);
}

export function faultInText(text: string, maxLength = 75): string | undefined {
  if (text.length > maxLength) return `A value has at most ${maxLength} characters.`;
  return /^[ !#-~]+$/.test(text) ? undefined : "A value has only printable ASCII characters, and no double quote.";
}

/** Why the property cannot have this text as its value, or as one of its values. */
export function faultInValue(property: Typed, text: string): string | undefined {
  const choices = choicesOf(property);
  if (choices)
    return choices.some((choice) => nameKey(choice) === nameKey(text))
      ? undefined
      : `"${text}" is none of ${choices.join(", ")}.`;
  if (property.value_type !== "url") return faultInText(text);
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text)
    ? faultInText(text, 2048)
    : `"${text}" is not an http or https URL.`;
}

export const invalidFor = (name: string, field: string, fault: string): Invalid =>
  new Invalid({ field, code: "invalid", message: `The property "${name}": ${fault}` });

/** The value as it is stored, with choices spelled as the property spells them. */
export function checkValue(property: Typed, value: PropertyValue | undefined, field: string): string | null {
  if (!value?.length) return null;
  if (Array.isArray(value) && property.value_type !== "multi_select")
    throw invalidFor(property.name, field, "Only a multi_select takes a list.");
  const spellings = new Map(choicesOf(property)?.map((choice) => [nameKey(choice), choice]));
  const texts = [value].flat().map((text) => {
    const choice = spellings.get(nameKey(text));
    const fault = choice ? undefined : faultInValue(property, text);
    if (fault) throw invalidFor(property.name, field, fault);
    return choice ?? text;
  });
  return packValues([...new Set(texts)]);
}

export function presentValue({ value_type }: Pick<Typed, "value_type">, packed: string | null): PropertyValue {
  if (packed === null) return null;
  return value_type === "multi_select" ? unpackValues(packed) : packed.slice(1, -1);
}
