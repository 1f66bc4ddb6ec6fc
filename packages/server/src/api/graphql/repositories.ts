import { accessTable, type Schemas } from "@forgeline/contract";
import { branchRef, isEmptyRepo, readRef } from "../../git/refs.ts";
import { roleNames } from "../../modules/access/index.ts";
import type { Account } from "../../modules/accounts/index.ts";
import {
  findRenamedRepo,
  findRepo,
  findRepoById,
  type Repo,
  repoFields,
  shownRole,
  visibilityOf,
} from "../../modules/repos/index.ts";
import { visibilityFor } from "../http/authorize.ts";
import { loadOwner } from "./accounts.ts";
import { type Context, resolved } from "./context.ts";
import type { Resolver, SchemaPart } from "./schema-part.ts";

type RestRepo = Schemas["Repository"];

/** The fields that REST has too, each with its type and its name there. */
const restFields: Record<string, [type: string, name: keyof RestRepo]> = {
  id: ["ID!", "node_id"],
  databaseId: ["Int", "id"],
  name: ["String!", "name"],
  nameWithOwner: ["String!", "full_name"],
  description: ["String", "description"],
  homepageUrl: ["URI", "homepage"],
  url: ["URI!", "html_url"],
  sshUrl: ["String!", "ssh_url"],
  createdAt: ["DateTime!", "created_at"],
  updatedAt: ["DateTime!", "updated_at"],
  pushedAt: ["DateTime", "pushed_at"],
  isPrivate: ["Boolean!", "private"],
  isFork: ["Boolean!", "fork"],
  isArchived: ["Boolean!", "archived"],
  isTemplate: ["Boolean!", "is_template"],
  hasIssuesEnabled: ["Boolean!", "has_issues"],
  hasProjectsEnabled: ["Boolean!", "has_projects"],
  hasWikiEnabled: ["Boolean!", "has_wiki"],
  hasDiscussionsEnabled: ["Boolean!", "has_discussions"],
  mergeCommitAllowed: ["Boolean!", "allow_merge_commit"],
  rebaseMergeAllowed: ["Boolean!", "allow_rebase_merge"],
  squashMergeAllowed: ["Boolean!", "allow_squash_merge"],
  deleteBranchOnMerge: ["Boolean!", "delete_branch_on_merge"],
  forkCount: ["Int!", "forks_count"],
  stargazerCount: ["Int!", "stargazers_count"],
  diskUsage: ["Int", "size"],
};

// Keyed by the row, which is loaded anew for each request.
const presented = new WeakMap<Repo, RestRepo>();

const fromRest =
  (name: keyof RestRepo): Resolver =>
  (repo: Repo, _, { view }) => {
    const fields = presented.get(repo) ?? repoFields(repo, view, null);
    presented.set(repo, fields);
    return fields[name];
  };

export async function admitted({ allow }: Context, repo: Repo | undefined): Promise<Repo | undefined> {
  if (repo) await allow("getRepo", { repo });
  return repo;
}

async function loadRepo(context: Context, owner: string, name: string): Promise<Repo> {
  const { db, viewer } = context;
  const visibility = visibilityFor(viewer, accessTable.getRepo);
  const repo = (await findRepo(db, visibility, owner, name)) ?? (await findRenamedRepo(db, visibility, owner, name));
  return resolved(await admitted(context, repo), `a Repository with the name '${owner}/${name}'`);
}

const ownedField = "repository(name: String!): Repository";
const owned: Record<string, Resolver> = {
  repository: ({ login }: Account, { name }: { name: string }, context) => loadRepo(context, login, name),
};

/** The source of a `Repository` is a `Repo` that has passed the rule of `getRepo`. */
export const repositories: SchemaPart = {
  typeDefs: `
    extend type Query { repository(owner: String!, name: String!): Repository }
    extend interface RepositoryOwner { ${ownedField} }
    extend type User { ${ownedField} }
    extend type Organization { ${ownedField} }
    type Repository {
      ${Object.entries(restFields)
        .map(([field, [type]]) => `${field}: ${type}`)
        .join("\n")}
      owner: RepositoryOwner!
      "Null also if the caller may not see it."
      parent: Repository
      "Null until the branch exists."
      defaultBranchRef: Ref
      isEmpty: Boolean!
      isInOrganization: Boolean!
      visibility: RepositoryVisibility!
      viewerPermission: RepositoryPermission
    }
    type Ref { name: String!, prefix: String! }
    enum RepositoryVisibility { PUBLIC PRIVATE INTERNAL }
    enum RepositoryPermission { READ TRIAGE WRITE MAINTAIN ADMIN }
  `,
  resolvers: {
    Query: {
      repository: (_, { owner, name }: { owner: string; name: string }, context) => loadRepo(context, owner, name),
    },
    User: owned,
    Organization: owned,
    Repository: {
      ...Object.fromEntries(Object.entries(restFields).map(([field, [, name]]) => [field, fromRest(name)])),
      owner: async ({ owner_id }: Repo, _, context) => resolved(await loadOwner(context, owner_id), "the owner"),
      parent: async ({ parent_id }: Repo, _, context) =>
        parent_id === null
          ? null
          : admitted(context, await findRepoById(context.db, context.viewer.visibility, parent_id)),
      defaultBranchRef: async ({ id, default_branch: name }: Repo, _, { db }) =>
        (await readRef(db, id, branchRef(name))) ? { name, prefix: branchRef("") } : null,
      isEmpty: ({ id }: Repo, _, { db }) => isEmptyRepo(db, id),
      isInOrganization: ({ owner_type }: Repo) => owner_type === "Organization",
      visibility: (repo: Repo) => visibilityOf(repo).toUpperCase(),
      viewerPermission(repo: Repo, _, { viewer }) {
        const role = shownRole(repo, viewer);
        return role === null ? null : roleNames[role]?.toUpperCase();
      },
    },
  },
};
