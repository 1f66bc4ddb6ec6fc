import type { SelectQueryBuilder } from "kysely";
import type { Db, Tables } from "../../kernel/db.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import type { Gist, Revision } from "./tables.ts";

export type GistQuery = SelectQueryBuilder<Tables, "gists", Gist>;

/** With the secret ones. */
export const selectGists = (db: Db): GistQuery =>
  db.selectFrom("gists").selectAll("gists").where(isLiveAccount("gists.owner_id"));

/** The public ones, and the secret ones of `userId`. */
export function listedTo(db: Db, userId: number | undefined): GistQuery {
  if (userId === undefined) return selectGists(db).where("is_public", "=", 1);
  return selectGists(db).where((eb) => eb("is_public", "=", 1).or("owner_id", "=", userId));
}

export const findGist = (db: Db, name: string): Promise<Gist | undefined> =>
  selectGists(db).where("name", "=", name).executeTakeFirst();

/** Also by a deleted gist, until that is purged. */
export const isGistNameTaken = async (db: Db, name: string): Promise<boolean> =>
  (await db.selectFrom("gists").select("id").where("name", "=", name).executeTakeFirst()) !== undefined;

/** Newest first. */
export const selectRevisions = (db: Db, gistId: number): SelectQueryBuilder<Tables, "gist_revisions", Revision> =>
  db.selectFrom("gist_revisions").selectAll().where("gist_id", "=", gistId).orderBy("position", "desc");

export const findRevision = (db: Db, gistId: number, sha: string): Promise<Revision | undefined> =>
  selectRevisions(db, gistId).clearOrderBy().where("sha", "=", sha).executeTakeFirst();
