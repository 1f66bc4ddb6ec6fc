import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import type { Issue } from "../tables.ts";
import { type Relation, relationNames, relations } from "./kinds.ts";
import type { Shown } from "./queries.ts";

export interface RelationSummary {
  /** `repo` is a full name. */
  parent?: { id: number; repo: string; number: number } | undefined;
  subIssues: NonNullable<Schemas["Issue"]["sub_issues_summary"]>;
  dependencies: NonNullable<Schemas["Issue"]["issue_dependencies_summary"]>;
}

/** The last three mean something only for a parent, of which there is one. */
interface Tally {
  own_id: number;
  relation: Relation;
  total: number;
  open: number;
  id: number;
  repo: string;
  number: number;
}

function summaryOf(tallies: Tally[]): RelationSummary {
  const of = (name: Relation): Tally | undefined => tallies.find(({ relation }) => relation === name);
  const count = (name: Relation, which: "total" | "open"): number => Number(of(name)?.[which] ?? 0);
  const total = count("sub_issue", "total");
  const completed = total - count("sub_issue", "open");
  return {
    parent: of("parent_issue"),
    subIssues: { total, completed, percent_completed: total && Math.floor((100 * completed) / total) },
    dependencies: {
      blocked_by: count("blocked_by", "open"),
      blocking: count("blocking", "open"),
      total_blocked_by: count("blocked_by", "total"),
      total_blocking: count("blocking", "total"),
    },
  };
}

export const noRelations: RelationSummary = summaryOf([]);

/** It takes one query, or none if no issue has ever had a relation. Only then is `shown` called. */
export async function summarizeRelations(
  db: Db,
  issues: Pick<Issue, "id" | "was_related">[],
  shown: () => Shown,
): Promise<(issue: Pick<Issue, "id">) => RelationSummary> {
  const ids = issues.flatMap(({ id, was_related }) => (was_related ? id : []));
  if (ids.length === 0) return () => noRelations;
  const links = relationNames.map((relation) => {
    const { table, own, other } = relations[relation];
    return sql`select ${sql.lit(relation)} as relation, ${sql.ref(own)} as own_id, ${sql.ref(other)} as other_id
      from ${sql.table(table)} where ${sql.ref(own)} in (${sql.join(ids)})`;
  });
  const { rows } = await sql<Tally>`select own_id, relation, count(*) as total,
      count(case when issues.state = 'open' then 1 end) as open,
      max(issues.id) as id, max(owners.login || '/' || repos.name) as repo, max(issues.number) as number
    from (${sql.join(links, sql` union all `)}) as links
    join issues on issues.id = other_id
    join repos on repos.id = issues.repo_id
    join accounts as owners on owners.id = repos.owner_id
    where ${shown()} group by own_id, relation`.execute(db);
  return ({ id }) => summaryOf(rows.filter(({ own_id }) => own_id === id));
}
