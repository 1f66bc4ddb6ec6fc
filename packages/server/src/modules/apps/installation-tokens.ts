import { batches, type Db, nameKey } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { narrowPermissions, type Permissions, type Visibility } from "../access/index.ts";
import { fullName, type Repo } from "../repos/index.ts";
import { secondsAfter } from "./expiry.ts";
import { assertNotSuspended, reachedRepos, visibilityOfInstallation } from "./installations.ts";
import type { App, Installation } from "./tables.ts";
import { type IssuedToken, insertToken, type NewToken } from "./tokens.ts";

/** The part of an installation that a token is asked for. */
export interface TokenLimits {
  repositories?: string[];
  repository_ids?: number[];
  permissions?: Permissions;
}

/** A repository that does not exist gets the same error, so that an app cannot probe for private names. */
const outside = (field: string, what: string): Invalid =>
  new Invalid(
    { field, code: "invalid", message: `The installation has no repository ${what}.` },
    "There is at least one repository that does not exist or is not accessible to the parent installation.",
  );

/** The repositories that are asked for, each of which `visibility` must reach. Undefined if there is no such limit. */
export async function chosenRepos(db: Db, visibility: Visibility, asked: TokenLimits): Promise<Repo[] | undefined> {
  if (!asked.repositories && !asked.repository_ids) return undefined;
  const installed = reachedRepos(db, visibility);
  const chosen: Repo[] = [];
  for (const names of batches(asked.repositories ?? [])) {
    const keys = names.map((name) => nameKey(name.slice(name.indexOf("/") + 1)));
    const repos = await installed.where("repos.name_key", "in", keys).execute();
    const known = new Set(repos.flatMap((repo) => [repo.name_key, nameKey(fullName(repo))]));
    const unknown = names.find((name) => !known.has(nameKey(name)));
    if (unknown !== undefined) throw outside("repositories", `"${unknown}"`);
    chosen.push(...repos);
  }
  for (const ids of batches(asked.repository_ids ?? [])) {
    const repos = await installed.where("repos.id", "in", ids).execute();
    const unknown = ids.find((id) => !repos.some((repo) => repo.id === id));
    if (unknown !== undefined) throw outside("repository_ids", `with the id ${unknown}`);
    chosen.push(...repos);
  }
  return [...new Map(chosen.map((repo) => [repo.id, repo])).values()];
}

/** A token for all of an installation or a part of it, never more. `repos` is set if any were asked for. */
export async function narrowInstallation(
  db: Db,
  app: App,
  installation: Installation,
  asked: TokenLimits,
): Promise<{ grant: NewToken; repos: Repo[] | undefined }> {
  const repos = await chosenRepos(db, visibilityOfInstallation(installation), asked);
  const grant: NewToken = {
    kind: "installation",
    actor_id: app.bot_id,
    app_id: app.id,
    installation_id: installation.id,
    resource_owner_id: installation.account_id,
    repoIds: repos?.map(({ id }) => id),
    permissions: narrowPermissions(JSON.parse(app.permissions), asked.permissions),
  };
  return { grant, repos };
}

/** Bots take a new token for each hour or job, and nobody lists or revokes the old ones. Call it when issuing one. */
export async function dropExpiredBotTokens({ db, now }: WriteContext): Promise<void> {
  await db
    .deleteFrom("tokens")
    .where("kind", "in", ["installation", "workflow"])
    .where("expires_at", "<=", now)
    .execute();
}

const lifetimeSeconds = 3600;

/** What an app gets in exchange for its JWT. */
export async function issueInstallationToken(
  tx: WriteContext,
  app: App,
  installation: Installation,
  limits: TokenLimits,
): Promise<IssuedToken & { expiresAt: string; repos: Repo[] | undefined }> {
  assertNotSuspended(installation);
  const { grant, repos } = await narrowInstallation(tx.db, app, installation, limits);
  const expiresAt = secondsAfter(tx.now, lifetimeSeconds);
  await dropExpiredBotTokens(tx);
  return { ...(await insertToken(tx, { ...grant, expires_at: expiresAt })), expiresAt, repos };
}
