import type { Schemas } from "@forgeline/contract";
import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import { branchRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import type { Visibility } from "../../access/index.ts";
import { codeScanningBits } from "../../repos/index.ts";
import { reposWithVisibleAlerts } from "../alerts/access.ts";
import { isOfTool, type RefFilter, refsAskedFor, type ToolFilter } from "./filters.ts";
import type { AlertRow, AnalysisRow, Level, Location, SecurityLevel, Upload } from "./tables.ts";

/** An alert, as one of its instances has it. */
export interface ScanAlert
  extends AlertRow,
    Location,
    Pick<AnalysisRow, "tool_name" | "tool_version" | "tool_guid">,
    Pick<Upload, "ref" | "commit_sha" | "analysis_key"> {
  state: Schemas["CodeScanningState"];
  fixed_at: string | null;
  category: string;
  definition: string;
  level: Level;
  security_level: SecurityLevel;
  message: string;
}

const state = sql<ScanAlert["state"]>`(case when scan_instances.fixed_at is not null then 'fixed'
  when dismissed_at is not null then 'dismissed' else 'open' end)`;

const selectInstances = (db: Db) =>
  db
    .selectFrom("scan_alerts")
    .innerJoin("scan_instances", "scan_instances.alert_id", "scan_alerts.id")
    .innerJoin("scan_sets", "scan_sets.id", "scan_instances.set_id")
    .innerJoin("scan_analyses", "scan_analyses.id", "scan_instances.analysis_id")
    .innerJoin("sarif_uploads", "sarif_uploads.id", "scan_analyses.upload_id")
    .innerJoin("scan_results", (join) =>
      join
        .onRef("scan_results.analysis_id", "=", "scan_instances.analysis_id")
        .onRef("scan_results.alert_id", "=", "scan_alerts.id"),
    )
    .innerJoin("scan_rules", "scan_rules.id", "scan_results.rule_id")
    .selectAll("scan_alerts")
    .select([state.as("state"), "fixed_at", "scan_sets.ref", "category", "commit_sha", "analysis_key"])
    .select(["scan_analyses.tool_name", "tool_version", "tool_guid", "definition", "level", "security_level"])
    .select(["message", "path", "start_line", "end_line", "start_column", "end_column"]);

type Refs = (string | Expression<string>)[];

const defaultBranch: Refs = [
  sql`(select ${sql.lit(branchRef(""))} || default_branch from repos where repos.id = scan_alerts.repo_id)`,
];

/**
 * Of an alert's instances on these refs, or on any, the one that stands for it: an open one, then one that is not from
 * a fork's job, and then the latest.
 */
function standsForAlert(refs: Refs | undefined): RawBuilder<SqlBool> {
  const onRefs =
    refs &&
    sql`and i.set_id in (select s.id from scan_sets s where s.repo_id = scan_alerts.repo_id and s.ref in (${sql.join(refs)}))`;
  return sql`scan_instances.id = (select i.id from scan_instances i join scan_sets own on own.id = i.set_id
    where i.alert_id = scan_alerts.id ${onRefs ?? sql``}
    order by case when i.fixed_at is null then 0 else 1 end, own.untrusted, i.analysis_id desc limit 1)`;
}

const numbered = (db: Db, repoId: number, number: number) =>
  selectInstances(db).where("scan_alerts.repo_id", "=", repoId).where("number", "=", number);

/** As it is on the ref, by default on the default branch. If it was never found there, as it is elsewhere. */
export async function findScanAlert(
  db: Db,
  repoId: number,
  number: number,
  ref?: string,
): Promise<ScanAlert | undefined> {
  const on = (refs: Refs | undefined) => numbered(db, repoId, number).where(standsForAlert(refs)).executeTakeFirst();
  return (await on(ref ? [ref] : defaultBranch)) ?? on(undefined);
}

export function listInstances(db: Db, alert: ScanAlert, filter: RefFilter, page: Page): Promise<Paged<ScanAlert>> {
  const [query, refs] = [numbered(db, alert.repo_id, alert.number), refsAskedFor(filter)];
  return paginate((refs ? query.where("scan_sets.ref", "in", refs) : query).orderBy("scan_instances.id"), page);
}

interface AlertFilter extends RefFilter, ToolFilter {
  state?: ScanAlert["state"] | "closed";
  severity?: string;
  sort: "created" | "updated" | "number";
  direction: "asc" | "desc";
}

export function listAlerts(
  db: Db,
  scope: { repoId: number } | { orgId: number; visibility: Visibility },
  filter: AlertFilter,
  page: Page,
): Promise<Paged<ScanAlert>> {
  const repos =
    "repoId" in scope
      ? [scope.repoId]
      : reposWithVisibleAlerts(db, scope.visibility, "write")
          .where("repos.owner_id", "=", scope.orgId)
          .where(sql<boolean>`(repos.private = 0 or (repos.security_features & ${sql.lit(codeScanningBits)}) <> 0)`);
  let query = selectInstances(db)
    .where("scan_alerts.repo_id", "in", repos)
    .where(standsForAlert(refsAskedFor(filter) ?? defaultBranch))
    .where(isOfTool(filter));
  if (filter.state)
    query = query.where(state, "in", filter.state === "closed" ? ["dismissed", "fixed"] : [filter.state]);
  if (filter.severity) query = query.where(sql<boolean>`${filter.severity} in (level, security_level)`);
  if (filter.sort === "updated") query = query.orderBy("scan_alerts.updated_at", filter.direction);
  return paginate(query.orderBy("scan_alerts.id", filter.direction), page);
}
