import type { Signatures } from "@forgeline/contract";
import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { Select } from "../../../platform/db/paging.ts";
import { type AccountRef, accountsById } from "../../accounts/index.ts";
import type { RepoRow } from "../../repos/index.ts";
import { packageKey } from "../advisories/model.ts";
import { type FullAdvisory, withNames } from "../advisories/queries.ts";
import { parseEpssRange } from "../advisories/range-syntax.ts";
import { assertAlertsOn } from "./switches.ts";
import type { DependencyAlert } from "./tables.ts";

export type AlertFilters = Signatures["listDependencyAlerts"]["query"] & Signatures["listOrgDependencyAlerts"]["query"];

export async function findAlert(db: Db, repo: RepoRow, number: number): Promise<DependencyAlert> {
  assertAlertsOn(repo);
  const alerts = db.selectFrom("dependency_alerts").selectAll().where("repo_id", "=", repo.id);
  return found(await alerts.where("number", "=", number).executeTakeFirst());
}

/** As `severityOf` in `presenters.ts`. */
const severity = sql<string>`case when advisories.severity <> 'unknown' then advisories.severity
  when advisories.type = 'malware' then 'critical' else 'low' end`;

export function selectAlerts(db: Db, filters: AlertFilters): Select<DependencyAlert> {
  const { state, ecosystem, manifest, scope, has, epss_percentage } = filters;
  let alerts = db
    .selectFrom("dependency_alerts")
    .innerJoin("advisories", "advisories.id", "advisory_id")
    .selectAll("dependency_alerts");
  if (state?.length) alerts = alerts.where("state", "in", state);
  if (filters.severity?.length) alerts = alerts.where(severity, "in", filters.severity);
  if (ecosystem?.length) alerts = alerts.where(sql.ref("ecosystem"), "in", ecosystem);
  if (manifest?.length) alerts = alerts.where("manifest_path", "in", manifest);
  if (scope) alerts = alerts.where("scope", "=", scope);
  if (has?.includes("patch")) alerts = alerts.where("patched_version", "is not", null);
  const names = filters.package;
  if (names?.length) {
    const keysIn = (kind: "pip" | "other") => sql.join(names.map((name) => packageKey(kind, name)));
    alerts = alerts.where(
      sql<boolean>`(name_key in (${keysIn("other")}) or (ecosystem = 'pip' and name_key in (${keysIn("pip")})))`,
    );
  }
  if (epss_percentage) {
    const [least, most] = parseEpssRange(epss_percentage, "epss_percentage");
    alerts = alerts.where((eb) => eb.between("epss_percentage", least, most));
  }
  const needsArtifacts =
    has?.includes("deployment") || filters.artifact_registry || filters.artifact_registry_url || filters.runtime_risk;
  return needsArtifacts ? alerts.where(sql<boolean>`1 = 0`) : alerts;
}

export async function advisoriesById(db: Db, ids: number[]): Promise<FullAdvisory[]> {
  if (ids.length === 0) return [];
  return withNames(db, await db.selectFrom("advisories").selectAll().where("id", "in", ids).execute());
}

export interface AlertDetails {
  advisory: FullAdvisory;
  dismisser: AccountRef | undefined;
}

export async function withDetails<Alert extends DependencyAlert>(
  db: Db,
  alerts: Alert[],
): Promise<(Alert & AlertDetails)[]> {
  const loaded = await advisoriesById(db, [...new Set(alerts.map(({ advisory_id }) => advisory_id))]);
  const advisories = new Map(loaded.map((advisory) => [advisory.row.id, advisory]));
  const dismissers = await accountsById(
    db,
    alerts.map(({ dismissed_by_id }) => dismissed_by_id),
  );
  return alerts.map((alert) => ({
    ...alert,
    advisory: found(advisories.get(alert.advisory_id)),
    dismisser: dismissers.get(alert.dismissed_by_id),
  }));
}
