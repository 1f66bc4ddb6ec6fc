import type { Db } from "../../../kernel/db.ts";
import { fullVisibility } from "../../access/index.ts";
import { findRepoById, type Repo } from "../../repos/index.ts";
import type { Run } from "../runs/tables.ts";
import { mayShareActions } from "./sharing.ts";

/** The repository that holds a required workflow. Once it has another owner, it no longer decides what is merged here. */
export async function findRequiredSource(db: Db, repo: Repo, id: number): Promise<Repo | undefined> {
  const holder = await findRepoById(db, fullVisibility, id);
  return holder?.owner_id === repo.owner_id && (await mayShareActions(db, repo, holder)) ? holder : undefined;
}

/** The same for what is absent and what is not shared, so that it tells nothing of a private repository. */
export const requiredNotFound = (path: string): string =>
  `${path}: The required workflow does not exist where its ruleset says, or is not shared with this repository.`;

/** A run keeps its file, but no attempt or job starts once that is no longer shared. */
export async function whySourceIsGone(
  db: Db,
  repo: Repo,
  { path, requirement, required_source }: Run,
): Promise<string | undefined> {
  if (
    requirement === null ||
    required_source === null ||
    (await findRequiredSource(db, repo, JSON.parse(required_source).repoId))
  )
    return undefined;
  return requiredNotFound(path);
}
