import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import type { OwnedRepo } from "../lookup.ts";
import type { CustomProperty } from "./tables.ts";
import { presentValue } from "./value-types.ts";

export type NamedValues = Schemas["NamedPropertyValues"];

const selectValues = (db: Db) =>
  db
    .selectFrom("repos")
    .innerJoin("custom_properties as property", "property.org_id", "repos.owner_id")
    .leftJoin("custom_property_values as own", (join) =>
      join.onRef("own.repo_id", "=", "repos.id").onRef("own.property_id", "=", "property.id"),
    )
    .select(["repos.id as repo_id", "property.name", "property.value_type", "own.value", "property.default_value"])
    .orderBy("property.name_key");

const selectOfRepo = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  selectValues(db).where("repos.id", "=", repoId),
);

type Row = Pick<CustomProperty, "name" | "value_type" | "default_value"> & { value: string | null };

const named = (rows: Row[]): NamedValues =>
  rows
    .map((row) => ({ property_name: row.name, value: presentValue(row, row.value ?? row.default_value) }))
    .filter(({ value }) => value !== null);

/** A repository's own values, and the defaults that stand in for the others. */
export const propertyValuesOf = async (db: Db, repoId: number): Promise<NamedValues> =>
  named(await selectOfRepo(db, { repoId }));

/** Without the defaults. */
export const ownPropertyValuesOf = async (db: Db, repoId: number): Promise<NamedValues> =>
  named((await selectOfRepo(db, { repoId })).filter(({ value }) => value !== null));

export async function propertyValuesAcross(db: Db, repoIds: number[]): Promise<(repoId: number) => NamedValues> {
  const rows = repoIds.length === 0 ? [] : await selectValues(db).where("repos.id", "in", repoIds).execute();
  return (repoId) => named(rows.filter(({ repo_id }) => repo_id === repoId));
}

/** A repository's `custom_properties`, which a user's lacks. */
export async function propertyMapOf(db: Db, repo: OwnedRepo): Promise<Schemas["PropertyValueMap"] | undefined> {
  if (repo.owner_type !== "Organization") return undefined;
  return Object.fromEntries((await propertyValuesOf(db, repo.id)).map((one) => [one.property_name, one.value]));
}

export async function isDefaultInUse(db: Db, { id, org_id }: CustomProperty): Promise<boolean> {
  const repo = await db
    .selectFrom("repos")
    .select("id")
    .where("owner_id", "=", org_id)
    .where(isLiveRepo)
    .where(
      sql<boolean>`not exists (select 1 from custom_property_values where repo_id = repos.id and property_id = ${id})`,
    )
    .limit(1)
    .executeTakeFirst();
  return repo !== undefined;
}
