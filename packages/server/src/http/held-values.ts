// The parts of a route that secrets and variables have in common.
import type { Db } from "../domain/db.ts";
import { findEnvironment } from "../domain/environments.ts";
import { found } from "../domain/errors.ts";
import type { Visibility } from "../domain/held-values/kind.ts";
import { environmentHolder, type Holder, orgHolder, repoHolder } from "../domain/holders.ts";
import type { Org } from "../domain/organizations.ts";
import type { Repo } from "../domain/repositories/lookup.ts";
import {
  addToSelection,
  removeFromSelection,
  replaceSelection,
  type Selection,
  selectedRepos,
} from "../domain/repositories/selection.ts";
import type { CommonContext, Context, Reply } from "./handler.ts";
import { presentRepo } from "./presenters/repositories.ts";

/** Finds what a request's path names. */
export type Locate<Path, Found> = (context: Path) => Found | Promise<Found>;

export interface EnvironmentPath {
  db: Db;
  repo: Repo;
  params: { environment_name: string };
}

export const atOrg: Locate<{ org: Org }, Holder> = ({ org }) => orgHolder(org);
export const atRepo: Locate<{ repo: Repo }, Holder> = ({ repo }) => repoHolder(repo);
export const atEnvironment: Locate<EnvironmentPath, Holder> = async ({ db, repo, params }) =>
  environmentHolder(found(await findEnvironment(db, repo, params.environment_name)));

export function presentVisibility(
  { id, visibility }: { id: number; visibility: Visibility | null },
  selectionUrl: string,
): { visibility: Visibility; selected_repositories_url?: string } {
  if (visibility === null) throw new Error(`The value ${id} is not an organization's.`);
  return { visibility, ...(visibility === "selected" && { selected_repositories_url: selectionUrl }) };
}

// The operations on a workflow secret's selection stand for those on any other, once the path is swapped.
type Like = "listOrgSecretRepos" | "setOrgSecretRepos" | "addOrgSecretRepo";
type HandlerLike<Id extends Like, Path> = (context: Path & Omit<Context<Id>, "params">) => Promise<Reply<Id>>;

export function listSelected<Path>(locate: Locate<Path, Selection>): HandlerLike<"listOrgSecretRepos", Path> {
  return async (context) => {
    const { db, viewer, page, view } = context;
    const { rows, total } = await selectedRepos(db, viewer.sight, await locate(context), page);
    const repositories = rows.map((repo) => presentRepo(repo, view));
    return { status: 200, body: { total_count: total, repositories }, total };
  };
}

export function setSelected<Path>(locate: Locate<Path, Selection>): HandlerLike<"setOrgSecretRepos", Path> {
  return async (context) => {
    const { db, viewer, body } = context;
    await replaceSelection(db, viewer.sight, await locate(context), body.selected_repository_ids);
    return { status: 204 };
  };
}

interface NamesRepo extends CommonContext {
  params: { repository_id: number };
}

function changeOne(change: typeof addToSelection) {
  return <Path>(locate: Locate<Path, Selection>): HandlerLike<"addOrgSecretRepo", Path & NamesRepo> =>
    async (context) => {
      await change(context.db, context.viewer.sight, await locate(context), context.params.repository_id);
      return { status: 204 };
    };
}

export const addSelected = changeOne(addToSelection);
export const removeSelected = changeOne(removeFromSelection);
