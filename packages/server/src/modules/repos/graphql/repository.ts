import type { RepositoryPermission } from "@forgeline/contract/graphql";
import { found } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  loader,
  locatedAt,
  type Nodes,
  nodeType,
  type Resolvers,
  resolved,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { repoRole, roleNames } from "../../access/index.ts";
import { type Account, asOwner, loadAccount } from "../../accounts/index.ts";
import { loadRepo } from "../loaders.ts";
import { findRenamedRepo, findRepo, fullName, type Repo } from "../lookup.ts";
import { optionsOf } from "../options.ts";
import { shownRole, sshUrl } from "../presenters.ts";
import { visibilityOf } from "../tables.ts";

export const nodes = { Repository: nodeType("R", ["number"], loadRepo) } satisfies Nodes;

export const permissionOf = (role: number): RepositoryPermission =>
  roleNames[role]?.toUpperCase() as RepositoryPermission;

type Naming = { name: string; followRenames: boolean };

async function repoNamed(
  { db, viewer }: GraphqlContext,
  owner: string,
  { name, followRenames }: Naming,
): Promise<Repo> {
  let repo = await findRepo(db, viewer.visibility, owner, name);
  if (followRenames) repo ??= await findRenamedRepo(db, viewer.visibility, owner, name);
  return resolved(repo, `a Repository with the name '${owner}/${name}'`);
}

const ownerFields = {
  repository: ({ login }: Account, args: Naming, context: GraphqlContext) => repoNamed(context, login, args),
};

const loadIsEmpty = loader(async ({ db }, ids: number[]) => {
  const withRefs = await db
    .selectFrom("repos")
    .select("id")
    .where("id", "in", ids)
    .where((eb) => eb.exists(eb.selectFrom("git_refs").select("name").whereRef("repo_id", "=", "repos.id")))
    .execute();
  const filled = new Set(withRefs.map(({ id }) => id));
  return ids.map((id) => !filled.has(id));
});

export const resolvers = {
  Query: { repository: (_, args, context) => repoNamed(context, args.owner, args) },
  User: ownerFields,
  Organization: ownerFields,
  Repository: {
    ...locatedAt((repo: Repo) => accountPath(fullName(repo))),
    id: ({ id }) => nodeId("R", id),
    databaseId: ({ id }) => id,
    nameWithOwner: fullName,
    owner: async ({ owner_id }, _, context) => asOwner(found(await loadAccount(context, owner_id))),
    homepageUrl: ({ homepage }) => homepage,
    sshUrl: (repo, _, { view }) => sshUrl(repo, view),
    mirrorUrl: () => null,
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
    pushedAt: ({ pushed_at }) => pushed_at,
    archivedAt: ({ archived, archived_at, updated_at }) => (archived ? (archived_at ?? updated_at) : null),
    visibility: (repo) => upper(visibilityOf(repo)),
    isPrivate: (repo) => repo.private === 1,
    isFork: ({ parent_id }) => parent_id !== null,
    isArchived: ({ archived }) => archived === 1,
    isDisabled: ({ suspended }) => suspended === 1,
    isLocked: ({ locked_by_id }) => locked_by_id !== null,
    isMirror: () => false,
    isTemplate: (repo) => optionsOf(repo).is_template,
    isEmpty: ({ id }, _, context) => loadIsEmpty(context, id),
    isInOrganization: ({ owner_type }) => owner_type === "Organization",
    hasIssuesEnabled: (repo) => optionsOf(repo).has_issues,
    hasProjectsEnabled: (repo) => optionsOf(repo).has_projects,
    hasWikiEnabled: (repo) => optionsOf(repo).has_wiki,
    hasDiscussionsEnabled: (repo) => optionsOf(repo).has_discussions,
    forkingAllowed: (repo) => optionsOf(repo).allow_forking,
    mergeCommitAllowed: (repo) => optionsOf(repo).allow_merge_commit,
    rebaseMergeAllowed: (repo) => optionsOf(repo).allow_rebase_merge,
    squashMergeAllowed: (repo) => optionsOf(repo).allow_squash_merge,
    autoMergeAllowed: (repo) => optionsOf(repo).allow_auto_merge,
    allowUpdateBranch: (repo) => optionsOf(repo).allow_update_branch,
    deleteBranchOnMerge: (repo) => optionsOf(repo).delete_branch_on_merge,
    webCommitSignoffRequired: (repo) => optionsOf(repo).web_commit_signoff_required,
    forkCount: ({ forks_count }) => forks_count,
    stargazerCount: ({ stargazers_count }) => stargazers_count,
    diskUsage: ({ size }) => size,
    parent: ({ parent_id }, _, context) => loadRepo(context, parent_id),
    templateRepository: ({ template_id }, _, context) => loadRepo(context, template_id),
    viewerPermission(repo, _, { viewer }) {
      const role = shownRole(repo, viewer);
      return role === null ? null : permissionOf(role);
    },
    viewerCanAdminister: (repo, _, { viewer }) => shownRole(repo, viewer) === repoRole.admin,
  },
} satisfies Resolvers;
