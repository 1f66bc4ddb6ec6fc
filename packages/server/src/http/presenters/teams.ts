import type { Schemas } from "@forgeline/contract";
import type { Team } from "../../domain/teams.ts";
import type { View } from "../view.ts";
import { nodeId } from "./node-id.ts";

export function presentTeam(team: Team, orgLogin: string, view: View): Schemas["Team"] {
  const url = `${view.api}/organizations/${team.org_id}/team/${team.id}`;
  return {
    id: team.id,
    node_id: nodeId("T", team.org_id, team.id),
    name: team.name,
    slug: team.slug,
    description: team.description,
    privacy: team.privacy,
    notification_setting: "notifications_enabled",
    permission: "pull",
    type: "organization",
    organization_id: team.org_id,
    url,
    html_url: `${view.web}/orgs/${orgLogin}/teams/${encodeURIComponent(team.slug)}`,
    members_url: `${url}/members{/member}`,
    repositories_url: `${url}/repos`,
    parent: null,
  };
}
