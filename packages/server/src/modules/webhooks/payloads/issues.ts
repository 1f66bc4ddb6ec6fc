import { found } from "../../../kernel/errors.ts";
import { anonymous, fullVisibility } from "../../access/index.ts";
import { type Issue, type Label, loadFullIssueDetails, presentIssue } from "../../issues/index.ts";
import { repoById } from "../../repos/index.ts";
import type { IssuePlace } from "../webhook-events.ts";
import { inDialect, type Payload, type PayloadContext, repositoryOf } from "./context.ts";
import { issueActionFields } from "./labels.ts";

/** Whoever set up a hook may know who is in the organization. */
export const insider = { ...anonymous, visibility: fullVisibility };

export async function issueOf({ db, repo, view }: PayloadContext, issue: Issue, labels?: Label[]): Promise<object> {
  const details = await loadFullIssueDetails(db, insider, [issue]);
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
