import { type Permission, permissionTable } from "@forgeline/contract";
import { type SqlBool, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { Forbidden, found, Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import { coversAccount, repoRole, repoRoleOf, type Visibility, visibleTo } from "../access/index.ts";
import { findOrgRole } from "../orgs/index.ts";
import type { Repo, RepoQuery } from "../repos/index.ts";
import { addInstallationRepos, installedRepoIds, reachedRepos, updateInstallation } from "./installations.ts";
import { selectInstallations } from "./queries.ts";
import type { Installation } from "./tables.ts";

// Installations as a user sees and changes them.

/** Those on the user's account, on an organization that they own, or on a repository where they have a role. */
export function installationsOfUser(db: Db, visibility: Visibility): ReturnType<typeof selectInstallations> {
  const { userId, onlyWhereInstalledAppId: appId } = visibility;
  const reachable = sql<SqlBool>`(installations.account_id = ${userId}
    or exists (select 1 from org_members om
      where om.org_id = installations.account_id and om.user_id = ${userId} and om.role = 'admin')
    or exists (select 1 from repos where repos.owner_id = installations.account_id
      and ${visibleTo(visibility)} and ${repoRoleOf(visibility)} > 0 and (installations.selected = 0
        or exists (select 1 from installation_repos ir where ir.installation_id = installations.id and ir.repo_id = repos.id))))`;
  const all = selectInstallations(db)
    .where(coversAccount(visibility, sql.ref("installations.account_id")))
    .where(reachable);
  return appId === null ? all : all.where("app_id", "=", appId);
}

export const findUserInstallation = (db: Db, visibility: Visibility, id: number): Promise<Installation | undefined> =>
  installationsOfUser(db, visibility).where("installations.id", "=", id).executeTakeFirst();

export const installationsOn = (
  db: Db,
  visibility: Visibility,
  accountId: number,
  page: Page,
): Promise<Paged<Installation>> =>
  paginate(installationsOfUser(db, visibility).where("account_id", "=", accountId), page);

export function reposOfUserIn(db: Db, visibility: Visibility, { id, account_id, selected }: Installation): RepoQuery {
  const within = { ...visibility, onlyAccountId: account_id, onlyReposOfInstallationId: selected ? id : null };
  return reachedRepos(db, within).where(repoRoleOf(within), ">", repoRole.none);
}

const reachesFar = (permission: string): boolean =>
  permission === "administration" || permissionTable[permission as Permission].target === "organization";

/** The installation, if the user may put this repository in it or take it out. */
export async function installationToChange(db: Db, userId: number, id: number, repo: Repo): Promise<Installation> {
  if (repo.role < repoRole.admin) throw new Forbidden("Must have admin rights to Repository.");
  const onOwner = selectInstallations(db).where("installations.id", "=", id).where("account_id", "=", repo.owner_id);
  const { permissions, ...installation } = found(
    await onOwner.innerJoin("apps", "apps.id", "installations.app_id").select("apps.permissions").executeTakeFirst(),
  );
  const isOwner = userId === repo.owner_id || (await findOrgRole(db, repo.owner_id, userId)) === "admin";
  if (isOwner || !Object.keys(JSON.parse(permissions)).some(reachesFar)) return installation;
  throw new Forbidden(
    `Only an owner of ${repo.owner_login} can change an app that has administration or an organization's permissions.`,
  );
}

export async function addRepoToInstallation(tx: WriteContext, before: Installation, repo: Repo): Promise<void> {
  if (!before.selected) return;
  const row = tx.db.selectFrom("installation_repos").select("repo_id").where("installation_id", "=", before.id);
  if (await row.where("repo_id", "=", repo.id).executeTakeFirst()) return;
  await addInstallationRepos(tx.db, before.id, [repo.id]);
  const installation = await updateInstallation(tx, before, {});
  await tx.emit({ type: "installation.repos_changed", installation, added: [repo.id], removed: [] });
}

export async function removeRepoFromInstallation(tx: WriteContext, before: Installation, repo: Repo): Promise<void> {
  const refusal = (message: string): Invalid => new Invalid({ field: "repository_id", message });
  if (!before.selected) throw refusal("The app is installed on all repositories, so none can be removed.");
  const installed = await installedRepoIds(tx.db, before);
  if (!installed.has(repo.id)) return;
  if (installed.size === 1) throw refusal("The last repository cannot be removed. Uninstall the app instead.");
  await tx.db
    .deleteFrom("installation_repos")
    .where("installation_id", "=", before.id)
    .where("repo_id", "=", repo.id)
    .execute();
  const installation = await updateInstallation(tx, before, {});
  await tx.emit({ type: "installation.repos_changed", installation, added: [], removed: [repo.id] });
}
