import { randomUUID } from "node:crypto";
import { type SqlBool, sql, type Updateable } from "kysely";
import { type Db, stamps } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { StoredFile } from "../../kernel/stored-files.ts";
import { type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import type { Visibility } from "../access/index.ts";
import { type Repo, type RepoQuery, selectRepos } from "../repos/index.ts";
import type { Flags } from "./archive-format.ts";
import type { Migration, MigrationsTable } from "./tables.ts";

export const flagsOf = (migration: Migration): Flags => JSON.parse(migration.flags);

export const hasArchive = (migration: Migration, now: string): migration is Migration & { archive_id: number } =>
  migration.archive_id !== null && migration.expires_at !== null && migration.expires_at > now;

export async function createMigration(
  db: Db,
  {
    flags,
    repoIds,
    ...values
  }: Pick<Migration, "owner_id" | "state"> &
    Partial<Pick<Migration, "holds_secret_gists">> & { flags: Flags; repoIds: number[] },
  now: string,
): Promise<Migration> {
  const migration = await db
    .insertInto("migrations")
    .values({
      ...values,
      guid: randomUUID(),
      flags: JSON.stringify(flags),
      repos_count: repoIds.length,
      ...stamps(now),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const rows = repoIds.map((repo_id) => ({ migration_id: migration.id, repo_id }));
  if (rows.length > 0) await db.insertInto("migration_repos").values(rows).execute();
  return migration;
}

export async function changeMigration(
  db: Db,
  id: number,
  changes: Updateable<MigrationsTable>,
  now: string,
): Promise<void> {
  await db
    .updateTable("migrations")
    .set({ ...changes, updated_at: now })
    .where("id", "=", id)
    .execute();
}

export async function getMigration(db: Db, ownerId: number, id: number): Promise<Migration> {
  return found(
    await db
      .selectFrom("migrations")
      .selectAll()
      .where("owner_id", "=", ownerId)
      .where("id", "=", id)
      .executeTakeFirst(),
  );
}

export const listMigrations = (db: Db, ownerId: number, page: Page): Promise<Paged<Migration>> =>
  paginate(db.selectFrom("migrations").selectAll().where("owner_id", "=", ownerId).orderBy("id", "desc"), page);

/** An archive is not found while one of its repositories is a suspended fork. */
export function findArchive(db: Db, guid: string, now: string): Promise<StoredFile | undefined> {
  return db
    .selectFrom("migrations")
    .innerJoin("stored_files", "stored_files.id", "archive_id")
    .select(["stored_files.id", "size"])
    .where("guid", "=", guid)
    .where("expires_at", ">", now)
    .where(sql<SqlBool>`not exists (select 1 from migration_repos listed join repos on repos.id = listed.repo_id
      where listed.migration_id = migrations.id and repos.suspended = 1)`)
    .executeTakeFirst();
}

export const selectReposOf = (db: Db, visibility: Visibility, migrationId: number): RepoQuery =>
  selectRepos(db, visibility)
    .where("repos.id", "in", db.selectFrom("migration_repos").select("repo_id").where("migration_id", "=", migrationId))
    .orderBy("repos.id");

export async function reposByMigration(
  db: Db,
  visibility: Visibility,
  migrations: Migration[],
): Promise<Map<number, Repo[]>> {
  const lists = new Map<number, Repo[]>(
    migrations.flatMap(({ id, state }) => (state === "imported" ? [] : [[id, []]])),
  );
  if (lists.size === 0) return lists;
  const rows = await selectRepos(db, visibility)
    .innerJoin("migration_repos", "migration_repos.repo_id", "repos.id")
    .select("migration_id")
    .where("migration_id", "in", [...lists.keys()])
    .orderBy("repos.id")
    .execute();
  for (const { migration_id, ...repo } of rows) lists.get(migration_id)?.push(repo);
  return lists;
}
