import { batches, type Db, flag, stamps } from "../../kernel/db.ts";
import { Forbidden, Invalid, missing, NotFound } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { fullVisibility, reachesRepo, type Visibility } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import { ownerNamed, type RepoQuery, repoIdsOf, selectRepos } from "../repos/index.ts";
import type { App, Installation } from "./tables.ts";

export const findInstallation = (db: Db, appId: number, accountId: number): Promise<Installation | undefined> =>
  db
    .selectFrom("installations")
    .selectAll()
    .where("app_id", "=", appId)
    .where("account_id", "=", accountId)
    .executeTakeFirst();

export async function installationNamed(db: Db, app: App, login: string): Promise<Installation> {
  const account = await ownerNamed(db, login, "account");
  const installation = await findInstallation(db, app.id, account.id);
  if (!installation) throw missing("account", `installation of ${app.slug} on ${account.login}`);
  return installation;
}

export async function addInstallationRepos(db: Db, installationId: number, repoIds: number[]): Promise<void> {
  for (const batch of batches([...new Set(repoIds)])) {
    const rows = batch.map((repo_id) => ({ installation_id: installationId, repo_id }));
    await db.insertInto("installation_repos").values(rows).execute();
  }
}

/** Without `repoIds`, on all of the account's repositories, later ones too. */
export async function installApp(
  tx: WriteContext,
  appId: number,
  accountId: number,
  repoIds: number[] | undefined,
): Promise<Installation> {
  const { db, now } = tx;
  const installation = await db
    .insertInto("installations")
    .values({ app_id: appId, account_id: accountId, selected: flag(repoIds !== undefined), ...stamps(now) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(
      () => new Invalid({ field: "account", code: "already_exists", message: "The app is already installed there." }),
    );
  await addInstallationRepos(db, installation.id, repoIds ?? []);
  await tx.emit({ type: "installation.created", installation });
  return installation;
}

export const updateInstallation = (
  { db, now }: WriteContext,
  { id }: Installation,
  changes: Partial<Installation>,
): Promise<Installation> =>
  db
    .updateTable("installations")
    .set({ ...changes, updated_at: now })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();

/** What a token for the whole installation sees. */
export const visibilityOfInstallation = ({ id, account_id, selected }: Installation): Visibility => ({
  ...fullVisibility,
  onlyAccountId: account_id,
  onlyReposOfInstallationId: selected ? id : null,
});

/** The repositories that a token was given, without other public ones that it can read. */
export const reachedRepos = (db: Db, visibility: Visibility): RepoQuery =>
  selectRepos(db, visibility).where(reachesRepo(visibility)).orderBy("repos.id");

export async function installedRepoIds(db: Db, installation: Installation): Promise<Set<number>> {
  const repos = await reachedRepos(db, visibilityOfInstallation(installation))
    .clearSelect()
    .select("repos.id")
    .execute();
  return new Set(repos.map(({ id }) => id));
}

/** Installs the app, or replaces the repositories of its installation. Without names it reaches them all. */
export async function saveInstallation(
  tx: WriteContext,
  app: App,
  account: Account,
  repositories: string[] | undefined,
): Promise<{ installation: Installation; created: boolean }> {
  const { db } = tx;
  if (account.type === "Bot") throw new NotFound();
  if (app.private && account.id !== app.owner_id)
    throw new Invalid({ field: "account", message: "A private app can be installed only on its owner." });
  const repoIds = await repoIdsOf(db, account, repositories);
  const old = await findInstallation(db, app.id, account.id);
  if (!old) return { installation: await installApp(tx, app.id, account.id, repoIds), created: true };
  const before = await installedRepoIds(db, old);
  const installation = await updateInstallation(tx, old, { selected: flag(repoIds !== undefined) });
  await db.deleteFrom("installation_repos").where("installation_id", "=", installation.id).execute();
  await addInstallationRepos(db, installation.id, repoIds ?? []);
  const after = await installedRepoIds(db, installation);
  const [added, removed] = [[...after].filter((id) => !before.has(id)), [...before].filter((id) => !after.has(id))];
  await tx.emit({ type: "installation.repos_changed", installation, added, removed });
  return { installation, created: false };
}

/** Its tokens go with it. */
export async function removeInstallation(tx: WriteContext, installation: Installation): Promise<void> {
  await tx.emit({ type: "installation.deleting", installation });
  await tx.db.deleteFrom("installations").where("id", "=", installation.id).execute();
}

export async function removeInstallationsOn(tx: WriteContext, accountId: number): Promise<void> {
  const installations = tx.db.selectFrom("installations").selectAll().where("account_id", "=", accountId);
  for (const installation of await installations.execute()) await removeInstallation(tx, installation);
}

/** Its tokens are kept, and work again when the suspension is lifted. */
export async function setSuspended(tx: WriteContext, before: Installation, suspended: boolean): Promise<void> {
  if (suspended === (before.suspended_at !== null)) return;
  const installation = await updateInstallation(tx, before, {
    suspended_at: suspended ? tx.now : null,
    suspended_by_id: (suspended && tx.actor?.id) || null,
  });
  await tx.emit({ type: suspended ? "installation.suspended" : "installation.unsuspended", installation });
}

export function assertNotSuspended({ suspended_at }: Pick<Installation, "suspended_at">): void {
  if (suspended_at !== null) throw new Forbidden("This installation has been suspended");
}
