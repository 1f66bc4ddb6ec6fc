import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { pagePath } from "../../../kernel/http/page-paths.ts";
import type { View } from "../../../kernel/http/view.ts";
import type { TeamRow } from "../tables.ts";
import type { Team } from "./teams.ts";

type Summarized = Omit<TeamRow, "parent_id" | "created_at" | "updated_at">;

export const teamUrl = (team: Pick<TeamRow, "id" | "org_id">, view: View): string =>
  `${view.api}/organizations/${team.org_id}/team/${team.id}`;

export function presentTeamSummary(team: Summarized, orgLogin: string, view: View): Schemas["TeamSummary"] {
  const url = teamUrl(team, view);
  return {
    id: team.id,
    node_id: nodeId("T", team.org_id, team.id),
    name: team.name,
    slug: team.slug,
    description: team.description,
    privacy: team.privacy,
    notification_setting: team.muted ? "notifications_disabled" : "notifications_enabled",
    permission: team.permission ?? "pull",
    type: "organization",
    organization_id: team.org_id,
    url,
    html_url: view.web + pagePath(`/orgs/${orgLogin}/teams/${encodeURIComponent(team.slug)}`),
    members_url: `${url}/members{/member}`,
    repositories_url: `${url}/repos`,
  };
}

function parentOf(team: Team): Summarized | undefined {
  if (team.parent_id === null) return undefined;
  return {
    id: team.parent_id,
    org_id: team.org_id,
    name: team.parent_name ?? "",
    slug: team.parent_slug ?? "",
    description: team.parent_description,
    privacy: "closed",
    permission: team.parent_permission,
    muted: team.parent_muted ?? 0,
  };
}

export function presentTeam(team: Team, orgLogin: string, view: View): Schemas["Team"] {
  const parent = parentOf(team);
  return {
    ...presentTeamSummary(team, orgLogin, view),
    parent: parent ? presentTeamSummary(parent, orgLogin, view) : null,
  };
}
