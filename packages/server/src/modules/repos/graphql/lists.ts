import type {
  RepositoryAffiliation,
  RepositoryCollaboratorsArgs,
  TeamRepositoriesArgs,
  UserRepositoriesArgs,
} from "@forgeline/contract/graphql";
import { type Expression, type SqlBool, sql } from "kysely";
import { flag, nameKey } from "../../../kernel/db.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  containing,
  type GraphqlContext,
  listConnection,
  lower,
  type Resolvers,
} from "../../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { affiliatedWith, type GrantedRole, grantedRole, type RepoRole } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { inheritedGrants } from "../../orgs/index.ts";
import { affiliated } from "../collaborators/queries.ts";
import { selectRepos } from "../lookup.ts";
import { visibilityColumns } from "../tables.ts";
import type { TeamRepo } from "../teams/queries.ts";
import { permissionOf } from "./repository.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    RepositoryCollaboratorEdge: { cursor: string; node: Account & { role: RepoRole } };
    TeamRepositoryEdge: { cursor: string; node: TeamRepo };
  }
}

type Ties = (RepositoryAffiliation | null | undefined)[];

function tiedTo(user: number | Expression<number> | null, ties: Ties): Expression<SqlBool> {
  if (user === null || !ties.some(Boolean)) return sql`1 = 0`;
  const [owner, collaborator] = [ties.includes("OWNER"), ties.includes("COLLABORATOR")];
  return affiliatedWith(user, { owner, collaborator, member: ties.includes("ORGANIZATION_MEMBER") });
}

// Ids grow with time, so they stand for the order of creation and also break every tie.
const sortKeys = {
  CREATED_AT: [],
  UPDATED_AT: [byText("repos.updated_at")],
  PUSHED_AT: [byText(sql`coalesce(repos.pushed_at, '')`)],
  NAME: [byText("repos.name_key")],
  STARGAZERS: [byNumber("repos.stargazers_count")],
};

function listing({ db, viewer }: GraphqlContext, args: UserRepositoriesArgs) {
  const { affiliations, privacy, visibility, isFork = null, isArchived = null, isLocked = null, orderBy } = args;
  let query = selectRepos(db, viewer.visibility);
  if (affiliations) query = query.where(tiedTo(viewer.visibility.userId, affiliations));
  if (privacy) query = query.where("repos.private", "=", flag(privacy === "PRIVATE"));
  if (visibility) {
    const columns = visibilityColumns(lower(visibility));
    query = query.where("repos.private", "=", columns.private).where("repos.internal", "=", columns.internal);
  }
  if (isFork !== null) query = query.where("repos.parent_id", isFork ? "is not" : "is", null);
  if (isArchived !== null) query = query.where("repos.archived", "=", flag(isArchived));
  if (isLocked !== null) query = query.where("repos.locked_by_id", isLocked ? "is not" : "is", null);
  const order = [...sortKeys[orderBy?.field ?? "CREATED_AT"], byNumber("repos.id")];
  return { query, order, direction: orderBy?.direction };
}

const byColumn = (parent: string) =>
  batchedConnection((context, args: UserRepositoriesArgs) => ({ ...listing(context, args), parent }));
const ownedBy = byColumn("repos.owner_id");
const forksOf = byColumn("repos.parent_id");

const reposOfUser = batchedConnection((context, args: UserRepositoriesArgs) => {
  const { query, ...order } = listing(context, args);
  const user = sql.ref<number>("users.id");
  // As in REST, others learn only what a user owns, and the public repositories that the user was added to.
  const isShown = sql<SqlBool>`(users.id = ${context.viewer.visibility.userId ?? 0} or repos.owner_id = users.id
    or (repos.private = 0 and ${tiedTo(user, ["COLLABORATOR"])}))`;
  const tied = query.innerJoin("accounts as users", (join) => join.on(tiedTo(user, args.ownerAffiliations ?? [])));
  return { ...order, query: tied.where(isShown), parent: "users.id" };
});

const reposOfTeam = batchedConnection(({ db, viewer }, args: TeamRepositoriesArgs) => {
  const grants = sql`from ${inheritedGrants} where l.team_id = teams.id`;
  const query = selectRepos(db, viewer.visibility)
    .innerJoin("teams", (join) => join.on(sql<SqlBool>`repos.id in (select tr.repo_id ${grants})`))
    .select(sql<GrantedRole>`(select max(tr.role) ${grants} and tr.repo_id = repos.id)`.as("team_role"));
  const matching = args.query ? query.where(containing(args.query, "repos.name")) : query;
  return { query: matching, parent: "teams.id", order: [byNumber("repos.id")] };
});

const collaboratorsOf = batchedConnection(({ db }, args: RepositoryCollaboratorsArgs) => {
  const repo = { repoId: sql.ref<number>("repos.id"), ownerId: sql.ref<number>("repos.owner_id") };
  let query = db
    .selectFrom("repos")
    .innerJoin("accounts", (join) => join.on(affiliated({ ...repo, affiliation: lower(args.affiliation ?? "ALL") })))
    .selectAll("accounts")
    .select(grantedRole(sql.ref<number>("accounts.id")).as("role"))
    .where(isLiveAccount());
  if (args.login) query = query.where("accounts.login_key", "=", nameKey(args.login));
  if (args.query) query = query.where(containing(args.query, "accounts.login", "accounts.name"));
  return { query, parent: "repos.id", order: [byNumber("accounts.id")] };
});

export const resolvers = {
  User: {
    repositories: ({ id }, args, context) =>
      (args.ownerAffiliations.join() === "OWNER" ? ownedBy : reposOfUser)(context, id, args),
  },
  Organization: {
    repositories: ({ id }, args, context) =>
      args.ownerAffiliations.includes("OWNER") ? ownedBy(context, id, args) : listConnection(args, []),
  },
  Repository: {
    forks: ({ id }, args, context) => forksOf(context, id, args),
    collaborators: ({ id }, args, context) => collaboratorsOf(context, id, args),
  },
  Team: { repositories: ({ id }, args, context) => reposOfTeam(context, id, args) },
  RepositoryCollaboratorEdge: { permission: ({ node }) => permissionOf(node.role) },
  TeamRepositoryEdge: { permission: ({ node }) => permissionOf(node.team_role) },
} satisfies Resolvers;
