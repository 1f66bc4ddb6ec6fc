import type { Schemas } from "@forgeline/contract";
import type { CommonContext } from "../../kernel/http/handler.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import { presentRepo, type Repo, selectRepos } from "../repos/index.ts";
import { loadFullIssueDetails } from "./details.ts";
import { presentIssue } from "./presenters.ts";
import type { Issue } from "./tables.ts";

export const issueBody = async (
  { db, viewer, repo, view }: Pick<CommonContext, "db" | "viewer" | "view"> & { repo: Repo },
  issue: Issue,
): Promise<Renderable<Schemas["Issue"]>> =>
  presentIssue(issue, repo, await loadFullIssueDetails(db, viewer, [issue]), view);

/** For issues of any repositories, from a query that checks visibility. */
export async function withRepositories(
  { db, viewer, view }: Pick<CommonContext, "db" | "viewer" | "view">,
  issues: Issue[],
  repoOf = (repo: Repo): Renderable<Schemas["Repository"]> => presentRepo(repo, view),
): Promise<Renderable<Schemas["IssueWithRepository"]>[]> {
  const details = await loadFullIssueDetails(db, viewer, issues);
  const repoIds = [0, ...issues.map(({ repo_id }) => repo_id)];
  const repos = await selectRepos(db, viewer.visibility).where("repos.id", "in", repoIds).execute();
  return issues.flatMap((issue) => {
    // A read has no transaction, so a repository may be gone by now.
    const repo = repos.find(({ id }) => id === issue.repo_id);
    return repo ? { ...presentIssue(issue, repo, details, view), repository: repoOf(repo) } : [];
  });
}
