import { batches, type Db, type Tables } from "../../kernel/db.ts";
import { found, Invalid } from "../../kernel/errors.ts";
import { firstUnknown } from "../../kernel/named-lists.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import type { Visibility } from "../access/index.ts";
import { type Repo, type RepoQuery, selectRepos } from "./lookup.ts";

type SelectionTableName = { [Name in keyof Tables]: Tables[Name] extends SelectionTable ? Name : never }[keyof Tables];

/** Declare a table with these columns to give a kind of record its selected repositories. */
export interface SelectionTable {
  /** The id of the record that the repository is selected for. */
  selection_id: number;
  repo_id: number;
}

/** The repositories that are selected for one record of an organization, such as a secret. */
export interface Selection {
  table: SelectionTableName;
  id: number;
  orgId: number;
}

/** The organization's repositories that the caller can see. Only these can be listed, selected or unselected. */
const selectable = (db: Db, visibility: Visibility, orgId: number): RepoQuery =>
  selectRepos(db, visibility).where("repos.owner_id", "=", orgId);

export const selectableIds = (db: Db, visibility: Visibility, orgId: number) =>
  selectable(db, visibility, orgId).clearSelect().select("repos.id");

const deleteFrom = (db: Db, { table, id }: Selection) => db.deleteFrom(table).where("selection_id", "=", id);

/** For ids that are known to be selectable. */
export async function extendSelection(db: Db, { table, id }: Selection, repoIds: number[]): Promise<void> {
  for (const batch of batches(repoIds)) {
    await db
      .insertInto(table)
      .values(batch.map((repo_id) => ({ selection_id: id, repo_id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

async function assertSelectable(db: Db, visibility: Visibility, selection: Selection, repoId: number): Promise<void> {
  found(await selectableIds(db, visibility, selection.orgId).where("repos.id", "=", repoId).executeTakeFirst());
}

export function selectedRepos(db: Db, visibility: Visibility, selection: Selection, page: Page): Promise<Paged<Repo>> {
  const selected = db.selectFrom(selection.table).select("repo_id").where("selection_id", "=", selection.id);
  return paginate(
    selectable(db, visibility, selection.orgId).where("repos.id", "in", selected).orderBy("repos.id"),
    page,
  );
}

export async function addToSelection(
  { db }: WriteContext,
  visibility: Visibility,
  selection: Selection,
  repoId: number,
): Promise<void> {
  await assertSelectable(db, visibility, selection, repoId);
  await extendSelection(db, selection, [repoId]);
}

export async function removeFromSelection(
  { db }: WriteContext,
  visibility: Visibility,
  selection: Selection,
  repoId: number,
): Promise<void> {
  await assertSelectable(db, visibility, selection, repoId);
  await deleteFrom(db, selection).where("repo_id", "=", repoId).execute();
}

/** A repository that the caller cannot see stays selected: the caller had no way to name it. */
export async function replaceSelection(
  { db }: WriteContext,
  visibility: Visibility,
  selection: Selection,
  repoIds: (number | string)[],
): Promise<void> {
  const candidates = selectableIds(db, visibility, selection.orgId);
  const ids = repoIds.map(Number);
  const unknown = await firstUnknown(ids, candidates, "repos.id");
  if (unknown !== undefined) {
    const message = `The organization has no repository with the id ${unknown} that this token can see.`;
    throw new Invalid({ field: "selected_repository_ids", code: "invalid", message });
  }
  await deleteFrom(db, selection).where("repo_id", "in", candidates).execute();
  await extendSelection(db, selection, ids);
}

export async function clearSelection(db: Db, selection: Selection): Promise<void> {
  await deleteFrom(db, selection).execute();
}

/** A record, so that a new table of selections does not compile until it is listed. */
const selectionTables: Record<SelectionTableName, true> = {
  actions_enabled_repos: true,
  dependency_bot_repos: true,
  immutable_release_repos: true,
  runner_group_repos: true,
  secret_repos: true,
  self_hosted_runner_repos: true,
  variable_repos: true,
};

export async function leaveSelections(db: Db, repoId: number): Promise<void> {
  for (const table of Object.keys(selectionTables) as SelectionTableName[])
    await db.deleteFrom(table).where("repo_id", "=", repoId).execute();
}
