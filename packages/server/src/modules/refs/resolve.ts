import { submoduleMode, treeMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { commitWithPrefix } from "../../git/objects.ts";
import { peel, peelToCommit } from "../../git/peel.ts";
import { branchRef, findRef, type GitRepo, idInRef, readRef } from "../../git/refs.ts";
import { findEntry, type PathEntry, treeReader } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";

const commitWithId = async (db: Db, repoId: number, prefix: string): Promise<string | undefined> =>
  /^[0-9a-f]{4,40}$/i.test(prefix) ? commitWithPrefix(db, repoId, prefix.toLowerCase()) : undefined;

const namesFor = (repo: GitRepo, ref: string): string[] =>
  ref === "HEAD" ? [branchRef(repo.default_branch)] : [ref, `refs/${ref}`, `refs/tags/${ref}`, branchRef(ref)];

/** As in git, a whole SHA wins over a name, and a tag over a branch. */
async function commitNamed(db: Db, repo: GitRepo, ref: string): Promise<string | undefined> {
  if (/^[0-9a-f]{40}$/i.test(ref)) return peelToCommit(db, repo.id, ref.toLowerCase());
  for (const name of namesFor(repo, ref)) {
    const sha = await readRef(db, repo.id, name);
    if (sha) return sha;
  }
  return commitWithId(db, repo.id, ref);
}

/** The whole name of the branch or tag that `resolveCommit` takes `ref` for, if it takes it for one. */
export async function branchOrTagNamed(db: Db, repo: GitRepo, ref: string): Promise<string | undefined> {
  if (/^[0-9a-f]{40}$/i.test(ref)) return undefined;
  for (const name of namesFor(repo, ref))
    if (await readRef(db, repo.id, name)) return /^refs\/(heads|tags)\//.test(name) ? name : undefined;
  return undefined;
}

const maxAncestrySteps = 1000;

/**
 * The commit that a caller means by a SHA (whole or shortened), a branch, a tag, `heads/…`, `tags/…`, `refs/…` or
 * `HEAD`. As in git, `~2` after it is the grandparent, and `^2` the second parent.
 */
export async function resolveCommit(db: Db, repo: GitRepo, ref: string): Promise<string | undefined> {
  const [, name, ancestry = ""] = /^([^~^]+)([~^][~^\d]*)?$/.exec(ref) ?? [];
  let sha = name && (await commitNamed(db, repo, name));
  let steps = 0;
  for (const [, operator, digits] of ancestry.matchAll(/([~^])(\d*)/g)) {
    const number = Number(digits || 1);
    const [generations, parent] = operator === "~" ? [number, 0] : [Math.min(number, 1), number - 1];
    steps += generations;
    if (steps > maxAncestrySteps) return undefined;
    for (let left = generations; sha && left > 0; left--) sha = (await readCommit(db, repo.id, sha)).parents[parent];
  }
  return sha;
}

/** As `resolveCommit`, for an operation that answers 422 to an unknown commit. */
export async function requireCommit(db: Db, repo: GitRepo, ref: string): Promise<string> {
  const sha = await resolveCommit(db, repo, ref);
  if (sha) return sha;
  const message = `No commit found for SHA: ${ref}`;
  throw new Invalid({ resource: "Commit", field: "sha", code: "invalid", message }, message);
}

/** By its id, a commit that has it, or a tag on it. */
async function treeNamed(db: Db, repo: GitRepo, name: string): Promise<string | undefined> {
  const object = await peel(db, repo.id, name.toLowerCase());
  if (object?.type === "tree") return object.sha;
  const commit = object?.type === "commit" ? object.sha : await resolveCommit(db, repo, name);
  if (commit) return (await readCommit(db, repo.id, commit)).tree;
  for (const ref of namesFor(repo, name)) {
    const target = await findRef(db, repo.id, ref);
    if (target?.type === "tree") return target.sha;
  }
  return undefined;
}

/** As in git, `main:src` is a path in what `main` names. */
async function entryNamed(db: Db, repo: GitRepo, text: string): Promise<PathEntry | undefined> {
  const [, name = "", path = ""] = /^([^:]*):?(.*)$/s.exec(text) ?? [];
  const root = await treeNamed(db, repo, name);
  return root ? findEntry(treeReader(db, repo.id), root, path.replace(/\/$/, "")) : undefined;
}

export async function resolveTree(db: Db, repo: GitRepo, text: string): Promise<string | undefined> {
  const entry = await entryNamed(db, repo, text);
  return entry?.mode === treeMode ? entry.sha : undefined;
}

/** The object of any type that `git rev-parse` would give. A whole id is given back, whether or not it exists. */
export async function resolveObject(
  db: Db,
  repo: GitRepo,
  text: string,
): Promise<{ sha: string; path?: string } | undefined> {
  if (text.includes(":")) {
    const entry = await entryNamed(db, repo, text);
    return entry?.mode === submoduleMode ? undefined : entry;
  }
  const [, name = text, type] = /^(.*)\^\{(commit|tree|)\}$/s.exec(text) ?? [];
  const id = type === "tree" ? await treeNamed(db, repo, name) : await objectNamed(db, repo, name);
  const peeled = id && type !== undefined ? await peel(db, repo.id, id) : undefined;
  const sha = type === undefined ? id : type === "" || type === peeled?.type ? peeled?.sha : undefined;
  return sha ? { sha } : undefined;
}

/** Unlike `resolveCommit`, it stops at an annotated tag. */
async function objectNamed(db: Db, repo: GitRepo, name: string): Promise<string | undefined> {
  if (/^[0-9a-f]{40}$/i.test(name)) return name.toLowerCase();
  for (const ref of namesFor(repo, name)) {
    const target = await findRef(db, repo.id, ref);
    if (target) return idInRef(target);
  }
  return resolveCommit(db, repo, name);
}
