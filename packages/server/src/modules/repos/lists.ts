import type { Db } from "../../kernel/db.ts";
import { containing } from "../../kernel/graphql/keyset.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { compilePages, type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import { type Affiliations, affiliatedWith, publicVisibility, repoRoleOf, type Visibility } from "../access/index.ts";
import { selectViewerFields, withCachedRepos } from "./cached-lists.ts";
import { type Repo, type RepoQuery, selectRepos } from "./lookup.ts";

export interface RepoOrder {
  sort: "created" | "updated" | "pushed" | "full_name" | "stargazers" | "watchers";
  direction?: "asc" | "desc";
}

// Ids grow with time, so they stand for the order of creation and also break every tie.
const sortColumns = {
  created: [],
  updated: ["repos.updated_at"],
  pushed: ["repos.pushed_at"],
  full_name: ["owners.login_key", "repos.name_key"],
  stargazers: ["repos.stargazers_count"],
  watchers: ["repos.subscribers_count"],
} as const;

function ordered(query: RepoQuery, { sort, direction = sort === "full_name" ? "asc" : "desc" }: RepoOrder): RepoQuery {
  let sorted = query;
  for (const column of sortColumns[sort]) sorted = sorted.orderBy(column, direction);
  return sort === "full_name" ? sorted : sorted.orderBy("repos.id", direction);
}

/** Each filter that is given narrows the list. */
export interface RepoFilter extends Partial<Affiliations> {
  ownerId?: number;
  parentId?: number;
  /** Has a role through one of the `Affiliations`. */
  affiliateId?: number;
  isPrivate?: boolean;
  isInternal?: boolean;
  isFork?: boolean;
  viewerHasRole?: boolean;
  updatedAfter?: string;
  updatedBefore?: string;
}

function filtered(db: Db, args: Visibility & RepoFilter): RepoQuery {
  const { owner = false, collaborator = false, member = false } = args;
  // The count of public repositories is then the same query for every viewer.
  let query = selectRepos(db, args.isPrivate === false ? publicVisibility : args);
  if (args.ownerId !== undefined) query = query.where("owners.id", "=", args.ownerId);
  if (args.parentId !== undefined) query = query.where("repos.parent_id", "=", args.parentId);
  if (args.affiliateId !== undefined)
    query = query.where(affiliatedWith(args.affiliateId, { owner, collaborator, member }));
  if (args.isPrivate !== undefined) query = query.where("repos.private", "=", args.isPrivate ? 1 : 0);
  if (args.isInternal !== undefined) query = query.where("repos.internal", "=", args.isInternal ? 1 : 0);
  if (args.isFork !== undefined) query = query.where("repos.parent_id", args.isFork ? "is not" : "is", null);
  if (args.viewerHasRole) query = query.where(repoRoleOf(args), ">", 0);
  if (args.updatedAfter !== undefined) query = query.where("repos.updated_at", ">", args.updatedAfter);
  if (args.updatedBefore !== undefined) query = query.where("repos.updated_at", "<", args.updatedBefore);
  return query;
}

const pageOfViewerFields = compilePages(
  (db: Db, args: Visibility & RepoFilter & RepoOrder) =>
    selectViewerFields(ordered(filtered(db, args), args), args, args.ownerId),
  ["sort", "direction"],
);

export async function listRepos(
  db: Db,
  visibility: Visibility,
  filter: RepoFilter & RepoOrder,
  page: Page,
): Promise<Paged<Repo>> {
  let total = 0;
  const rows = await withCachedRepos(db, visibility, async () => {
    const found = await pageOfViewerFields(db, Object.assign({}, visibility, filter), page);
    total = found.total;
    return found.rows;
  });
  return { rows, total };
}

/** An account's repositories whose name or description holds the text, the last pushed first. */
export function reposOwnedBy(
  db: Db,
  visibility: Visibility,
  ownerId: number,
  text: string,
  page: Page,
): Promise<Paged<Repo>> {
  const all = ordered(filtered(db, { ...visibility, ownerId }), { sort: "pushed" });
  return paginate(text ? all.where(containing(text, "repos.name", "repos.description")) : all, page);
}

const publicViewerFields = compileOnce((db: Db, args: Visibility & { since: number; limit: number }) =>
  selectViewerFields(filtered(db, { ...args, isPrivate: false }), args)
    .where("repos.id", ">", args.since)
    .orderBy("repos.id")
    .limit(args.limit),
);

export const publicReposAfter = (db: Db, visibility: Visibility, since: number, limit: number): Promise<Repo[]> =>
  withCachedRepos(db, visibility, () => publicViewerFields(db, { since, limit, ...visibility }));
