import { branchRef, readRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { Invalid, missing } from "../../kernel/errors.ts";
import { holdsLevel, repoRole, type Viewer } from "../access/index.ts";
import { findInNetwork } from "../refs/index.ts";
import type { Repo } from "../repos/index.ts";
import { refused } from "./guards.ts";

export interface Branch {
  repo: Repo;
  name: string;
  sha: string;
}

export const shortName = (ref: string): string => ref.replace(/^refs\/heads\//, "");

export async function findBranch(db: Db, repo: Repo, ref: string, field: "base" | "head"): Promise<Branch> {
  const name = shortName(ref);
  const sha = await readRef(db, repo.id, branchRef(name));
  if (!sha) throw missing(field, `branch "${name}" in ${repo.owner_login}/${repo.name}`);
  return { repo, name, sha };
}

/** Opening a pull request shows the branch to all who read the base. Of a private repository, only a writer may do that. */
function assertMayShow({ permissions }: Viewer, fork: Repo): void {
  if (!fork.private) return;
  if (fork.role < repoRole.write) throw refused("Must have push access to a private head repository.", "head");
  if (permissions && !holdsLevel(permissions, "contents", "read")) throw refused("not all refs are readable", "head");
}

/** Reads `BRANCH`, `OWNER:BRANCH` or `OWNER:REPO:BRANCH`, and a `head_repo` of `REPO` or `OWNER/REPO`. */
export async function findHead(
  db: Db,
  viewer: Viewer,
  base: Repo,
  { head, head_repo }: { head: string; head_repo?: string | undefined },
): Promise<Branch> {
  const [, ownerInHead, nameInHead, ref] = /^(?:([^:]+):(?:([^:]+):)?)?([^:]+)$/.exec(head) ?? [];
  if (!ref) throw new Invalid({ field: "head", code: "invalid", message: "A head is BRANCH or OWNER:BRANCH." });
  const [, ownerInRepo, nameInRepo] = /^(?:([^/]+)\/)?(.+)$/s.exec(head_repo ?? "") ?? [];
  const [owner, name] = [ownerInRepo ?? ownerInHead, nameInRepo ?? nameInHead];
  if (!owner && !name) return findBranch(db, base, ref, "head");
  const repo = await findInNetwork(db, viewer.visibility, base, owner ?? base.owner_login, name);
  if (!repo || repo.suspended) throw missing(head_repo ? "head_repo" : "head", "such repository in this fork network");
  if (repo.id !== base.id) assertMayShow(viewer, repo);
  return findBranch(db, repo, ref, "head");
}
