import type { Expression, SqlBool } from "kysely";
import { sql } from "kysely";
import type { Context, Handler, Reply } from "../../kernel/http/handler.ts";
import { affiliatedWith } from "../access/index.ts";
import { presentRepo, selectRepos } from "../repos/index.ts";
import { loadFullIssueDetails } from "./details.ts";
import { issuesOfUser } from "./lists.ts";
import { presentIssue } from "./presenters.ts";

async function ownIssues(
  { db, viewer, actor, query, page, view }: Omit<Context<"listOwnIssues">, "params">,
  within?: Expression<SqlBool>,
): Promise<Reply<"listOwnIssues">> {
  const { rows, total } = await issuesOfUser(db, viewer, { userId: actor.id, within }, query, page);
  const details = await loadFullIssueDetails(db, viewer, rows);
  const repoIds = [0, ...rows.map(({ repo_id }) => repo_id)];
  const repos = await selectRepos(db, viewer.visibility).where("repos.id", "in", repoIds).execute();
  const body = rows.flatMap((issue) => {
    // A read has no transaction, so a repository may be gone by now.
    const repo = repos.find(({ id }) => id === issue.repo_id);
    return repo ? { ...presentIssue(issue, repo, details, view), repository: presentRepo(repo, view) } : [];
  });
  return { status: 200, body, total };
}

export const listOwnIssues: Handler<"listOwnIssues"> = (context) => ownIssues(context);

export const listOwnRepoIssues: Handler<"listOwnRepoIssues"> = (context) =>
  ownIssues(context, affiliatedWith(context.actor.id, { owner: true, collaborator: true, member: false }));

export const listOwnOrgIssues: Handler<"listOwnOrgIssues"> = (context) =>
  ownIssues(context, sql`repos.owner_id = ${context.org.id}`);
