import type { Schemas } from "@forgeline/contract";
import type { Renderable } from "../../../kernel/http/json.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { View } from "../../../kernel/http/view.ts";
import { type AccountRef, presentUser } from "../../accounts/index.ts";
import { fullName, type Repo, repoUrl } from "../../repos/index.ts";
import type { Milestone } from "../tables.ts";

export const milestoneUrl = (repo: Repo, number: number, view: View): string =>
  `${repoUrl(repo, view)}/milestones/${number}`;

export function presentMilestone(
  milestone: Milestone,
  repo: Repo,
  creator: AccountRef | undefined,
  view: View,
): Renderable<Schemas["Milestone"]> {
  const url = milestoneUrl(repo, milestone.number, view);
  return {
    id: milestone.id,
    node_id: nodeId("MI", repo.id, milestone.id),
    url,
    html_url: `${view.web}${accountPath(fullName(repo))}/milestone/${milestone.number}`,
    labels_url: `${url}/labels`,
    number: milestone.number,
    state: milestone.state,
    title: milestone.title,
    description: milestone.description,
    creator: creator ? presentUser(creator, view) : null,
    open_issues: milestone.open_issues,
    closed_issues: milestone.closed_issues,
    due_on: milestone.due_on,
    closed_at: milestone.closed_at,
    created_at: milestone.created_at,
    updated_at: milestone.updated_at,
  };
}
