import { peelToCommit } from "../../../git/peel.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { fullVisibility } from "../../access/index.ts";
import { findRepo, type Repo, visibilityOf } from "../../repos/index.ts";
import { commitId } from "./allowed-actions.ts";
import { repoPolicyLevel } from "./levels.ts";

/**
 * Whether a run in `user` may use the actions and workflows that `source` holds. A run's logs show them to all who can
 * read it, so a repository never uses those of one that is less visible than itself.
 */
export async function mayShareActions(db: Db, user: Repo, source: Repo): Promise<boolean> {
  if (user.id === source.id || !source.private) return true;
  if (!user.private || user.owner_id !== source.owner_id) return false;
  if (visibilityOf(user) === "internal" && visibilityOf(source) === "private") return false;
  // After a transfer, the stored level may be that of the other kind of owner.
  const { access_level } = (await repoPolicyLevel(db, source)).settings;
  return access_level === (source.owner_type === "Organization" ? "organization" : "user");
}

/** Undefined alike for a repository that is absent and one that is not shared. As on GitHub, no rename is followed. */
export async function findSharedRepo(db: Db, user: Repo, owner: string, name: string): Promise<Repo | undefined> {
  const source = await findRepo(db, fullVisibility, owner, name);
  return source && (await mayShareActions(db, user, source)) ? source : undefined;
}

/**
 * What follows the `@` of a `uses`. A commit's id wins over a ref that imitates it, and a tag over a branch. It cannot be
 * a short SHA or `refs/pull/…`: anyone who can open a pull request could decide what those name.
 */
export async function resolveVersion(
  db: Db,
  repoId: number,
  name: string,
): Promise<{ ref: string; sha: string } | undefined> {
  if (commitId.test(name)) {
    const sha = await peelToCommit(db, repoId, name.toLowerCase());
    return sha ? { ref: name.toLowerCase(), sha } : undefined;
  }
  for (const ref of /^refs\/(heads|tags)\//.test(name) ? [name] : [`refs/tags/${name}`, branchRef(name)]) {
    const target = await readRef(db, repoId, ref);
    const sha = target && (await peelToCommit(db, repoId, target));
    if (sha) return { ref, sha };
  }
  return undefined;
}
