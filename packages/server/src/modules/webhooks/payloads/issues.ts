import { found } from "../../../kernel/errors.ts";
import {
  commentUrl,
  type Issue,
  type IssueDetails,
  issueUrl,
  loadIssueDetails,
  presentComment,
  presentIssue,
  presentLabel,
} from "../../issues/index.ts";
import { findOrgRole } from "../../orgs/index.ts";
import { findCollaboratorRole } from "../../repos/index.ts";
import { loadUser, type Payload, type PayloadContext } from "./context.ts";

// Receivers expect some fields that the API's own issues do without.

const reactionKinds = ["total_count", "+1", "-1", "laugh", "hooray", "confused", "heart", "rocket", "eyes"];

const noReactions = (subjectUrl: string): object => ({
  url: `${subjectUrl}/reactions`,
  ...Object.fromEntries(reactionKinds.map((kind) => [kind, 0])),
});

async function associationOf({ db, owner, repo }: PayloadContext, userId: number | null): Promise<string> {
  if (userId === null) return "NONE";
  if (userId === owner.id) return "OWNER";
  if (await findOrgRole(db, owner.id, userId)) return "MEMBER";
  return (await findCollaboratorRole(db, found(repo).id, userId)) ? "COLLABORATOR" : "NONE";
}

async function issueOf(context: PayloadContext, issue: Issue, details: IssueDetails): Promise<object> {
  const repo = found(context.repo);
  return {
    ...presentIssue(issue, repo, details, context.view),
    author_association: await associationOf(context, issue.author_id),
    reactions: noReactions(issueUrl(repo, issue.number, context.view)),
  };
}

export const issues: Payload<"issues"> = async (data, context) => ({
  action: data.action,
  issue: await issueOf(context, data.issue, await loadIssueDetails(context.db, [data.issue])),
  changes: "changes" in data ? data.changes : undefined,
  label: "label" in data ? presentLabel(data.label, found(context.repo), context.view) : undefined,
  assignee: "userId" in data ? await loadUser(context, data.userId) : undefined,
});

export const issue_comment: Payload<"issue_comment"> = async ({ action, comment }, context) => {
  const { db, view } = context;
  const repo = found(context.repo);
  const issue = await db.selectFrom("issues").selectAll().where("id", "=", comment.issue_id).executeTakeFirstOrThrow();
  const details = await loadIssueDetails(db, [issue], [comment.author_id]);
  return {
    action,
    issue: await issueOf(context, issue, details),
    comment: {
      ...presentComment(comment, issue, repo, details, view),
      author_association: await associationOf(context, comment.author_id),
      performed_via_github_app: view.dialect === "github" ? null : undefined,
      reactions: noReactions(commentUrl(repo, comment.id, view)),
    },
  };
};
