import { Ban, CircleSlash } from "lucide";
import { Refusal, Relocated } from "../../../kernel/errors.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
import type { Html, PageHandler } from "../route.ts";
import { counted, RepoFrame, StateTag, Time, UserLink } from "../ui/index.ts";
import { CommentForm, Note } from "./comment-form.tsx";
import { conversationPath, loadConversation } from "./conversation.ts";
import { TitleForm } from "./post.tsx";
import { loadRelations, RelationSections } from "./relations.tsx";
import { Sidebar } from "./sidebar.tsx";
import { IssueStateTag } from "./state.tsx";
import { Timeline } from "./timeline.tsx";

/** Keeps the repository around the news that an issue was deleted, or that issues are switched off. */
export const orGone =
  (handler: PageHandler): PageHandler =>
  async (page) => {
    try {
      return await handler(page);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 410)) throw error;
      page.status = 410;
      page.refusal = undefined;
      return (
        <RepoFrame repo={await page.repo()} tab="issues" title={error.message}>
          <h1 class="title is-4">Not available</h1>
          <Note icon={CircleSlash}>{error.message}.</Note>
        </RepoFrame>
      );
    }
  };

/** Where a number leads that is a pull request's, or was that of an issue before its transfer. */
async function otherAddress(page: PageContext, issue_number: number): Promise<string | undefined> {
  const repo = await page.repo();
  try {
    const issue = await page.get("getIssue", { params: { ...repo.params, issue_number } });
    return issue.pull_request && conversationPath(repo, issue);
  } catch (error) {
    if (!(error instanceof Relocated)) throw error;
    return accountPath(error.relocate(`/repos/${repo.full_name}/issues/${issue_number}`).slice("/repos/".length));
  }
}

export const issuePage: PageHandler = orGone(async (page): Promise<Html | Response> => {
  const elsewhere = await otherAddress(page, page.number("number"));
  if (elsewhere) return page.redirect(elsewhere);
  const conversation = await loadConversation(page, page.number("number"));
  const { repo, issue } = conversation;
  const relations = await loadRelations(page, conversation);
  return (
    <RepoFrame repo={repo} tab="issues" title={`${issue.title} #${issue.number}`}>
      <div class="issue-heading">
        <h1 class="title is-4 mb-2">
          <bdi>{issue.title}</bdi> <span class="muted has-text-weight-normal">#{issue.number}</span>
        </h1>
        <div class="cluster">
          <IssueStateTag issue={issue} />
          {issue.state === "open" && Boolean(issue.issue_dependencies_summary?.blocked_by) && (
            <StateTag tone="danger" icon={Ban}>
              Blocked
            </StateTag>
          )}
          <span class="muted">
            <UserLink user={issue.user} /> opened this <Time at={issue.created_at} /> ·{" "}
            {counted(issue.comments, "comment")}
          </span>
          <TitleForm of={conversation} />
        </div>
      </div>
      <div class="with-sidebar issue-layout">
        <div>
          <Timeline of={conversation} />
          <CommentForm of={conversation} />
        </div>
        <Sidebar of={conversation}>
          <RelationSections of={conversation} relations={relations} />
        </Sidebar>
      </div>
    </RepoFrame>
  );
});
