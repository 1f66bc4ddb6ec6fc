import { type Page, type Paged, paginate } from "../../platform/paging.ts";
import type { Sight } from "../access/sight.ts";
import { batches, type Db, type Tables } from "../db.ts";
import { found, Invalid } from "../errors.ts";
import { type Repo, type RepoQuery, selectRepos } from "./lookup.ts";

/** Declare a table with these columns to give a kind of record its selected repositories. */
export interface SelectionTable {
  /** The id of the record that the repository is selected for. */
  selection_id: number;
  repo_id: number;
}

type SelectionTableName = { [Name in keyof Tables]: Tables[Name] extends SelectionTable ? Name : never }[keyof Tables];

/** The repositories that are selected for one record of an organization, such as a secret. */
export interface Selection {
  table: SelectionTableName;
  id: number;
  orgId: number;
}

/** A caller reads and changes a selection only as far as these repositories go. */
const selectable = (db: Db, sight: Sight, { orgId }: Selection): RepoQuery =>
  selectRepos(db, sight).where("repos.owner_id", "=", orgId);

const selectableIds = (db: Db, sight: Sight, selection: Selection) =>
  selectable(db, sight, selection).clearSelect().select("repos.id");

const deleteFrom = (db: Db, { table, id }: Selection) => db.deleteFrom(table).where("selection_id", "=", id);

async function insert(db: Db, { table, id }: Selection, repoIds: number[]): Promise<void> {
  await db
    .insertInto(table)
    .values(repoIds.map((repo_id) => ({ selection_id: id, repo_id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function assertSelectable(db: Db, sight: Sight, selection: Selection, repoId: number): Promise<void> {
  found(await selectableIds(db, sight, selection).where("repos.id", "=", repoId).executeTakeFirst());
}

export function selectedRepos(db: Db, sight: Sight, selection: Selection, page: Page): Promise<Paged<Repo>> {
  const selected = db.selectFrom(selection.table).select("repo_id").where("selection_id", "=", selection.id);
  return paginate(selectable(db, sight, selection).where("repos.id", "in", selected).orderBy("repos.id"), page);
}

export async function addToSelection(db: Db, sight: Sight, selection: Selection, repoId: number): Promise<void> {
  await assertSelectable(db, sight, selection, repoId);
  await insert(db, selection, [repoId]);
}

export async function removeFromSelection(db: Db, sight: Sight, selection: Selection, repoId: number): Promise<void> {
  await assertSelectable(db, sight, selection, repoId);
  await deleteFrom(db, selection).where("repo_id", "=", repoId).execute();
}

/** A repository that the caller cannot see stays selected: the caller had no way to name it. */
export async function replaceSelection(
  db: Db,
  sight: Sight,
  selection: Selection,
  repoIds: (number | string)[],
): Promise<void> {
  const candidates = selectableIds(db, sight, selection);
  await deleteFrom(db, selection).where("repo_id", "in", candidates).execute();
  for (const batch of batches([...new Set(repoIds.map(Number))])) {
    const known = new Set((await candidates.where("repos.id", "in", batch).execute()).map(({ id }) => id));
    const unknown = batch.find((id) => !known.has(id));
    if (unknown !== undefined) {
      const message = `The organization has no repository with the id ${unknown} that this token can see.`;
      throw new Invalid({ field: "selected_repository_ids", code: "invalid", message });
    }
    await insert(db, selection, batch);
  }
}

export async function clearSelection(db: Db, selection: Selection): Promise<void> {
  await deleteFrom(db, selection).execute();
}
