import type { Dialect, Schemas } from "@forgeline/contract";
import { fieldJson, type Json, mergeJson, Prerendered } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { prerender, type SharedView, toDialectJson, type View } from "../../kernel/http/view.ts";
import { holdsLevel, repoRole, type Viewer } from "../access/index.ts";
import { presentUser, userFields } from "../accounts/index.ts";
import { licenseName, unknownLicense } from "./licenses.ts";
import { type Links, repositoryLinks } from "./links.ts";
import { fullName, type OwnedRepo, ownerOf, type Repo, viewerColumns } from "./lookup.ts";
import { optionsOf } from "./options.ts";
import { statesOf } from "./security/features.ts";
import { visibilityOf } from "./tables.ts";

export const repoUrl = (repo: OwnedRepo, view: SharedView): string => `${view.api}/repos/${fullName(repo)}`;

export const sshUrl = (repo: OwnedRepo, view: SharedView): string =>
  `git@${new URL(view.web).hostname}:${fullName(repo)}.git`;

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
export function shownRole(repo: Repo, { token, visibility, permissions }: Viewer): number | null {
  if (!token) return null;
  if (repo.role === repoRole.none) return repoRole.read;
  if (visibility.userId !== null || !permissions) return repo.role;
  if (holdsLevel(permissions, "administration", "write")) return repoRole.admin;
  return holdsLevel(permissions, "contents", "write") ? repoRole.write : repoRole.read;
}

export function presentLicense(spdx_id: string, view: SharedView): Schemas["License"] {
  const known = spdx_id !== unknownLicense;
  const key = known ? spdx_id.toLowerCase() : "other";
  return {
    key,
    name: licenseName(spdx_id),
    spdx_id,
    url: known ? `${view.api}/licenses/${key}` : null,
    html_url: `https://spdx.org/licenses/${known ? `${spdx_id}.html` : ""}`,
    node_id: nodeId("L", key),
  };
}

type Repository = Schemas["Repository"];
type Identity = Omit<Schemas["MinimalRepository"], keyof Links>;
type Access = Pick<Repository, "permissions" | "security_and_analysis">;
type Details = Omit<Repository, keyof (Identity & Links & Access & Schemas["RepositoryOptions"])>;

function identityFields(repo: OwnedRepo, view: SharedView): Omit<Identity, "owner"> {
  return {
    id: repo.id,
    node_id: nodeId("R", repo.id),
    name: repo.name,
    full_name: fullName(repo),
    private: repo.private === 1,
    description: repo.description,
    fork: repo.parent_id !== null,
    html_url: `${view.web}${accountPath(fullName(repo))}`,
  };
}

function detailFields(repo: OwnedRepo, view: SharedView): Details {
  const name = fullName(repo);
  const { hostname } = new URL(view.web);
  return {
    git_url: `git://${hostname}/${name}.git`,
    ssh_url: sshUrl(repo, view),
    clone_url: `${view.web}/${name}.git`,
    svn_url: `${view.web}/${name}`,
    mirror_url: null,
    homepage: repo.homepage,
    language: Object.keys(JSON.parse(repo.languages))[0] ?? null,
    license: repo.license === null ? null : presentLicense(repo.license, view),
    topics: JSON.parse(repo.topics),
    size: repo.size,
    default_branch: repo.default_branch,
    visibility: visibilityOf(repo),
    archived: repo.archived === 1,
    disabled: repo.suspended === 1,
    has_pages: false,
    use_squash_pr_title_as_default: optionsOf(repo).squash_merge_commit_title === "PR_TITLE",
    forks_count: repo.forks_count,
    forks: repo.forks_count,
    stargazers_count: repo.stargazers_count,
    watchers_count: repo.stargazers_count,
    watchers: repo.stargazers_count,
    subscribers_count: repo.subscribers_count,
    network_count: repo.network_count,
    open_issues_count: repo.open_issues_count,
    open_issues: repo.open_issues_count,
    template_repository: null,
    temp_clone_token: "",
    pushed_at: repo.pushed_at,
    created_at: repo.created_at,
    updated_at: repo.updated_at,
  };
}

/** The bits of the security features, if the viewer may see them. */
const shownSecurity = (repo: Repo, role: number | null): number | null =>
  role === repoRole.admin || repo.viewer_manages_security === 1 ? repo.security_features : null;

const accessFields = (role: number | null, security: number | null): Access => ({
  ...(role !== null && { permissions: presentPermissions(role) }),
  ...(security !== null && { security_and_analysis: statesOf(security) }),
});

/** For code that reads the fields. To send them, use `presentRepo`. */
export function repoFields(repo: Repo, view: View, role: number | null): Repository {
  const identity = Object.assign(identityFields(repo, view), { owner: userFields(ownerOf(repo), view) });
  const own = Object.assign(identity, repositoryLinks(repoUrl(repo, view)), optionsOf(repo));
  return Object.assign(own, detailFields(repo, view), accessFields(role, shownSecurity(repo, role)));
}

const minimalJson = (repo: OwnedRepo, view: SharedView): Json<Schemas["MinimalRepository"]> =>
  mergeJson(
    toDialectJson("Repository", identityFields(repo, view), view),
    fieldJson("owner", presentUser(ownerOf(repo), view)),
    toDialectJson("Repository", repositoryLinks(repoUrl(repo, view)), view),
  );

export const presentMinimalRepo = prerender<Repo, Schemas["MinimalRepository"], (typeof viewerColumns)[number]>(
  minimalJson,
  viewerColumns,
);

/** Without the fields that depend on the viewer. */
export const presentToAnyone = prerender<Repo, Repository, (typeof viewerColumns)[number]>(
  (repo, view) =>
    mergeJson(
      minimalJson(repo, view),
      toDialectJson("Repository", optionsOf(repo), view),
      toDialectJson("Repository", detailFields(repo, view), view),
    ),
  viewerColumns,
);

/** There are few of these, and all repositories share them. */
const renderedAccess: Record<Dialect, Map<number, Prerendered<Access>>> = { service: new Map(), github: new Map() };

export function presentRepoAs(role: number | null, repo: Repo, view: View): Prerendered<Repository> {
  const security = shownSecurity(repo, role);
  if (role === null && security === null) return presentToAnyone(repo, view);
  const key = 8 * (security ?? -1) + (role ?? -1);
  let access = renderedAccess[view.dialect].get(key);
  if (!access) {
    access = Prerendered.from(toDialectJson("Repository", accessFields(role, security), view));
    renderedAccess[view.dialect].set(key, access);
  }
  return presentToAnyone(repo, view).with(access);
}

export const presentRepo = (repo: Repo, view: View): Prerendered<Repository> =>
  presentRepoAs(shownRole(repo, view.viewer), repo, view);
