import type { SelectQueryBuilder } from "kysely";
import { withKeptRows } from "../../platform/kept-rows.ts";
import { repoRoleOf, type Sight } from "../access/sight.ts";
import { managesSecurityOf } from "../code-security/managers.ts";
import type { Db, Tables } from "../db.ts";
import { findRepoById, type Repo, type RepoQuery, selectRepos, type standingColumns } from "./lookup.ts";

/** What a list asks the database for. The rest is the same for every viewer, and comes from the rows that are kept. */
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
    .select([repoRoleOf(sight, ownerId).as("role"), managesSecurityOf(sight, ownerId).as("viewer_manages_security")]);

async function load(db: Db, sight: Sight, ids: number[]): Promise<Repo[]> {
  if (ids.length > 1) return selectRepos(db, sight).where("repos.id", "in", ids).execute();
  const repo = ids[0] === undefined ? undefined : await findRepoById(db, sight, ids[0]);
  return repo ? [repo] : [];
}

function adapt(row: Repo, standing: Standing): Repo | undefined {
  const { role, viewer_manages_security } = standing;
  // Another replica may have published it a moment ago, with other text than it had in private.
  if (row.private !== standing.private) return undefined;
  const isSame = row.role === role && row.viewer_manages_security === viewer_manages_security;
  return isSame ? row : { ...row, role, viewer_manages_security };
}

const kind = { table: "repos", joined: "accounts" };

export const wholeRepos = (db: Db, sight: Sight, find: () => Promise<Standing[]>): Promise<Repo[]> =>
  withKeptRows(db, { kind, find, adapt, load: (ids) => load(db, sight, ids) });
