import type { Schemas } from "@forgeline/contract";
import type { Renderable } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import type { View } from "../../kernel/http/view.ts";
import { type AccountRef, presentUser } from "../accounts/index.ts";
import { presentReactionRollup } from "../reactions/index.ts";
import { fullName, type Repo, repoUrl } from "../repos/index.ts";
import type { FullIssueDetails, IssueDetails } from "./details.ts";
import { presentLabel } from "./labels/presenters.ts";
import { presentMilestone } from "./milestones/presenters.ts";
import type { Issue } from "./tables.ts";
import { presentIssueType } from "./types/presenters.ts";

export const issueUrl = (repo: Repo, number: number, view: View): string => `${repoUrl(repo, view)}/issues/${number}`;

export const issuePagePath = (repo: Repo, { number, is_pull }: Pick<Issue, "number" | "is_pull">): string =>
  `${accountPath(fullName(repo))}/${is_pull ? "pull" : "issues"}/${number}`;

export const issuePageUrl = (repo: Repo, issue: Pick<Issue, "number" | "is_pull">, view: View): string =>
  view.web + issuePagePath(repo, issue);

const optionalUser = (account: AccountRef | undefined, view: View): Renderable<Schemas["SimpleUser"]> | null =>
  account ? presentUser(account, view) : null;

type Fields<Shape> = { [Name in keyof Shape]: Renderable<Shape[Name]> };

type SharedField =
  | "number"
  | "state"
  | "title"
  | "body"
  | "user"
  | "labels"
  | "assignee"
  | "assignees"
  | "milestone"
  | "locked"
  | "active_lock_reason"
  | "closed_at"
  | "created_at"
  | "updated_at";

/** The fields that an issue and a pull request have in common. */
export function presentIssueParts(
  issue: Issue,
  repo: Repo,
  details: IssueDetails,
  view: View,
): Fields<Pick<Schemas["Issue"], SharedField>> {
  const assignees = details.assignees(issue);
  const milestone = details.milestone(issue);
  return {
    number: issue.number,
    state: issue.state,
    title: issue.title,
    body: issue.body,
    user: optionalUser(details.account(issue.author_id), view),
    labels: details.labels(issue).map((label) => presentLabel(label, repo, view)),
    assignee: optionalUser(assignees[0], view),
    assignees: assignees.map((user) => presentUser(user, view)),
    milestone: milestone ? presentMilestone(milestone, repo, details.account(milestone.creator_id), view) : null,
    locked: issue.locked === 1,
    active_lock_reason: issue.lock_reason,
    closed_at: issue.closed_at,
    created_at: issue.created_at,
    updated_at: issue.updated_at,
  };
}

function pullLinks(issue: Issue, repo: Repo, view: View): Schemas["Issue"]["pull_request"] {
  const page = issuePageUrl(repo, issue, view);
  return {
    url: `${repoUrl(repo, view)}/pulls/${issue.number}`,
    html_url: page,
    diff_url: `${page}.diff`,
    patch_url: `${page}.patch`,
    merged_at: issue.merged_at,
  };
}

export function presentIssue(
  issue: Issue,
  repo: Repo,
  details: FullIssueDetails,
  view: View,
): Fields<Schemas["Issue"]> {
  const url = issueUrl(repo, issue.number, view);
  const type = details.type(issue);
  const related = issue.is_pull ? undefined : details.relations(issue);
  const parent = related?.parent;
  return {
    id: issue.id,
    node_id: nodeId(issue.is_pull ? "PR" : "I", repo.id, issue.id),
    url,
    repository_url: repoUrl(repo, view),
    labels_url: `${url}/labels{/name}`,
    comments_url: `${url}/comments`,
    events_url: `${url}/events`,
    timeline_url: `${url}/timeline`,
    html_url: issuePageUrl(repo, issue, view),
    ...presentIssueParts(issue, repo, details, view),
    state_reason: issue.state_reason,
    type: type ? presentIssueType(type) : null,
    parent_issue_url: parent && `${view.api}/repos/${parent.repo}/issues/${parent.number}`,
    sub_issues_summary: related?.subIssues,
    issue_dependencies_summary: related?.dependencies,
    comments: issue.comments_count,
    closed_by: optionalUser(details.account(issue.closed_by_id), view),
    author_association: details.association(issue),
    performed_via_app: details.performedVia(issue, view),
    reactions: presentReactionRollup(details.reactions(issue.id), url),
    draft: issue.is_pull ? issue.draft === 1 : undefined,
    pull_request: issue.is_pull ? pullLinks(issue, repo, view) : undefined,
  };
}
