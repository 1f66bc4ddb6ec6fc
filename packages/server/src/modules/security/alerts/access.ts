// Alerts are never public. In a repository they are for a role (`write`, or `admin` for secrets) and for the
// organization's security managers: in `x-access`, that `role` with `orRoleWith: [manage_security_products]`.

import { type SelectQueryBuilder, sql } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import { repoRole, repoRoleOf, type Viewer, type Visibility, visibleTo } from "../../access/index.ts";
import { managesSecurityOf, type Repo, selectRepos } from "../../repos/index.ts";

type AlertRole = "write" | "admin";

/** For a repository that was loaded for the caller. The token's scope or permission is checked apart. */
export const seesAlertsOf = (repo: Repo, role: AlertRole): boolean =>
  repo.role >= repoRole[role] || repo.viewer_manages_security === 1;

/**
 * The ids of the repositories whose alerts the caller may see, for `where("repo_id", "in", …)` in a list across
 * repositories. Narrow it by `repos.owner_id`, and by the feature's switch.
 */
export const reposWithVisibleAlerts = (
  db: Db,
  visibility: Visibility,
  role: AlertRole,
): SelectQueryBuilder<Tables, "repos", { id: number }> =>
  db
    .selectFrom("repos")
    .select("repos.id")
    .where(visibleTo(visibility))
    .where(
      sql<boolean>`(${repoRoleOf(visibility)} >= ${sql.lit(repoRole[role])} or ${managesSecurityOf(visibility)} = 1)`,
    );

/** The scope `security_events` opens private repositories for a list across them, as it does for one repository's. */
export const visibilityOfAlerts = ({ visibility, scopes }: Viewer): Visibility =>
  scopes?.has("security_events") ? { ...visibility, seesPrivate: true } : visibility;

/** Gives one page of alerts their repositories, with one query. */
export async function withRepos<Row extends { repo_id: number }>(
  db: Db,
  visibility: Visibility,
  alerts: Row[],
): Promise<(Row & { repo: Repo })[]> {
  if (alerts.length === 0) return [];
  const ids = [...new Set(alerts.map(({ repo_id }) => repo_id))];
  const repos = await selectRepos(db, visibility).where("repos.id", "in", ids).execute();
  const byId = new Map(repos.map((repo) => [repo.id, repo]));
  return alerts.flatMap((alert) => {
    const repo = byId.get(alert.repo_id);
    return repo ? [{ ...alert, repo }] : [];
  });
}
