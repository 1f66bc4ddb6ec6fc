import { found } from "../../../kernel/errors.ts";
import { anonymous, fullVisibility } from "../../access/index.ts";
import {
  type Issue,
  type Label,
  loadFullIssueDetails,
  presentIssue,
  publicOrIn,
  type Relation,
  relationOf,
  relations,
} from "../../issues/index.ts";
import { repoById } from "../../repos/index.ts";
import type { IssuePlace } from "../webhook-events.ts";
import { inDialect, type Payload, type PayloadContext, repositoryOf } from "./context.ts";
import { issueActionFields } from "./labels.ts";

/** Whoever set up a hook may know who is in the organization. */
export const insider = { ...anonymous, visibility: fullVisibility };

/** Of the related issues, a hook may know those in public repositories, and in the ones that the payload names. */
export async function issueOf(
  { db, repo, view }: PayloadContext,
  issue: Issue,
  labels?: Label[],
  repoIds = [issue.repo_id],
): Promise<object> {
  const details = await loadFullIssueDetails(db, insider, [issue], () => publicOrIn(repoIds));
  const shown = labels ? { ...details, labels: () => labels } : details;
  return inDialect(view, "Issue", presentIssue(issue, found(repo), shown, view));
}

async function transferChanges(
  context: PayloadContext,
  side: "old" | "new",
  { issue, labels }: IssuePlace,
): Promise<object> {
  const repo = await repoById(context.db, issue.repo_id);
  return {
    [`${side}_issue`]: await issueOf({ ...context, repo }, issue, labels),
    [`${side}_repository`]: repositoryOf(repo, context.view),
  };
}

export const issues: Payload<"issues"> = async (data, context) => {
  const fields = { action: data.action, issue: await issueOf(context, data.issue, data.labels) };
  if (!("otherPlace" in data)) return { ...fields, ...(await issueActionFields(data, context)) };
  const side = data.action === "opened" ? "old" : "new";
  return { ...fields, changes: data.otherPlace && (await transferChanges(context, side, data.otherPlace)) };
};

const payloadNames: Record<Relation, string> = {
  sub_issue: "sub_issue",
  parent_issue: "parent_issue",
  blocked_by: "blocking_issue",
  blocking: "blocked_issue",
};

export const issueRelation: Payload<"sub_issues" | "issue_dependencies"> = async (
  { action, issue, other },
  context,
) => {
  const relation = found(relationOf(action));
  const [ownName, otherName] = [payloadNames[relations[relation].inverse], payloadNames[relation]];
  const repo = await repoById(context.db, other.repo_id);
  const repoIds = [issue.repo_id, other.repo_id];
  return {
    action,
    [`${ownName}_id`]: issue.id,
    [ownName]: await issueOf(context, issue, undefined, repoIds),
    [`${otherName}_id`]: other.id,
    [otherName]: await issueOf({ ...context, repo }, other, undefined, repoIds),
    [`${otherName}_repo`]: repositoryOf(repo, context.view),
  };
};
