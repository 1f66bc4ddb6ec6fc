import type { OrganizationTeamsArgs, TeamChildTeamsArgs, TeamMembersArgs } from "@forgeline/contract/graphql";
import { type SqlBool, sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  containing,
  type GraphqlContext,
  locatedAt,
  lower,
  type Nodes,
  nodeType,
  type Resolvers,
  resolved,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { pagePath } from "../../../kernel/http/page-paths.ts";
import type { Account } from "../../accounts/index.ts";
import { loadOrg, loadTeam } from "../loaders.ts";
import type { Org } from "../organizations.ts";
import type { TeamRole } from "../tables.ts";
import { memberRole } from "./member-queries.ts";
import { findTeam, inTeam, selectViewedTeams, type Team } from "./teams.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    TeamMemberEdge: { cursor: string; node: Account & { team_role: TeamRole } };
  }
}

export const nodes = {
  Team: nodeType("T", ["number", "number"], async (context, orgId, id) => {
    const team = await loadTeam(context, id);
    return team?.org_id === orgId ? team : undefined;
  }),
} satisfies Nodes;

const orgOf = async (context: GraphqlContext, team: Team): Promise<Org> => found(await loadOrg(context, team.org_id));

const membersOf = batchedConnection(({ db }, { membership, role }: TeamMembersArgs) => {
  const teamRole = memberRole({ id: sql.ref("teams.id"), org_id: sql.ref("teams.org_id") });
  const isImmediate = sql<SqlBool>`exists (select 1 from team_members where team_id = teams.id and user_id = accounts.id)`;
  const below = sql`(select tm.user_id from team_lineage l join team_members tm on tm.team_id = l.team_id
    where l.ancestor_id = teams.id)`;
  let query = db
    .selectFrom("teams")
    .innerJoin("accounts", (join) => join.on(sql<SqlBool>`accounts.id in ${below}`))
    .selectAll("accounts")
    .select(teamRole.as("team_role"));
  if (role) query = query.where(teamRole, "=", lower(role));
  if (membership === "IMMEDIATE") query = query.where(isImmediate);
  if (membership === "CHILD_TEAM") query = query.where((eb) => eb.not(isImmediate));
  return { query, parent: "teams.id", order: [byNumber("accounts.id")] };
});

const byName = [byText("teams.slug"), byNumber("teams.id")];

const teamsOf = batchedConnection(({ db, viewer }, args: OrganizationTeamsArgs) => {
  let query = selectViewedTeams(db, viewer.visibility);
  if (args.query) query = query.where(containing(args.query, "teams.name", "teams.slug"));
  if (args.privacy) query = query.where("teams.privacy", "=", args.privacy === "SECRET" ? "secret" : "closed");
  if (args.rootTeamsOnly) query = query.where("teams.parent_id", "is", null);
  if (args.userLogins) {
    const users = db
      .selectFrom("accounts")
      .select("accounts.id")
      .where("login_key", "in", ["", ...args.userLogins.map(nameKey)]);
    query = query.where((eb) => eb.exists(users.where(inTeam(sql.ref("teams.id"), sql.ref("accounts.id")))));
  }
  return { query, parent: "teams.org_id", order: byName, direction: args.orderBy?.direction };
});

const childrenOf = batchedConnection(({ db, viewer }, { immediateOnly, orderBy }: TeamChildTeamsArgs) => {
  const query = selectViewedTeams(db, viewer.visibility)
    .innerJoin("team_lineage as above", "above.team_id", "teams.id")
    .where((eb) =>
      immediateOnly
        ? eb("above.ancestor_id", "=", eb.ref("teams.parent_id"))
        : eb("above.ancestor_id", "!=", eb.ref("teams.id")),
    );
  return { query, parent: "above.ancestor_id", order: byName, direction: orderBy?.direction };
});

export const resolvers = {
  Organization: {
    team: async ({ id }, { slug }, { db, viewer }) =>
      resolved(await findTeam(db, viewer.visibility, id, slug), `a Team with the slug '${slug}'`),
    teams: ({ id }, args, context) => teamsOf(context, id, args),
  },
  Team: {
    ...locatedAt(async (team: Team, context) =>
      pagePath(`/orgs/${(await orgOf(context, team)).login}/teams/${encodeURIComponent(team.slug)}`),
    ),
    id: ({ org_id, id }) => nodeId("T", org_id, id),
    databaseId: ({ id }) => id,
    combinedSlug: async (team, _, context) => `${(await orgOf(context, team)).login}/${team.slug}`,
    privacy: ({ privacy }) => (privacy === "secret" ? "SECRET" : "VISIBLE"),
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
    viewerCanAdminister: ({ viewer_maintains }) => viewer_maintains === 1,
    organization: (team, _, context) => orgOf(context, team),
    parentTeam: ({ parent_id }, _, context) => loadTeam(context, parent_id),
    childTeams: ({ id }, args, context) => childrenOf(context, id, args),
    members: ({ id }, args, context) => membersOf(context, id, args),
  },
  TeamMemberEdge: { role: ({ node }) => upper(node.team_role) },
} satisfies Resolvers;
