// A security configuration can keep bypassing and resolving for reviewers. There are no requests to them: they act themselves.
import type { Db } from "../../../kernel/db.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import { findConfiguration, type Repo, type Settings, settingsOf } from "../../repos/index.ts";
import { bypassModeOf, rolesOf } from "../../rules/index.ts";

async function settingsFollowedBy(db: Db, repo: Repo): Promise<Settings | undefined> {
  const id = repo.security_diverged ? null : repo.security_configuration_id;
  const configuration = id === null ? undefined : await findConfiguration(db, repo.owner_id, id);
  return configuration && settingsOf(configuration);
}

/** Owners and security managers always are. */
async function isReviewer(
  db: Db,
  repo: Repo,
  userId: number,
  options?: Settings["secret_scanning_delegated_bypass_options"],
): Promise<boolean> {
  if (repo.viewer_manages_security) return true;
  const roles = await rolesOf(db, repo.id, userId);
  const named = (options?.reviewers ?? []).map(({ reviewer_id, reviewer_type }) => ({
    actor_id: reviewer_id,
    actor_type: reviewer_type === "TEAM" ? ("Team" as const) : ("RepositoryRole" as const),
    bypass_mode: "always" as const,
  }));
  return roles.isOrgOwner || bypassModeOf(roles, named) !== undefined;
}

export async function assertMayBypass(db: Db, repo: Repo, userId: number): Promise<void> {
  const settings = await settingsFollowedBy(db, repo);
  if (settings?.secret_scanning_delegated_bypass !== "enabled") return;
  if (!(await isReviewer(db, repo, userId, settings.secret_scanning_delegated_bypass_options)))
    throw new Forbidden("Only the reviewers of this repository's security configuration may bypass push protection.");
}

export async function assertMayResolve(db: Db, repo: Repo, userId: number): Promise<void> {
  if ((await settingsFollowedBy(db, repo))?.secret_scanning_delegated_alert_dismissal !== "enabled") return;
  if (!(await isReviewer(db, repo, userId)))
    throw new Forbidden("Only the organization's owners and security managers may resolve this repository's alerts.");
}
