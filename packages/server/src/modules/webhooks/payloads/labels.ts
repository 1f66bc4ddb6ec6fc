import { found } from "../../../kernel/errors.ts";
import { accountsById } from "../../accounts/index.ts";
import {
  type IssueAction,
  type Milestone,
  presentIssueType,
  presentLabel,
  presentMilestone,
} from "../../issues/index.ts";
import { loadUser, type Payload, type PayloadContext } from "./context.ts";

async function milestoneOf({ db, repo, view }: PayloadContext, shown: Milestone): Promise<object> {
  const creators = await accountsById(db, [shown.creator_id]);
  return presentMilestone(shown, found(repo), creators.get(shown.creator_id), view);
}

/** What an action of an issue or a pull request adds to its payload. */
export const issueActionFields = async (
  data: IssueAction | { action: "deleted" | "pinned" | "unpinned" },
  context: PayloadContext,
): Promise<object> => ({
  changes: "changes" in data ? data.changes : undefined,
  label: "label" in data ? presentLabel(data.label, found(context.repo), context.view) : undefined,
  type: "issueType" in data ? presentIssueType(data.issueType) : undefined,
  assignee: "userId" in data ? await loadUser(context, data.userId) : undefined,
  milestone: "milestone" in data ? await milestoneOf(context, data.milestone) : undefined,
});

export const label: Payload<"label"> = (data, { repo, view }) => ({
  ...data,
  label: presentLabel(data.label, found(repo), view),
});

export const milestone: Payload<"milestone"> = async (data, context) => ({
  ...data,
  milestone: await milestoneOf(context, data.milestone),
});
