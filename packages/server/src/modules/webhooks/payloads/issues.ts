import { found } from "../../../kernel/errors.ts";
import { anonymous, fullVisibility } from "../../access/index.ts";
import { type Issue, loadFullIssueDetails, presentIssue } from "../../issues/index.ts";
import { inDialect, type Payload, type PayloadContext } from "./context.ts";
import { issueActionFields } from "./labels.ts";

/** Whoever set up a hook may know who is in the organization. */
export const insider = { ...anonymous, visibility: fullVisibility };

export async function issueOf({ db, repo, view }: PayloadContext, issue: Issue): Promise<object> {
  const details = await loadFullIssueDetails(db, insider, [issue]);
  return inDialect(view, "Issue", presentIssue(issue, found(repo), details, view));
}

export const issues: Payload<"issues"> = async (data, context) => ({
  action: data.action,
  issue: await issueOf(context, data.issue),
  ...(await issueActionFields(data, context)),
});
