import { found } from "../../../kernel/errors.ts";
import { anonymous, fullVisibility } from "../../access/index.ts";
import {
  commentUrl,
  type Issue,
  loadFullIssueDetails,
  loadIssueDetails,
  presentComment,
  presentIssue,
  presentLabel,
} from "../../issues/index.ts";
import { findOrgRole } from "../../orgs/index.ts";
import { findCollaboratorRole } from "../../repos/index.ts";
import { inDialect, loadUser, type Payload, type PayloadContext } from "./context.ts";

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

/** Whoever set up a hook may know who is in the organization. */
const insider = { ...anonymous, visibility: fullVisibility };

export async function issueOf({ db, repo, view }: PayloadContext, issue: Issue): Promise<object> {
  const details = await loadFullIssueDetails(db, insider, [issue]);
  return inDialect(view, "Issue", presentIssue(issue, found(repo), details, view));
}

export const issues: Payload<"issues"> = async (data, context) => ({
  action: data.action,
  issue: await issueOf(context, data.issue),
  changes: "changes" in data ? data.changes : undefined,
  label: "label" in data ? presentLabel(data.label, found(context.repo), context.view) : undefined,
  assignee: "userId" in data ? await loadUser(context, data.userId) : undefined,
});

export const issue_comment: Payload<"issue_comment"> = async ({ action, comment }, context) => {
  const { db, view } = context;
  const repo = found(context.repo);
  const issue = await db.selectFrom("issues").selectAll().where("id", "=", comment.issue_id).executeTakeFirstOrThrow();
  const details = await loadIssueDetails(db, [], [comment.author_id]);
  return {
    action,
    issue: await issueOf(context, issue),
    comment: {
      ...presentComment(comment, issue, repo, details, view),
      author_association: await associationOf(context, comment.author_id),
      performed_via_github_app: view.dialect === "github" ? null : undefined,
      reactions: noReactions(commentUrl(repo, comment.id, view)),
    },
  };
};
