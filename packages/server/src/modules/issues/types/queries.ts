import { type RawBuilder, type SqlBool, sql } from "kysely";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { compileForIds } from "../../../platform/db/compiled-query.ts";
import type { IssueType } from "../tables.ts";

export const typesOfOrg = (db: Db, orgId: number): Promise<IssueType[]> =>
  db.selectFrom("issue_types").selectAll().where("org_id", "=", orgId).orderBy("id").execute();

export const findIssueType = (db: Db, orgId: number, name: string): Promise<IssueType | undefined> =>
  db
    .selectFrom("issue_types")
    .selectAll()
    .where("org_id", "=", orgId)
    .where("name_key", "=", nameKey(name.trim()))
    .executeTakeFirst();

export const issueTypeById = async (db: Db, orgId: number, id: number): Promise<IssueType> =>
  found((await typesOfOrg(db, orgId)).find((type) => type.id === id));

const enabledAmong = compileForIds((db: Db, ids) =>
  db.selectFrom("issue_types").selectAll().where("id", "in", ids).where("is_enabled", "=", 1),
);

/** An issue whose type is disabled shows none. It runs no query if all ids are null. */
export async function shownTypesById(db: Db, ids: (number | null)[]): Promise<Map<number | null, IssueType>> {
  const types = await enabledAmong(db, [...new Set(ids.filter((id) => id !== null))]);
  return new Map(types.map((type) => [type.id, type]));
}

/** A condition on `issues`: it shows the type of this name, or any for `*`. */
export const hasType = (name: string): RawBuilder<SqlBool> =>
  sql`exists (select 1 from issue_types where issue_types.id = issues.type_id and is_enabled = 1
    ${name === "*" ? sql`` : sql`and issue_types.name_key = ${nameKey(name)}`})`;

/** `hasType` for the filter of a list, which also takes `none`. */
export const typeFilter = (name: string): RawBuilder<SqlBool> =>
  name === "none" ? sql`not ${hasType("*")}` : hasType(name);
