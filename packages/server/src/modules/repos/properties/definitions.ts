import type { Schemas } from "@forgeline/contract";
import { type Db, flag, nameKey } from "../../../kernel/db.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type CustomProperty, packValues, unpackValues } from "./tables.ts";
import { checkValue, faultInText, invalidFor, presentValue } from "./value-types.ts";

type Input = Schemas["NewCustomProperty"];
type Columns = Omit<CustomProperty, "id" | "org_id">;

const maxProperties = 100;

const selectProperties = (db: Db, orgId: number) =>
  db.selectFrom("custom_properties").selectAll().where("org_id", "=", orgId);

/** By name. There are few enough to load them all. */
export const propertiesOf = (db: Db, orgId: number): Promise<CustomProperty[]> =>
  selectProperties(db, orgId).orderBy("name_key").execute();

export const findProperty = (db: Db, orgId: number, name: string): Promise<CustomProperty | undefined> =>
  selectProperties(db, orgId).where("name_key", "=", nameKey(name)).executeTakeFirst();

/** The property as it would be sent to make it. */
export const definitionOf = (property: CustomProperty): Input => ({
  property_name: property.name,
  value_type: property.value_type,
  required: property.required === 1,
  default_value: presentValue(property, property.default_value),
  description: property.description,
  allowed_values: property.allowed_values === null ? null : unpackValues(property.allowed_values),
  values_editable_by: property.values_editable_by,
});

function faultInChoices({ value_type, allowed_values }: Input): string | undefined {
  const choices = allowed_values ?? [];
  if (value_type !== "single_select" && value_type !== "multi_select")
    return choices.length > 0 ? `The type ${value_type} has no allowed_values.` : undefined;
  if (choices.length === 0) return `A ${value_type} needs allowed_values.`;
  if (choices.length > 200) return "It can have at most 200 allowed values.";
  if (new Set(choices.map(nameKey)).size < choices.length) return "An allowed value appears twice.";
  return choices.map((choice) => faultInText(choice)).find(Boolean);
}

function columnsOf(input: Input): Columns {
  const { property_name: name, value_type, required } = input;
  if (!/^[\w$#-]{1,75}$/.test(name))
    throw invalidFor(name, "property_name", "A name has at most 75 letters, digits, '_', '-', '$' and '#'.");
  const fault = faultInChoices(input);
  if (fault) throw invalidFor(name, "allowed_values", fault);
  // A client that sends a text here could not read the list that it would get back.
  if (value_type === "multi_select" && input.default_value && !Array.isArray(input.default_value))
    throw invalidFor(name, "default_value", "The default of a multi_select is a list.");
  const typed = { name, value_type, allowed_values: packValues(input.allowed_values ?? []) };
  const default_value = checkValue(typed, input.default_value, "default_value");
  if (required && default_value === null)
    throw invalidFor(name, "default_value", "A required property needs a default.");
  return {
    ...typed,
    name_key: nameKey(name),
    required: flag(required),
    default_value,
    description: input.description ?? null,
    values_editable_by: input.values_editable_by ?? "org_actors",
  };
}

/** No repository may lose its value, since a ruleset may have chosen it by that. */
async function assertValuesFit(db: Db, before: CustomProperty, next: Columns): Promise<void> {
  const kept = new Set(unpackValues(next.allowed_values));
  const removed = new Set(unpackValues(before.allowed_values).filter((choice) => !kept.has(choice)));
  const changesType = next.value_type !== before.value_type;
  if (!changesType && removed.size === 0) return;
  const held = db
    .selectFrom("custom_property_values")
    .innerJoin("repos", "repos.id", "repo_id")
    .select("value")
    .where("property_id", "=", before.id)
    .where(isLiveRepo);
  if (changesType) {
    if (!(await held.limit(1).executeTakeFirst())) return;
    throw invalidFor(before.name, "value_type", "Its type cannot change while a repository has a value.");
  }
  for (const { value } of await held.distinct().orderBy("value").execute()) {
    const inUse = unpackValues(value).find((choice) => removed.has(choice));
    if (inUse) throw invalidFor(before.name, "allowed_values", `A repository still has the value "${inUse}".`);
  }
}

/** Creates the property, or replaces the one of that name. */
export async function saveProperty(tx: WriteContext, orgId: number, input: Input): Promise<CustomProperty> {
  const { db } = tx;
  const columns = columnsOf(input);
  const before = await findProperty(db, orgId, columns.name);
  if (!before) {
    const others = await db.selectFrom("custom_properties").select("id").where("org_id", "=", orgId).execute();
    if (others.length >= maxProperties)
      throw invalidFor(columns.name, "property_name", `An organization can have at most ${maxProperties} properties.`);
    const insert = db.insertInto("custom_properties").values({ ...columns, org_id: orgId });
    const property = await insert.returningAll().executeTakeFirstOrThrow();
    await tx.emit({ type: "property.created", property });
    return property;
  }
  if (Object.entries(columns).every(([key, value]) => before[key as keyof Columns] === value)) return before;
  await assertValuesFit(db, before, columns);
  await db.updateTable("custom_properties").set(columns).where("id", "=", before.id).execute();
  const property = { ...before, ...columns };
  await tx.emit({ type: "property.updated", property, before });
  return property;
}

export function assertNamedOnce(entries: { property_name: string }[]): void {
  const seen = new Set<string>();
  for (const { property_name: name } of entries) {
    if (seen.has(nameKey(name))) throw invalidFor(name, "properties", "It appears twice.");
    seen.add(nameKey(name));
  }
}

export async function saveProperties(tx: WriteContext, orgId: number, inputs: Input[]): Promise<CustomProperty[]> {
  assertNamedOnce(inputs);
  const saved: CustomProperty[] = [];
  for (const input of inputs) saved.push(await saveProperty(tx, orgId, input));
  return saved;
}

export async function deleteProperty(tx: WriteContext, property: CustomProperty): Promise<void> {
  await tx.emit({ type: "property.deleting", property });
  await tx.db.deleteFrom("custom_properties").where("id", "=", property.id).execute();
}
