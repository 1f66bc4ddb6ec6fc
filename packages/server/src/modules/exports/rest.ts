import { found } from "../../kernel/errors.ts";
import { redirectTo, signedUrl } from "../../kernel/http/downloads.ts";
import { type Context, type Handler, pageReply, type Reply } from "../../kernel/http/handler.ts";
import { paginate } from "../../platform/db/paging.ts";
import type { Account } from "../accounts/index.ts";
import { presentRepo } from "../repos/index.ts";
import { archives, assertMayDownload } from "./download.ts";
import { deleteArchive, startExport, unlockRepo } from "./migrations.ts";
import { migrationUrl, presentMigration, type ShownMigration } from "./presenters.ts";
import { getMigration, listMigrations, reposByMigration, selectReposOf } from "./queries.ts";
import type { Migration } from "./tables.ts";

// Users and organizations have the same operations. Each is written once, with the types of the user's route.

async function present(
  { db, viewer, view, now }: Pick<Context<"getUserMigration">, "db" | "viewer" | "view" | "now">,
  owner: Account,
  migrations: Migration[],
  exclude: "repositories"[] = [],
): Promise<ShownMigration[]> {
  const repos = await reposByMigration(db, viewer.visibility, exclude.includes("repositories") ? [] : migrations);
  return migrations.map((migration) =>
    presentMigration(migration, { owner, repos: repos.get(migration.id), exclude, now }, view),
  );
}

async function list(context: Context<"listUserMigrations">, owner: Account): Promise<Reply<"listUserMigrations">> {
  const { rows, total } = await listMigrations(context.db, owner.id, context.page);
  return { status: 200, body: await present(context, owner, rows, context.query.exclude), total };
}

async function start(context: Context<"startUserMigration">, owner: Account): Promise<Reply<"startUserMigration">> {
  const migration = await startExport(context.tx, context.viewer, context.services.settings, owner, context.body);
  const [body] = await present(context, owner, [migration], context.body.exclude);
  return { status: 201, body: found(body), headers: { Location: migrationUrl(migration, owner, context.view) } };
}

async function get(context: Context<"getUserMigration">, owner: Account): Promise<Reply<"getUserMigration">> {
  const migration = await getMigration(context.db, owner.id, context.params.migration_id);
  const [body] = await present(context, owner, [migration], context.query.exclude);
  return { status: 200, body: found(body) };
}

async function download(
  { db, params, viewer, view, services, now }: Context<"downloadUserMigrationArchive">,
  owner: Account,
): Promise<Reply<"downloadUserMigrationArchive">> {
  const migration = await getMigration(db, owner.id, params.migration_id);
  await assertMayDownload(db, viewer, migration, now);
  const url = signedUrl({ services, view, now }, archives, migration.guid);
  return { ...redirectTo(url), body: url };
}

async function remove(
  { tx, db, params }: Context<"deleteUserMigrationArchive">,
  owner: Account,
): Promise<Reply<"deleteUserMigrationArchive">> {
  await deleteArchive(tx, await getMigration(db, owner.id, params.migration_id));
  return { status: 204 };
}

async function listRepos(
  { db, params, viewer, view, page }: Context<"listUserMigrationRepos">,
  owner: Account,
): Promise<Reply<"listUserMigrationRepos">> {
  const { id } = await getMigration(db, owner.id, params.migration_id);
  return pageReply(await paginate(selectReposOf(db, viewer.visibility, id), page), view, presentRepo);
}

async function unlock(
  { tx, db, params, viewer }: Context<"unlockUserMigrationRepo">,
  owner: Account,
): Promise<Reply<"unlockUserMigrationRepo">> {
  await unlockRepo(tx, viewer.visibility, await getMigration(db, owner.id, params.migration_id), params.repo_name);
  return { status: 204 };
}

export const listOrgMigrations: Handler<"listOrgMigrations"> = (context) => list(context, context.org);
export const startOrgMigration: Handler<"startOrgMigration"> = (context) => start(context, context.org);
export const getOrgMigration: Handler<"getOrgMigration"> = (context) => get(context, context.org);
export const downloadOrgMigrationArchive: Handler<"downloadOrgMigrationArchive"> = (context) =>
  download(context, context.org);
export const deleteOrgMigrationArchive: Handler<"deleteOrgMigrationArchive"> = (context) =>
  remove(context, context.org);
export const listOrgMigrationRepos: Handler<"listOrgMigrationRepos"> = (context) => listRepos(context, context.org);
export const unlockOrgMigrationRepo: Handler<"unlockOrgMigrationRepo"> = (context) => unlock(context, context.org);

export const listUserMigrations: Handler<"listUserMigrations"> = (context) => list(context, context.actor);
export const startUserMigration: Handler<"startUserMigration"> = (context) => start(context, context.actor);
export const getUserMigration: Handler<"getUserMigration"> = (context) => get(context, context.actor);
export const downloadUserMigrationArchive: Handler<"downloadUserMigrationArchive"> = (context) =>
  download(context, context.actor);
export const deleteUserMigrationArchive: Handler<"deleteUserMigrationArchive"> = (context) =>
  remove(context, context.actor);
export const listUserMigrationRepos: Handler<"listUserMigrationRepos"> = (context) => listRepos(context, context.actor);
export const unlockUserMigrationRepo: Handler<"unlockUserMigrationRepo"> = (context) => unlock(context, context.actor);
