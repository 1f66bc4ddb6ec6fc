import type { GitContext } from "../../git/program/context.ts";
import { flag } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { JobHandler } from "../../kernel/job-runner.ts";
import { createFile, deleteFileAt, fillFile } from "../../kernel/stored-files.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { timestamp } from "../../platform/clock.ts";
import { fullVisibility } from "../access/index.ts";
import { findAccount } from "../accounts/index.ts";
import type { Repo } from "../repos/index.ts";
import { archiveVersion, type Manifest, manifestPath, ownerPath } from "./archive-format.ts";
import { orgAutomationEntries } from "./export-automation.ts";
import { bareEntries } from "./export-git.ts";
import { metadataEntries, ownerRecord, suspendedUsers } from "./export-metadata.ts";
import { gistEntries, gistsLeftOut } from "./gists.ts";
import { jsonEntry } from "./json-entries.ts";
import { largeFileEntries } from "./large-files.ts";
import { changeMigration, flagsOf, selectReposOf } from "./queries.ts";
import { lateLists, recordEntries } from "./records/lists.ts";
import { repoExports } from "./records/repo-export.ts";
import type { Migration } from "./tables.ts";
import { type TarEntry, writeTarball } from "./tarball.ts";

declare module "../../kernel/jobs.ts" {
  interface JobPayloads {
    export: { migrationId: number };
  }
}

const keptMilliseconds = 7 * 24 * 3600 * 1000;

async function* archiveEntries(context: GitContext, migration: Migration, repos: Repo[]): AsyncGenerator<TarEntry> {
  const db = context.services.store.read;
  const flags = flagsOf(migration);
  const owner = found(await findAccount(db, migration.owner_id));
  const record = await ownerRecord(db, owner);
  const admins = record.organization?.members.filter(({ role }) => role === "admin").map(({ login }) => login);
  yield jsonEntry(manifestPath, {
    format_version: archiveVersion,
    created_at: migration.created_at,
    flags,
    owner: { login: owner.login, type: admins ? "Organization" : "User", admins: admins ?? [] },
    repositories: repos.map((repo) => ({
      name: repo.name,
      private: repo.private === 1,
      internal: repo.internal === 1,
      private_fork: repo.forked_in_private === 1,
      parent: repos.find(({ id }) => id === repo.parent_id && id < repo.id)?.name ?? null,
      default_branch: repo.default_branch,
    })),
    suspended_users: await suspendedUsers(db, owner.id, repos),
  } satisfies Manifest);
  const sources = repoExports(db, repos, flags);
  if (!flags.exclude_metadata) {
    yield jsonEntry(ownerPath, { ...record, left_out: [...record.left_out, ...(await gistsLeftOut(db, migration))] });
    yield* orgAutomationEntries(db, owner.id);
    for (const source of sources) yield* metadataEntries(source);
    for (const source of sources) yield* recordEntries(source, lateLists);
  }
  if (flags.exclude_git_data) return;
  for (const source of sources) {
    const { repo } = source;
    for await (const { path, content } of bareEntries(context, source)) {
      yield { path: `repositories/${repo.name}.git/${path}`, content };
    }
    yield* largeFileEntries(db, repo);
  }
  if (!flags.exclude_metadata) yield* gistEntries(db, migration);
}

/** Discards what an earlier attempt left. Undefined if the migration is finished or gone. */
async function beginExport(
  { db, now }: WriteContext,
  id: number,
): Promise<{ migration: Migration; fileId: number } | undefined> {
  const unfinished = db.selectFrom("migrations").selectAll().where("state", "in", ["pending", "exporting"]);
  const migration = await unfinished.where("id", "=", id).executeTakeFirst();
  if (!migration) return undefined;
  if (migration.archive_id !== null) await deleteFileAt(db, migration.archive_id, now);
  const fileId = await createFile(db, migration.owner_id);
  await changeMigration(db, id, { state: "exporting", archive_id: fileId }, now);
  return { migration, fileId };
}

/** `repos` are the repositories as they were when they were written. */
async function finishExport(
  { db, now }: WriteContext,
  migration: Migration,
  fileId: number,
  repos: Repo[],
): Promise<void> {
  const remaining = await selectReposOf(db, fullVisibility, migration.id).execute();
  if (remaining.length < migration.repos_count) throw new Error("One of its repositories was deleted.");
  const holds_private = flag([...repos, ...remaining].some((repo) => repo.private));
  const expires_at = timestamp(Date.parse(now) + keptMilliseconds);
  await changeMigration(db, migration.id, { state: "exported", holds_private, expires_at }, now);
  await deleteFileAt(db, fileId, expires_at);
}

async function failExport({ db, now }: WriteContext, migration: Migration, fileId: number): Promise<void> {
  await changeMigration(db, migration.id, { state: "failed", archive_id: null }, now);
  await deleteFileAt(db, fileId, now);
}

export const runExport: JobHandler<"export"> = async ({ migrationId }, services, closing) => {
  const { store, write, clock, logger } = services;
  const attempt = await write((tx) => beginExport(tx, migrationId));
  if (!attempt) return;
  const { migration, fileId } = attempt;
  try {
    const repos = await selectReposOf(store.read, fullVisibility, migrationId).execute();
    const entries = archiveEntries({ services, signal: closing }, migration, repos);
    await writeTarball(entries, new Date(clock.now()), (bytes) => fillFile(store, fileId, bytes), closing);
    await write((tx) => finishExport(tx, migration, fileId, repos));
  } catch (error) {
    // A shutdown does not wait: the job stays queued, and starts over.
    if (closing.aborted) throw error;
    logger.warn("export failed", { migration: migrationId, reason: String(error) });
    await write((tx) => failExport(tx, migration, fileId));
  }
};
