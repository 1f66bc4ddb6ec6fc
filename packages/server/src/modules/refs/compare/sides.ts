import { type Db, nameKey } from "../../../kernel/db.ts";
import { found, NotFound } from "../../../kernel/errors.ts";
import type { Visibility } from "../../access/index.ts";
import { inNetwork, networkRootOf, type Repo, selectRepos } from "../../repos/index.ts";
import { resolveCommit } from "../resolve.ts";

/** One side of a comparison: a commit, and the repository in which the caller found it. */
export interface Side {
  repo: Repo;
  sha: string;
  /** As the caller wrote it. */
  label: string;
}

/** An owner may have several in one network. Without a name, it is `repo` itself, its namesake or the oldest. */
export async function findInNetwork(
  db: Db,
  visibility: Visibility,
  repo: Repo,
  owner: string,
  name: string | undefined,
): Promise<Repo | undefined> {
  return selectRepos(db, visibility)
    .where(inNetwork(networkRootOf(repo)))
    .where("owners.login_key", "=", nameKey(owner))
    .$if(name !== undefined, (query) => query.where("repos.name_key", "=", nameKey(name ?? "")))
    .orderBy((eb) => eb("repos.name_key", "=", repo.name_key), "desc")
    .orderBy("repos.id")
    .limit(1)
    .executeTakeFirst();
}

/** Reads `REF`, `OWNER:REF` or `OWNER:REPO:REF`. A ref, or an id too, is looked for only in the repository it names. */
export async function findSide(db: Db, visibility: Visibility, start: Repo, label: string): Promise<Side> {
  const [, owner, name, ref] = /^(?:([^:/]+)(?:[:/]([^:]+))?:)?([^:]+)$/.exec(label) ?? [];
  if (!ref) throw new NotFound();
  const repo = owner ? found(await findInNetwork(db, visibility, start, owner, name)) : start;
  return { repo, sha: found((await resolveCommit(db, repo, ref)) || undefined), label };
}
