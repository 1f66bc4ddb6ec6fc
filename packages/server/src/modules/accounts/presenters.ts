import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { prerender, type SharedView, toDialectJson, type View } from "../../kernel/http/view.ts";
import type { Account, AccountRef } from "./accounts.ts";

export const nodePrefixes = { User: "U", Organization: "O", Bot: "BOT" } as const;

export const accountNodeId = ({ type, id }: Pick<AccountRef, "type" | "id">): string => nodeId(nodePrefixes[type], id);

export const avatarUrl = (accountId: number, view: SharedView, size?: number | null): string =>
  `${view.web}/avatars/u/${accountId}${size ? `?s=${size}` : ""}`;

/** For spreading into a larger record. Elsewhere use `presentUser`. */
export function userFields({ id, login, type, site_admin }: AccountRef, view: SharedView): Schemas["SimpleUser"] {
  const segment = encodeURIComponent(login);
  const url = `${view.api}/users/${segment}`;
  return {
    login,
    id,
    node_id: accountNodeId({ type, id }),
    avatar_url: avatarUrl(id, view),
    avatar_id: "",
    html_url: view.web + accountPath(login),
    url,
    followers_url: `${url}/followers`,
    following_url: `${url}/following{/other_user}`,
    gists_url: `${url}/gists{/gist_id}`,
    starred_url: `${url}/starred{/owner}{/repo}`,
    subscriptions_url: `${url}/subscriptions`,
    organizations_url: `${url}/orgs`,
    repos_url: `${url}/repos`,
    events_url: `${url}/events{/privacy}`,
    received_events_url: `${url}/received_events`,
    type,
    user_view_type: "public",
    site_admin: site_admin === 1,
  };
}

export const presentUser = prerender<AccountRef, Schemas["SimpleUser"]>((user, view) =>
  toDialectJson("SimpleUser", userFields(user, view), view),
);

/** Stands in for a deleted account where GitHub's clients count on a user. No account has its id. */
export const ghost: AccountRef = { id: 0, login: "ghost", type: "User", site_admin: 0 };

export function presentOrgSummary({ id, login, bio }: Account, view: View): Schemas["OrganizationSummary"] {
  const url = `${view.api}/orgs/${login}`;
  return {
    login,
    id,
    node_id: nodeId(nodePrefixes.Organization, id),
    url,
    repos_url: `${url}/repos`,
    events_url: `${url}/events`,
    hooks_url: `${url}/hooks`,
    issues_url: `${url}/issues`,
    members_url: `${url}/members{/member}`,
    public_members_url: `${url}/public_members{/member}`,
    avatar_url: avatarUrl(id, view),
    description: bio,
  };
}
