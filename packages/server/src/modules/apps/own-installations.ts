import type { Db } from "../../kernel/db.ts";
import { Forbidden, found } from "../../kernel/errors.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Viewer } from "../access/index.ts";
import { type Account, findAccount } from "../accounts/index.ts";
import { findOrgRole } from "../orgs/index.ts";
import {
  findInstallation,
  reachedRepos,
  removeInstallation,
  saveInstallation,
  visibilityOfInstallation,
} from "./installations.ts";
import { assertHoldsScopes, scopesLacking, scopesNeededFor } from "./oauth/grants.ts";
import { findVisibleApp } from "./queries.ts";
import { assertChoiceSize } from "./repo-choice.ts";
import type { App, Installation } from "./tables.ts";

// Users install apps on their own account, and on the organizations that they own.

const maxAccounts = 200;

/** The scopes that cover all that the app could then do. Without an app, those needed to uninstall one. */
function scopesToInstall(account: Pick<Account, "type">, app?: Pick<App, "permissions">): string[] {
  const scopes = account.type === "Organization" ? "admin:org,repo" : "repo";
  return scopesNeededFor({ scopes, permissions: app?.permissions ?? null });
}

function installingUserId({ token }: Viewer): number {
  if (token?.kind !== "classic") throw new Forbidden("Only a classic token can install or uninstall an app.");
  return token.actor_id;
}

/** Whether the token is strong enough for any account at all. */
export const mayInstallSomewhere = (viewer: Viewer, app: Pick<App, "permissions">): boolean =>
  viewer.token?.kind === "classic" && scopesLacking(viewer, scopesToInstall({ type: "User" }, app)).length === 0;

/** Installing must give nobody more than the viewer's token has. Leave the app out to check for uninstalling. */
export async function assertMayInstall(
  db: Db,
  viewer: Viewer,
  account: Account,
  app?: Pick<App, "permissions">,
): Promise<void> {
  const userId = installingUserId(viewer);
  if (userId !== account.id && (await findOrgRole(db, account.id, userId)) !== "admin")
    throw new Forbidden(`Only an owner of ${account.login} can install or uninstall its apps.`);
  assertHoldsScopes(viewer, scopesToInstall(account, app));
}

/** The names of the repositories that an owner chose for the installation. */
export async function chosenRepoNames(db: Db, installation: Installation): Promise<string[]> {
  if (!installation.selected) return [];
  const chosen = reachedRepos(db, visibilityOfInstallation(installation)).clearSelect().select("repos.name");
  return (await chosen.execute()).map(({ name }) => name);
}

export type InstallTarget = Account & { installation_id: number | null };

/** The accounts of the viewer's that can take the app, their own first. */
export function installTargets(db: Db, viewer: Viewer, app: App): Promise<InstallTarget[]> {
  const userId = installingUserId(viewer);
  assertHoldsScopes(viewer, scopesToInstall({ type: "User" }, app));
  const owned = db.selectFrom("org_members").select("org_id").where("user_id", "=", userId).where("role", "=", "admin");
  const all = db
    .selectFrom("accounts")
    .leftJoin("installations", (join) => join.onRef("account_id", "=", "accounts.id").on("app_id", "=", app.id))
    .selectAll("accounts")
    .select("installations.id as installation_id")
    .where((eb) => eb("accounts.id", "=", userId).or("accounts.id", "in", owned))
    .where(isLiveAccount())
    .orderBy("accounts.type", "desc")
    .orderBy("accounts.login_key")
    .limit(maxAccounts);
  return (app.private ? all.where("accounts.id", "=", app.owner_id) : all).execute();
}

/** Installs the app, or replaces the repositories of its installation. Without names it reaches them all. */
export async function installAsUser(
  tx: WriteContext,
  viewer: Viewer,
  { slug, accountId, repositories }: { slug: string; accountId: number; repositories: string[] | undefined },
): Promise<{ app: App; account: Account; installation: Installation; created: boolean }> {
  const app = found(await findVisibleApp(tx.db, viewer, slug));
  const account = found(await findAccount(tx.db, accountId));
  await assertMayInstall(tx.db, viewer, account, app);
  if (repositories) assertChoiceSize(repositories);
  return { app, account, ...(await saveInstallation(tx, app, account, repositories)) };
}

export async function uninstallAsUser(
  tx: WriteContext,
  viewer: Viewer,
  appId: number,
  accountId: number,
): Promise<void> {
  await assertMayInstall(tx.db, viewer, found(await findAccount(tx.db, accountId)));
  await removeInstallation(tx, found(await findInstallation(tx.db, appId, accountId)));
}
