import type { Schemas } from "@forgeline/contract";
import { assertNotReserved } from "../../git/ref-names.ts";
import { branchRef, readRef } from "../../git/refs.ts";
import { flag } from "../../kernel/db.ts";
import { Forbidden, found, Invalid } from "../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../kernel/write.ts";
import { archivedRefusal, repoRole, type Viewer } from "../access/index.ts";
import { findRepoById, type Repo } from "./lookup.ts";
import { pickOptions } from "./options.ts";
import { renameRepo } from "./rename.ts";
import { securityChanges } from "./security/changes.ts";
import { assertSignoffKept } from "./signoff.ts";
import { changeRepo, type RepoChanges, visibilityAsked } from "./store.ts";
import { type RepoVisibility, visibilityOf } from "./tables.ts";
import { changeVisibility } from "./visibility.ts";

async function switchDefaultBranch(tx: WriteContext, repo: Repo, branch: string): Promise<void> {
  assertNotReserved(branchRef(branch), "default_branch");
  const sha = await readRef(tx.db, repo.id, branchRef(branch));
  if (!sha)
    throw new Invalid({ field: "default_branch", code: "invalid", message: `The branch ${branch} was not found.` });
  await tx.emit({ type: "repo.default_branch_moved", repo, sha, initialFill: false });
}

/** An internal repository reads as `private: true`, so sending that back leaves it internal. */
function visibilityAfter(repo: Repo, changes: Schemas["RepositoryChanges"]): RepoVisibility {
  const keepsIt = changes.private === undefined || flag(changes.private) === repo.private;
  return changes.visibility ?? (keepsIt ? visibilityOf(repo) : visibilityAsked(changes));
}

export async function editRepo(
  tx: WriteContext<Actor>,
  viewer: Viewer,
  repo: Repo,
  changes: Schemas["RepositoryChanges"],
): Promise<Repo> {
  const { db, now } = tx;
  const { name, description, homepage, default_branch, archived, security_and_analysis } = changes;
  // `x-access` also lets in a security manager, for this one field.
  if (repo.role < repoRole.admin && Object.keys(changes).join() !== "security_and_analysis")
    throw new Forbidden("Must have admin rights to Repository.");
  const staysArchived = repo.archived === 1 && archived !== false;
  if (staysArchived && Object.keys(changes).some((field) => field !== "archived")) throw archivedRefusal();

  await assertSignoffKept(db, repo.owner_id, changes);

  const visibility = visibilityAfter(repo, changes);
  const switchesVisibility = visibility !== visibilityOf(repo);
  const switchesBranch = default_branch !== undefined && default_branch !== repo.default_branch;
  if (switchesVisibility) await changeVisibility(tx, viewer, repo, visibility);
  if (name !== undefined && name !== repo.name) await tx.emit({ type: "repo.renaming", repo, by: tx.actor });
  if (name !== undefined) await renameRepo(db, repo, name, now);
  if (switchesBranch) await switchDefaultBranch(tx, repo, default_branch);

  const columns: RepoChanges = { options: JSON.stringify({ ...JSON.parse(repo.options), ...pickOptions(changes) }) };
  if (description !== undefined) columns.description = description || null;
  if (homepage !== undefined) columns.homepage = homepage || null;
  if (archived !== undefined) columns.archived = flag(archived);
  if (archived !== undefined && !staysArchived) columns.archived_at = archived ? now : null;
  if (switchesBranch) columns.default_branch = default_branch;
  if (security_and_analysis) Object.assign(columns, await securityChanges(db, repo, security_and_analysis));
  await changeRepo(db, repo.id, columns, now);

  const onlyThoseColumns = !switchesVisibility && !switchesBranch && name === undefined && !security_and_analysis;
  const changed = onlyThoseColumns
    ? Object.assign({ ...repo }, columns, { updated_at: now })
    : found(await findRepoById(db, viewer.visibility, repo.id));
  await tx.emit({ type: "repo.edited", before: repo, after: changed });
  return changed;
}
