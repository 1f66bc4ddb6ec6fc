import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import type { View } from "../../kernel/http/view.ts";
import { type Repo, repoUrl } from "../repos/index.ts";
import type { CheckSuite } from "./tables.ts";

type Head = Pick<CheckSuite, "head_sha" | "head_branch">;

export type PullsOfHead = (head: Head) => Schemas["CheckPullRequest"][];

const limits = { perHead: 100, perList: 1000 };

/**
 * The open pull requests whose head is each commit, or its branch. As on GitHub, those from forks are left out.
 * It reads the tables itself, as the pulls module comes later.
 */
export async function loadPullsOfHeads(db: Db, repo: Repo, heads: Head[], view: View): Promise<PullsOfHead> {
  if (heads.length === 0) return () => [];
  const valuesOf = (column: keyof Head): string[] => [...new Set(heads.map((head) => head[column] ?? ""))];
  const pulls = await db
    .selectFrom("pulls")
    .innerJoin("issues", "issues.id", "pulls.issue_id")
    .select(["issues.id", "issues.number", "head_ref", "head_sha", "base_ref", "base_sha"])
    .where("pulls.repo_id", "=", repo.id)
    .where("is_open", "=", 1)
    .where("head_repo_id", "=", repo.id)
    .where((eb) => eb("head_sha", "in", valuesOf("head_sha")).or("head_ref", "in", valuesOf("head_branch")))
    .orderBy("issues.number")
    .limit(limits.perList)
    .execute();
  const link = { id: repo.id, url: repoUrl(repo, view), name: repo.name };
  return ({ head_sha, head_branch }) =>
    pulls
      .filter((pull) => pull.head_sha === head_sha || pull.head_ref === head_branch)
      .slice(0, limits.perHead)
      .map((pull) => ({
        id: pull.id,
        number: pull.number,
        url: `${link.url}/pulls/${pull.number}`,
        head: { ref: pull.head_ref, sha: pull.head_sha, repo: link },
        base: { ref: pull.base_ref, sha: pull.base_sha, repo: link },
      }));
}
