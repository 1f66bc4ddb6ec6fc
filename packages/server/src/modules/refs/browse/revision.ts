import { branchRef, type GitRepo } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { resolveCommit } from "../resolve.ts";

/** A commit as an address names it, and a path in it. */
export interface Revision {
  /** As it stands in an address. */
  ref: string;
  /** Without `refs/heads/` or `refs/tags/`. */
  name: string;
  kind: "branch" | "tag" | "commit";
  sha: string;
  /** Empty for the root. */
  path: string;
}

/** The commit of each of these refs that leads to one, by its whole name. */
export async function findRefsNamed(db: Db, repoId: number, names: string[]): Promise<Map<string, string>> {
  const refs = db.selectFrom("git_refs").select(["name", "sha"]).where("repo_id", "=", repoId);
  const rows = names.length === 0 ? [] : await refs.where("type", "=", "commit").where("name", "in", names).execute();
  return new Map(rows.map(({ name, sha }) => [name, sha]));
}

const maxRefLength = 255;

/** Each way to end a ref at a slash, the shortest first. */
function prefixesOf(text: string): string[] {
  const start = `${text}/`.slice(0, maxRefLength + 1);
  return [...start.matchAll(/\//g)].map(({ index }) => start.slice(0, index));
}

/**
 * Splits `feature/faster/src/spin.ts` into a ref and a path. The longest ref wins, and as in `resolveCommit` a whole
 * SHA wins over a name, and a tag over a branch.
 */
export async function findRevision(db: Db, repo: GitRepo, text: string): Promise<Revision | undefined> {
  const prefixes = prefixesOf(text);
  const [first] = prefixes;
  if (!first) return undefined;
  const pathAfter = (ref: string): string => text.slice(ref.length + 1).replace(/\/$/, "");
  const namesFor = (ref: string): string[] => [ref, `refs/${ref}`, `refs/tags/${ref}`, branchRef(ref)];

  if (!/^[0-9a-f]{40}$/i.test(first)) {
    const tips = await findRefsNamed(db, repo.id, prefixes.flatMap(namesFor));
    for (const ref of prefixes.toReversed()) {
      const whole = namesFor(ref).find((name) => tips.has(name)) ?? "";
      const sha = tips.get(whole);
      if (!sha) continue;
      const [, folder, name = ref] = /^refs\/(heads|tags)\/(.+)$/s.exec(whole) ?? [];
      const kind = folder === "heads" ? "branch" : folder === "tags" ? "tag" : "commit";
      return { ref, name, kind, sha, path: pathAfter(ref) };
    }
  }
  const sha = await resolveCommit(db, repo, first);
  return sha ? { ref: first, name: first, kind: "commit", sha, path: pathAfter(first) } : undefined;
}

/** Undefined if the branch does not exist. Its `ref` is the whole name if a tag would win over the short one. */
export async function findDefaultRevision(db: Db, repo: GitRepo): Promise<Revision | undefined> {
  const isBranch = (found?: Revision): boolean => found?.kind === "branch" && found.name === repo.default_branch;
  for (const ref of [repo.default_branch, branchRef(repo.default_branch)]) {
    const revision = await findRevision(db, repo, ref);
    if (isBranch(revision)) return revision;
  }
  return undefined;
}
