// An issue's type, parent, sub-issues and dependencies.

import type { Schemas } from "@forgeline/contract";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import type { Conversation } from "./conversation.ts";
import { listPath, qualifier } from "./list-query.ts";
import { SidebarSection } from "./sidebar.tsx";
import { IssueStateIcon } from "./state.tsx";

type Related = Schemas["RelatedIssue"];

/** The first hundred of each. */
type Relations = Record<"parents" | "subIssues" | "blockedBy" | "blocking", readonly Related[]>;

/** The issue's summaries say which lists are worth asking for. */
export async function loadRelations(page: PageContext, { repo, issue }: Conversation): Promise<Relations> {
  const params = { ...repo.params, issue_number: issue.number };
  const list = async (
    operation: "listSubIssues" | "listBlockedBy" | "listBlocking",
    count: number | undefined,
  ): Promise<readonly Related[]> => (count ? page.get(operation, { params, query: { per_page: 100 } }) : []);
  const parent = issue.parent_issue_url && (await page.optional("getParentIssue", { params }));
  return {
    parents: parent ? [parent] : [],
    subIssues: await list("listSubIssues", issue.sub_issues_summary?.total),
    blockedBy: await list("listBlockedBy", issue.issue_dependencies_summary?.total_blocked_by),
    blocking: await list("listBlocking", issue.issue_dependencies_summary?.total_blocking),
  };
}

export const RelatedLink = ({ issue: { title, number, repository } }: { issue: Related }): Html => (
  <a href={`${accountPath(repository.full_name)}/issues/${number}`}>
    <bdi>{title}</bdi>{" "}
    <span class="muted">
      {repository.full_name}#{number}
    </span>
  </a>
);

const RelatedList = ({ issues }: { issues: readonly Related[] }): Html => (
  <ul class="related-issues">
    {issues.map((issue) => (
      <li>
        <IssueStateIcon issue={issue} />
        <RelatedLink issue={issue} />
      </li>
    ))}
  </ul>
);

const RelatedSection = ({ title, issues }: { title: string; issues: readonly Related[] }): Html | null =>
  issues.length === 0 ? null : (
    <SidebarSection title={title}>
      <RelatedList issues={issues} />
    </SidebarSection>
  );

/** For the sidebar. An issue without any of these gets no section. */
export function RelationSections({ of, relations }: { of: Conversation; relations: Relations }): Html {
  const { type, sub_issues_summary: progress } = of.issue;
  return (
    <>
      {type && (
        <SidebarSection title="Type">
          <a href={listPath(of.repo, false, `is:open ${qualifier("type", type.name)}`)}>
            <bdi>{type.name}</bdi>
          </a>
        </SidebarSection>
      )}
      <RelatedSection title="Parent" issues={relations.parents} />
      {progress && progress.total > 0 && (
        <SidebarSection title="Sub-issues">
          <progress
            class="progress is-small is-success mb-1"
            aria-label="Completed sub-issues"
            value={progress.completed}
            max={progress.total}
          />
          <p class="muted mb-2">
            {progress.completed} of {progress.total} completed
          </p>
          <RelatedList issues={relations.subIssues} />
        </SidebarSection>
      )}
      <RelatedSection title="Blocked by" issues={relations.blockedBy} />
      <RelatedSection title="Blocking" issues={relations.blocking} />
    </>
  );
}
