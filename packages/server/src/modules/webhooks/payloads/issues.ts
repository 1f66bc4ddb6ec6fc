import { found } from "../../../kernel/errors.ts";
import { anonymous, fullVisibility } from "../../access/index.ts";
import { type Issue, loadFullIssueDetails, presentIssue, presentLabel } from "../../issues/index.ts";
import { inDialect, loadUser, type Payload, type PayloadContext } from "./context.ts";

/** Whoever set up a hook may know who is in the organization. */
export const insider = { ...anonymous, visibility: fullVisibility };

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
