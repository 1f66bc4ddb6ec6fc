import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import { found, missing } from "../../../kernel/errors.ts";
import type { Context } from "../../../kernel/http/handler.ts";
import type { Select } from "../../../platform/db/paging.ts";
import type { Issue, Milestone } from "../tables.ts";

const countOf = (state: Issue["state"]): RawBuilder<number> =>
  sql`(select count(*) from issues where milestone_id = milestones.id and issues.state = ${sql.lit(state)})`;

export const selectMilestones = (db: Db): SelectQueryBuilder<Tables, "milestones", Milestone> =>
  db
    .selectFrom("milestones")
    .selectAll()
    .select([countOf("open").as("open_issues"), countOf("closed").as("closed_issues")]);

export async function milestonesById(db: Db, ids: (number | null)[]): Promise<Map<number | null, Milestone>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const rows = wanted.length === 0 ? [] : await selectMilestones(db).where("id", "in", wanted).execute();
  return new Map(rows.map((row) => [row.id, row]));
}

const findMilestone = (db: Db, repoId: number, number: number): Promise<Milestone | undefined> =>
  selectMilestones(db).where("repo_id", "=", repoId).where("number", "=", number).executeTakeFirst();

export const milestoneByNumber = async (db: Db, repoId: number, number: number): Promise<Milestone> =>
  found(await findMilestone(db, repoId, number));

/** The milestone whose number a query or a body gives in its field `milestone`. */
export async function milestoneNamed(db: Db, repoId: number, sent: number | string): Promise<Milestone> {
  const milestone = /^\d{1,15}$/.test(String(sent)) ? await findMilestone(db, repoId, Number(sent)) : undefined;
  if (!milestone) throw missing("milestone", `milestone with the number ${sent}`);
  return milestone;
}

const sortKeys = {
  due_on: [sql`due_on is null`, sql`due_on`],
  completeness: [sql`coalesce(1.0 * ${countOf("closed")} / nullif(${countOf("open")} + ${countOf("closed")}, 0), 0)`],
};

export function selectRepoMilestones(
  db: Db,
  repoId: number,
  { state, sort, direction }: Pick<Context<"listMilestones">["query"], "state" | "sort" | "direction">,
): Select<Milestone> {
  let query = selectMilestones(db).where("repo_id", "=", repoId);
  if (state !== "all") query = query.where("state", "=", state);
  for (const key of sortKeys[sort]) query = query.orderBy(key, direction);
  return query.orderBy("number", direction);
}
