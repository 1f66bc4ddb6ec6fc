import { sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { packValues } from "../../repos/index.ts";
import { anyOf, badValue, type Condition, eachValue, literally, type Meaning } from "../query/conditions.ts";

// `props.NAME:`, `has:props.NAME` and `no:props.NAME`. The conditions are on `repos`.

const propertyIn = (text: string): string | undefined => /^props\.(.+)$/is.exec(text)?.[1];

const value = sql`coalesce(own.value, property.default_value)`;

const withValue = (name: string, condition: Condition): Condition => sql`exists (select 1
  from custom_properties as property
  left join custom_property_values as own on own.repo_id = repos.id and own.property_id = property.id
  where property.org_id = repos.owner_id and property.name_key = ${nameKey(name)} and ${condition})`;

export function propertyQualifier(qualifierName: string): Meaning | undefined {
  const name = propertyIn(qualifierName);
  if (!name) return undefined;
  const isAmong = (text: string): Condition =>
    sql`lower(${value}) like ${`%${packValues([literally(nameKey(text))])}%`} escape '!'`;
  return ({ values }) => withValue(name, anyOf(values.map(isAmong)));
}

export const hasProperty: Meaning = eachValue((text, qualifier) => {
  const name = propertyIn(text);
  if (!name) throw badValue(qualifier, "a custom property, as in props.tier");
  return withValue(name, sql`${value} is not null`);
});
