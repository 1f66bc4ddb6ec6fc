import type { Schemas } from "@forgeline/contract";
import { CircleDot, GitPullRequest, Milestone, Tag } from "lucide";
import { Invalid } from "../../../kernel/errors.ts";
import { type RepoIssues, searchRepoIssues } from "../../../modules/search/index.ts";
import { pageLinks } from "../../rest/paging.ts";
import type { PageContext } from "../context.ts";
import { plainBody } from "../operations.ts";
import type { Html } from "../route.ts";
import { EmptyState, Icon, ListBox, Pagination, RepoFrame, SearchField } from "../ui/index.ts";
import { loadChoices } from "./conversation.ts";
import { ListMenus } from "./list-menus.tsx";
import { hasPiece, listPath, splitState, withState } from "./list-query.ts";
import { mayOpenIssue } from "./new-issue.tsx";
import { IssueRow, StateLinks } from "./rows.tsx";

const defaultQuery = "is:open";
/** Each link of the menus repeats the search. */
const maxQueryLength = 1024;
const nothing: RepoIssues = { issues: [], total: 0, counts: { open: 0, closed: 0 } };

/** The query of a list's operation, for a page that makes its own read. */
export const pagingOf = (page: PageContext): { per_page: number; page?: number } => ({
  per_page: 25,
  page: Number(page.query.get("page")) || undefined,
});

export async function listPage(page: PageContext, isPull: boolean): Promise<Html | Response> {
  const repo = await page.repo();
  const q = page.query.get("q")?.replaceAll("\0", " ") ?? defaultQuery;
  if (q.length > maxQueryLength)
    throw new Invalid({ message: `The search is longer than ${maxQueryLength} characters.` });
  const [own, other] = isPull ? ["is:pr", "is:issue"] : ["is:issue", "is:pr"];
  if (hasPiece(q, other) && !hasPiece(q, own) && !/\b(OR|NOT)\b/.test(q))
    return page.redirect(listPath(repo, !isPull, q));

  const context = await page.admit("listIssues", { params: repo.params, query: pagingOf(page) });
  const { rest, state } = splitState(q);
  const found = await searchRepoIssues(context, { q: rest, state, is_pull: isPull ? 1 : 0 }, context.page).catch(
    (error) => {
      if (!(error instanceof Invalid)) throw error;
      page.refusal = error;
      page.status = error.status;
      return nothing;
    },
  );
  const issues = plainBody(found.issues) as Schemas["Issue"][];
  const choices = await loadChoices(page, repo, "all");
  const mayOpen = isPull ? await page.may("createPull", repo.params) : await mayOpenIssue(page, repo);
  const title = isPull ? "Pull requests" : "Issues";

  const header = (
    <div class="spread">
      <StateLinks counts={found.counts} current={state} href={(each) => listPath(repo, isPull, withState(q, each))} />
      <ListMenus q={q} href={(changed) => listPath(repo, isPull, changed)} choices={choices} issues={issues} />
    </div>
  );
  const empty = (
    <EmptyState
      icon={isPull ? GitPullRequest : CircleDot}
      title={`No ${state ?? ""} ${title.toLowerCase()}${rest && " match"}`}
    >
      {rest && <a href={listPath(repo, isPull)}>Clear the search</a>}
    </EmptyState>
  );
  return (
    <RepoFrame repo={repo} tab={isPull ? "pulls" : "issues"} title={title}>
      <div class="spread mb-4">
        <h1 class="title is-4">{title}</h1>
        {!repo.archived && (mayOpen || !page.user) && (
          <a class="button is-primary" href={`${repo.path}/${isPull ? "compare" : "issues/new"}`}>
            New {isPull ? "pull request" : "issue"}
          </a>
        )}
      </div>
      <div class="cluster mb-4">
        <SearchField label={`Search ${title.toLowerCase()}`} value={q && `${q.trim()} `} />
        <span class="cluster">
          <a class="button" href={`${repo.path}/labels`}>
            <Icon of={Tag} /> Labels
          </a>
          <a class="button" href={`${repo.path}/milestones`}>
            <Icon of={Milestone} /> Milestones
          </a>
        </span>
      </div>
      <ListBox header={header} empty={empty}>
        {issues.map((issue) => (
          <IssueRow repo={repo} issue={issue} />
        ))}
      </ListBox>
      <Pagination of={{ links: pageLinks(context.page, found.total) }} />
    </RepoFrame>
  );
}
