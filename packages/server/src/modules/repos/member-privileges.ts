// The actions that an organization can reserve for its owners and its installed apps.

import type { Db } from "../../kernel/db.ts";
import { Forbidden } from "../../kernel/errors.ts";
import type { Visibility } from "../access/index.ts";
import type { AccountRef } from "../accounts/index.ts";
import { findOrg, findOrgRole, membersMayCreate, type Org, type OrgSettings, orgSettings } from "../orgs/index.ts";
import type { OwnedRepo } from "./lookup.ts";
import { upstreamOrgIds } from "./network.ts";
import type { RepoVisibility } from "./tables.ts";

/** A user's account is no organization, and restricts nothing. */
async function assertAllowed(
  db: Db,
  org: Org | undefined,
  allows: (settings: OrgSettings) => boolean,
  action: string,
): Promise<void> {
  if (!org || org.viewer_role === "admin" || allows(await orgSettings(db, org.id))) return;
  throw new Forbidden(`Only owners of ${org.login} can ${action}.`);
}

export const assertMayCreate = (db: Db, org: Org | undefined, visibility: RepoVisibility): Promise<void> =>
  assertAllowed(
    db,
    org,
    (settings) => membersMayCreate(settings, visibility),
    `create ${visibility} repositories in it`,
  );

export async function assertMayChangeVisibility(
  db: Db,
  visibility: Visibility,
  repo: OwnedRepo,
  to: RepoVisibility,
): Promise<void> {
  const org = await findOrg(db, visibility, repo.owner_id);
  const action = "change the visibility of its repositories";
  await assertAllowed(db, org, (settings) => settings.members_can_change_repo_visibility, action);
  await assertAllowed(db, org, (settings) => membersMayCreate(settings, to), `make its repositories ${to}`);
}

export async function assertMayDelete(db: Db, visibility: Visibility, repo: OwnedRepo): Promise<void> {
  // Only an owner of an organization upstream gets this far.
  if (repo.suspended) return;
  const org = await findOrg(db, visibility, repo.owner_id);
  await assertAllowed(db, org, (settings) => settings.members_can_delete_repositories, "delete its repositories");
}

/** Administering a repository is not enough to take it from its owner. */
export async function assertMayTransfer(db: Db, visibility: Visibility, repo: OwnedRepo): Promise<void> {
  const org = await findOrg(db, visibility, repo.owner_id);
  if (repo.owner_id !== visibility.userId && !org?.viewer_role)
    throw new Forbidden(`Only ${org ? "members of " : ""}${repo.owner_login} can transfer this repository.`);
  await assertAllowed(db, org, (settings) => settings.members_can_delete_repositories, "transfer its repositories");
}

/** A user's private fork follows the organizations upstream, or forking would be a way around their setting. */
export async function assertMayAddCollaborator(
  db: Db,
  visibility: Visibility,
  repo: OwnedRepo,
  user: AccountRef,
): Promise<void> {
  for (const orgId of repo.owner_type === "Organization" ? [repo.owner_id] : await upstreamOrgIds(db, repo.id)) {
    if (await findOrgRole(db, orgId, user.id)) continue;
    const allows = (settings: OrgSettings): boolean => settings.members_can_invite_outside_collaborators;
    await assertAllowed(db, await findOrg(db, visibility, orgId), allows, "add outside collaborators");
  }
}
