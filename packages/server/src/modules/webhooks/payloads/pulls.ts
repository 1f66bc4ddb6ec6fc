import { found } from "../../../kernel/errors.ts";
import { accountsById } from "../../accounts/index.ts";
import { presentLabel, presentMilestone } from "../../issues/index.ts";
import { loadOfferedDetails, type Pull, presentFullPull } from "../../pulls/index.ts";
import { loadUser, type Payload, type PayloadContext } from "./context.ts";
import { loadTeam } from "./members.ts";

export const pullRequestOf = async ({ db, view, repo, now }: PayloadContext, pull: Pull): Promise<object> =>
  presentFullPull(
    { db, view, repo: found(repo), now },
    pull,
    await loadOfferedDetails(db, view.viewer, found(repo), pull),
  );

export const pull_request: Payload<"pull_request"> = async (data, context) => {
  const [{ db, view }, repo] = [context, found(context.repo)];
  const milestone = "milestone" in data ? data.milestone : undefined;
  const creator = milestone && (await accountsById(db, [milestone.creator_id])).get(milestone.creator_id);
  const { userId, teamId } = "reviewer" in data ? data.reviewer : {};
  return {
    action: data.action,
    number: data.pull.number,
    pull_request: await pullRequestOf(context, data.pull),
    before: "before" in data ? data.before : undefined,
    after: "after" in data ? data.after : undefined,
    reason: "reason" in data ? data.reason : undefined,
    changes: "changes" in data ? data.changes : undefined,
    label: "label" in data ? presentLabel(data.label, repo, view) : undefined,
    assignee: "userId" in data ? await loadUser(context, data.userId) : undefined,
    requested_reviewer: userId && (await loadUser(context, userId)),
    requested_team: teamId && (await loadTeam(context, teamId)),
    milestone: milestone && presentMilestone(milestone, repo, creator, view),
  };
};
