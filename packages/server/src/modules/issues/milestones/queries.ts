import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import type { Issue, Milestone } from "../tables.ts";

const countOf = (state: Issue["state"]): RawBuilder<number> =>
  sql`(select count(*) from issues where milestone_id = milestones.id and issues.state = ${sql.lit(state)})`;

const selectMilestones = (db: Db): SelectQueryBuilder<Tables, "milestones", Milestone> =>
  db
    .selectFrom("milestones")
    .selectAll()
    .select([countOf("open").as("open_issues"), countOf("closed").as("closed_issues")]);

export async function milestonesById(db: Db, ids: (number | null)[]): Promise<Map<number | null, Milestone>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const rows = wanted.length === 0 ? [] : await selectMilestones(db).where("id", "in", wanted).execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** A number as a query or a body may spell it. Any other text gives 0, which no milestone has. */
export const milestoneNumber = (sent: number | string): number => (/^\d{1,15}$/.test(String(sent)) ? Number(sent) : 0);

export const findMilestone = (db: Db, repoId: number, number: number): Promise<Milestone | undefined> =>
  selectMilestones(db).where("repo_id", "=", repoId).where("number", "=", number).executeTakeFirst();
