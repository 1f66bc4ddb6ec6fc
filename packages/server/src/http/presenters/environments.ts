import type { Schemas } from "@forgeline/contract";
import type { Reviewer } from "../../domain/environment-reviewers.ts";
import type { Environment } from "../../domain/environments.ts";
import { fullName, type Repo } from "../../domain/repositories/lookup.ts";
import { urlOf, type View } from "../view.ts";
import { userFields } from "./accounts.ts";
import { nodeId } from "./node-id.ts";
import { presentTeam } from "./teams.ts";

export function environmentHeading({ id, name }: Environment, repo: Repo, view: View): Schemas["RunEnvironment"] {
  return {
    id,
    node_id: nodeId("EN", repo.id, id),
    name,
    url: urlOf(view, "getEnvironment", { owner: repo.owner_login, repo: repo.name, environment_name: name }),
    html_url: `${view.web}/${fullName(repo)}/deployments/activity_log?environments_filter=${encodeURIComponent(name)}`,
  };
}

/** Empty for a team that the caller may not see. */
export function presentReviewer({ user, team }: Reviewer, repo: Repo, view: View): Schemas["EnvironmentReviewer"][] {
  if (user) return [{ type: "User", reviewer: userFields(user, view) }];
  return team ? [{ type: "Team", reviewer: presentTeam(team, repo.owner_login, view) }] : [];
}
