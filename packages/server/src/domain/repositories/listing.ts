import type { SelectQueryBuilder } from "kysely";
import { compileOnce } from "../../platform/compiled-query.ts";
import { withKeptRows } from "../../platform/kept-rows.ts";
import { repoRoleOf, type Sight } from "../access/sight.ts";
import { managesSecurityOf } from "../code-security/managers.ts";
import type { Db, Tables } from "../db.ts";
import { type Repo, type RepoQuery, selectRepos, type standingColumns } from "./lookup.ts";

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

const loadFew = compileOnce((db: Db, args: Sight & Record<"a" | "b" | "c" | "d", number>) =>
  selectRepos(db, args).where("repos.id", "in", [args.a, args.b, args.c, args.d]),
);

/** Mostly only the few that were written lately are missing. */
function load(db: Db, sight: Sight, ids: number[]): Promise<Repo[]> {
  const [a = 0, b = a, c = a, d = a] = ids;
  return ids.length <= 4
    ? loadFew(db, { a, b, c, d, ...sight })
    : selectRepos(db, sight).where("repos.id", "in", ids).execute();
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
