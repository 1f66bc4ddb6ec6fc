import type { Schemas } from "@forgeline/contract";
import { holdsLevel } from "../../domain/access/grants.ts";
import { repoRole } from "../../domain/access/repo-roles.ts";
import type { Viewer } from "../../domain/access/viewer.ts";
import { statesOf } from "../../domain/code-security/features.ts";
import { licenseName, unknownLicense } from "../../domain/repositories/licenses.ts";
import { fullName, ownerOf, type Repo } from "../../domain/repositories/lookup.ts";
import { optionsOf } from "../../domain/repositories/options.ts";
import { prerender, type View } from "../view.ts";
import { userFields } from "./accounts.ts";
import { nodeId } from "./node-id.ts";
import { repositoryLinks } from "./repository-links.ts";

export const repoUrl = (repo: Repo, view: View): string => `${view.api}/repos/${fullName(repo)}`;

export function presentPermissions(role: number): Schemas["RepositoryPermissions"] {
  return {
    admin: role >= repoRole.admin,
    maintain: role >= repoRole.maintain,
    push: role >= repoRole.write,
    triage: role >= repoRole.triage,
    pull: role >= repoRole.read,
  };
}

/** The role to show in `permissions`. A bot has no role of its own, so its token's permissions stand in. */
export function shownRole(repo: Repo, { token, sight, permissions }: Viewer): number | null {
  if (!token) return null;
  if (repo.role === repoRole.none) return repoRole.read;
  if (sight.userId !== null || !permissions) return repo.role;
  if (holdsLevel(permissions, "administration", "write")) return repoRole.admin;
  return holdsLevel(permissions, "contents", "write") ? repoRole.write : repoRole.read;
}

function presentLicense(spdx_id: string): Schemas["License"] {
  const known = spdx_id !== unknownLicense;
  const key = known ? spdx_id.toLowerCase() : "other";
  return {
    key,
    name: licenseName(spdx_id),
    spdx_id,
    url: known ? `https://spdx.org/licenses/${spdx_id}.json` : null,
    html_url: `https://spdx.org/licenses/${known ? `${spdx_id}.html` : ""}`,
    node_id: nodeId("L", key),
  };
}

function minimalFields(repo: Repo, view: View): Schemas["MinimalRepository"] {
  return {
    id: repo.id,
    node_id: nodeId("R", repo.id),
    name: repo.name,
    full_name: fullName(repo),
    owner: userFields(ownerOf(repo), view),
    private: repo.private === 1,
    description: repo.description,
    fork: repo.parent_id !== null,
    html_url: `${view.web}/${fullName(repo)}`,
    ...repositoryLinks(repoUrl(repo, view)),
  };
}

/** For spreading into a larger record. Elsewhere use `presentRepo`. */
export function repoFields(repo: Repo, view: View, role: number | null): Schemas["Repository"] {
  const name = fullName(repo);
  const { hostname } = new URL(view.web);
  const showsSecurity = role === repoRole.admin || repo.viewer_manages_security === 1;
  return {
    ...minimalFields(repo, view),
    ...optionsOf(repo),
    git_url: `git://${hostname}/${name}.git`,
    ssh_url: `git@${hostname}:${name}.git`,
    clone_url: `${view.web}/${name}.git`,
    svn_url: `${view.web}/${name}`,
    mirror_url: null,
    homepage: repo.homepage,
    language: Object.keys(JSON.parse(repo.languages))[0] ?? null,
    license: repo.license === null ? null : presentLicense(repo.license),
    topics: JSON.parse(repo.topics),
    size: repo.size,
    default_branch: repo.default_branch,
    visibility: repo.private ? "private" : "public",
    archived: repo.archived === 1,
    disabled: false,
    has_pages: false,
    forks_count: repo.forks_count,
    forks: repo.forks_count,
    stargazers_count: repo.stargazers_count,
    watchers_count: repo.stargazers_count,
    watchers: repo.stargazers_count,
    subscribers_count: repo.subscribers_count,
    network_count: repo.network_count,
    open_issues_count: repo.open_issues_count,
    open_issues: repo.open_issues_count,
    ...(role !== null && { permissions: presentPermissions(role) }),
    ...(showsSecurity && { security_and_analysis: statesOf(repo.security_features) }),
    template_repository: null,
    temp_clone_token: "",
    pushed_at: repo.pushed_at,
    created_at: repo.created_at,
    updated_at: repo.updated_at,
  };
}

export const presentMinimalRepo = prerender("MinimalRepository", minimalFields);
export const presentRepo = prerender("Repository", repoFields, shownRole);
