import type { SelectQueryBuilder } from "kysely";
import { recallOf } from "../../platform/recall.ts";
import { repoRoleOf, type Sight } from "../access/sight.ts";
import { managesSecurityOf } from "../code-security/managers.ts";
import type { Db, Tables } from "../db.ts";
import { findRepoById, type Repo, type RepoQuery, selectRepos, type standingColumns } from "./lookup.ts";

// Bringing 30 whole rows out of the database costs several times more than finding them. So a list asks only for what
// depends on the viewer, and takes the rest from the rows that are kept.

export type Standing = Pick<Repo, "id" | "private" | (typeof standingColumns)[number]>;

/** `ownerId` is for a query that keeps to one owner. */
export const standingsIn = (
  query: RepoQuery,
  sight: Sight,
  ownerId?: number,
): SelectQueryBuilder<Tables, "repos", Standing> =>
  query
    .clearSelect()
    .select(["repos.id", "repos.private"])
    .select([repoRoleOf(sight, ownerId).as("role"), managesSecurityOf(sight).as("viewer_manages_security")]);

async function load(db: Db, sight: Sight, ids: number[]): Promise<Repo[]> {
  if (ids.length > 1) return selectRepos(db, sight).where("repos.id", "in", ids).execute();
  const repo = ids[0] === undefined ? undefined : await findRepoById(db, sight, ids[0]);
  return repo ? [repo] : [];
}

/** The whole rows of a page. One that the viewer has lost sight of in the meantime is left out. */
export async function wholeRepos<Found extends { rows: Standing[] }>(
  db: Db,
  sight: Sight,
  find: () => Promise<Found>,
): Promise<Omit<Found, "rows"> & { rows: Repo[] }> {
  const kept = recallOf(db)?.rowsOf<Repo>("repos", "accounts");
  const found = await find();
  const missing: number[] = [];
  const known = found.rows.map((standing) => {
    const row = kept?.get(standing.id);
    if (row?.private !== standing.private) return void missing.push(standing.id);
    const fits = row.role === standing.role && row.viewer_manages_security === standing.viewer_manages_security;
    return fits ? row : { ...row, role: standing.role, viewer_manages_security: standing.viewer_manages_security };
  });
  const loaded = new Map((await load(db, sight, missing)).map((row) => [row.id, row]));
  for (const row of loaded.values()) kept?.keep(row);
  const rows = found.rows.map(({ id }, index) => known[index] ?? loaded.get(id)).filter((row) => row !== undefined);
  return { ...found, rows };
}
