import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import { type Db, flag, nameKey, stamps } from "../../../kernel/db.ts";
import { alreadyTaken, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { nonBlank } from "../guards.ts";
import type { IssueType } from "../tables.ts";
import { findIssueType, typesOfOrg } from "./queries.ts";

export const maxIssueTypes = 25;

type Input = Schemas["IssueTypeInput"];

const defaults = [
  { name: "Task", description: "A piece of work", color: "yellow" },
  { name: "Bug", description: "Something does not work as it should", color: "red" },
  { name: "Feature", description: "A request or an idea for something new", color: "blue" },
] as const;

function columnsOf({ name, description, color, is_enabled }: Input) {
  const trimmed = nonBlank(name, "name").trim();
  return { name: trimmed, name_key: nameKey(trimmed), description, color, is_enabled: flag(is_enabled) };
}

export async function addDefaultIssueTypes({ db, now }: WriteContext, org_id: number): Promise<void> {
  const rows = defaults.map((type) => ({ org_id, ...columnsOf({ ...type, is_enabled: true }), ...stamps(now) }));
  await db.insertInto("issue_types").values(rows).execute();
}

export async function addIssueType({ db, now }: WriteContext, org_id: number, input: Input): Promise<IssueType> {
  if ((await typesOfOrg(db, org_id)).length >= maxIssueTypes)
    throw new Invalid({ message: `An organization can have only ${maxIssueTypes} issue types.` });
  return db
    .insertInto("issue_types")
    .values({ org_id, ...columnsOf(input), ...stamps(now) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(alreadyTaken("name", input.name));
}

export async function editIssueType({ db, now }: WriteContext, type: IssueType, input: Input): Promise<IssueType> {
  const namesake = await findIssueType(db, type.org_id, input.name);
  if (namesake && namesake.id !== type.id) throw alreadyTaken("name", input.name)();
  return db
    .updateTable("issue_types")
    .set({ ...columnsOf(input), updated_at: now })
    .where("id", "=", type.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function removeIssueType({ db }: WriteContext, { id }: IssueType): Promise<void> {
  await db.deleteFrom("issue_types").where("id", "=", id).execute();
}

/** For a repository that has a new owner: each issue takes that one's type of the same name, or none. */
export async function adoptOwnersTypes(db: Db, repo: { id: number; owner_id: number }): Promise<void> {
  const namesake = sql<number | null>`(select theirs.id from issue_types as ours
    join issue_types as theirs on theirs.org_id = ${repo.owner_id} and theirs.name_key = ours.name_key
    where ours.id = issues.type_id and ours.is_enabled = 1)`;
  await db
    .updateTable("issues")
    .set({ type_id: namesake })
    .where("repo_id", "=", repo.id)
    .where("type_id", "is not", null)
    .execute();
}
