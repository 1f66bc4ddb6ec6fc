import { type Permission, type PermissionLevel, permissionTable, type Schemas } from "@forgeline/contract";
import type { Prerendered } from "../../../kernel/http/json.ts";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { userFields } from "../../accounts/index.ts";
import type { Org } from "../../orgs/index.ts";
import { presentMinimalRepo, presentRepo } from "../../repos/index.ts";
import type { OrgToken, RequestedRepo } from "./queries.ts";

type Grouped = Schemas["TokenRequest"]["permissions"];

function groupPermissions(token: OrgToken, view: View): Grouped {
  const groups: Grouped = { organization: {}, repository: {}, other: {} };
  for (const [name, level] of Object.entries<PermissionLevel>(JSON.parse(token.permissions ?? "{}"))) {
    const { target, githubName } = permissionTable[name as Permission];
    const group = target === "organization" || target === "repository" ? target : "other";
    groups[group][view.dialect === "github" ? githubName : name] = level;
  }
  return groups;
}

function tokenFields(token: OrgToken, now: string, view: View): Omit<Schemas["ReviewedToken"], "repositories_url"> {
  const { id, expires_at } = token;
  return {
    id,
    owner: userFields({ ...token, id: token.actor_id }, view),
    repository_selection: !token.selected ? "all" : token.names_repos ? "subset" : "none",
    permissions: groupPermissions(token, view),
    token_id: id,
    token_name: token.name ?? "",
    token_expired: expires_at !== null && expires_at <= now,
    token_expires_at: expires_at,
    token_last_used_at: token.last_used_at,
  };
}

export const presentTokenRequest = (token: OrgToken, org: Org, now: string, view: View): Schemas["TokenRequest"] => ({
  ...tokenFields(token, now, view),
  reason: token.reason,
  repositories_url: urlOf(view, "listTokenRequestRepos", { org: org.login, pat_request_id: token.id }),
  created_at: token.since,
});

export const presentTokenGrant = (token: OrgToken, org: Org, now: string, view: View): Schemas["TokenGrant"] => ({
  ...tokenFields(token, now, view),
  repositories_url: urlOf(view, "listTokenGrantRepos", { org: org.login, pat_id: token.id }),
  access_granted_at: token.since,
});

/** A repository that the reviewer cannot see is only identified. */
export function presentRequestedRepo(
  { visible, ...repo }: RequestedRepo,
  view: View,
): Prerendered<Schemas["RequestedRepository"]> {
  return visible ? presentRepo(repo, view) : presentMinimalRepo({ ...repo, description: null }, view);
}
