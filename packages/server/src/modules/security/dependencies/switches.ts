import { type RawBuilder, type SqlBool, sql } from "kysely";
import { Forbidden, NotFound } from "../../../kernel/errors.ts";
import { featureBits, type RepoRow } from "../../repos/index.ts";

export const hasAlertsOn = (repo: RepoRow): boolean =>
  (repo.security_features & featureBits.dependency_bot_alerts) !== 0;

/** The same, as a condition on `repos`. */
export const alertsAreOn: RawBuilder<SqlBool> = sql`(repos.security_features & ${sql.lit(featureBits.dependency_bot_alerts)}) <> 0`;

/** An archived repository keeps its alerts as they are. */
export const raisesAlerts = (repo: RepoRow): boolean => hasAlertsOn(repo) && !repo.archived;

export function assertAlertsOn(repo: RepoRow): void {
  if (!hasAlertsOn(repo)) throw new Forbidden("Dependabot alerts are disabled for this repository.");
}

export function assertGraphOn(repo: RepoRow): void {
  if (repo.private && !hasAlertsOn(repo) && !(repo.security_features & featureBits.dependency_graph))
    throw new NotFound("The Dependency graph is disabled for this repository. Turn on its vulnerability alerts first.");
}
