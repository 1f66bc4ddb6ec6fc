import type { Schemas } from "@forgeline/contract";
import { type Db, flag, nameKey } from "../../kernel/db.ts";
import { found, Invalid, NotFound } from "../../kernel/errors.ts";
import { enqueueJob } from "../../kernel/jobs.ts";
import { deleteFileAt } from "../../kernel/stored-files.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Settings } from "../../platform/settings.ts";
import type { Viewer, Visibility } from "../access/index.ts";
import { type Account, gistTotals } from "../accounts/index.ts";
import { type Repo, selectRepos } from "../repos/index.ts";
import { flagsSchema } from "./archive-format.ts";
import { changeMigration, createMigration, hasArchive } from "./queries.ts";
import type { Migration } from "./tables.ts";

const refused = (message: string): Invalid => new Invalid({ field: "repositories", code: "invalid", message });

async function reposNamed(db: Db, visibility: Visibility, owner: Account, names: string[]): Promise<Repo[]> {
  if (names.length === 0) throw refused("Name at least one repository, or set org_metadata_only.");
  const prefix = `${owner.login_key}/`;
  const keyOf = (name: string): string => nameKey(name).slice(nameKey(name).startsWith(prefix) ? prefix.length : 0);
  const query = selectRepos(db, visibility).where("repos.owner_id", "=", owner.id);
  const repos = await query.where("repos.name_key", "in", names.map(keyOf)).execute();
  const keys = new Set(repos.map(({ name_key }) => name_key));
  const unknown = names.find((name) => !keys.has(keyOf(name)));
  if (unknown !== undefined) throw refused(`${owner.login} has no repository "${unknown}" that this token may read.`);
  return repos;
}

export async function startExport(
  { db, now }: WriteContext,
  { visibility, scopes }: Viewer,
  settings: Pick<Settings, "migration_storage">,
  owner: Account,
  input: Schemas["NewMigration"],
): Promise<Migration> {
  if (!settings.migration_storage) {
    const message = "Migration storage is not configured on this server.";
    throw new Invalid({ field: "repositories", message }, message);
  }
  const { org_metadata_only } = input;
  if (org_metadata_only && input.repositories.length > 0) throw refused("It must be empty with org_metadata_only.");
  const flags = flagsSchema.parse(org_metadata_only ? { org_metadata_only } : input);
  const repos = org_metadata_only ? [] : await reposNamed(db, visibility, owner, input.repositories);
  const repoIds = repos.map(({ id }) => id);
  const takesSecretGists = scopes?.has("gist") && !flags.exclude_metadata && !flags.exclude_git_data;
  const holds_secret_gists = flag(takesSecretGists && (await gistTotals(db, owner.id)).secret > 0);
  const migration = await createMigration(
    db,
    { owner_id: owner.id, state: "pending", flags, repoIds, holds_secret_gists },
    now,
  );
  if (flags.lock_repositories) {
    const locked = repos.find(({ locked_by_id }) => locked_by_id !== null);
    if (locked) throw refused(`"${locked.name}" is already locked by migration ${locked.locked_by_id}.`);
    await db.updateTable("repos").set({ locked_by_id: migration.id }).where("id", "in", repoIds).execute();
  }
  // An owner's exports wait for each other, and nothing else waits for them.
  await enqueueJob(db, "export", { migrationId: migration.id }, now, `exports of ${owner.id}`);
  return migration;
}

export async function unlockRepo(
  { db }: WriteContext,
  visibility: Visibility,
  migration: Migration,
  name: string,
): Promise<void> {
  const locked = selectRepos(db, visibility)
    .where("locked_by_id", "=", migration.id)
    .where("repos.name_key", "=", nameKey(name));
  const { id } = found(await locked.executeTakeFirst());
  await db.updateTable("repos").set({ locked_by_id: null }).where("id", "=", id).execute();
}

export async function deleteArchive({ db, now }: WriteContext, migration: Migration): Promise<void> {
  if (!hasArchive(migration, now)) throw new NotFound();
  await changeMigration(db, migration.id, { archive_id: null }, now);
  await deleteFileAt(db, migration.archive_id, now);
}
