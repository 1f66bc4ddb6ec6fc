import type { UserOrganizationsArgs } from "@forgeline/contract/graphql";
import { type SqlBool, sql } from "kysely";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  type GraphqlContext,
  type PageArguments,
  type Resolvers,
  upper,
} from "../../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { coversAccount } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { loadOrg } from "../loaders.ts";
import type { OrgRole } from "../tables.ts";
import { callerRole } from "./queries.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    OrganizationMemberEdge: { cursor: string; node: Account & { role: OrgRole } };
  }
}

const orgsOf = batchedConnection(({ db, viewer }, args: UserOrganizationsArgs & { withOwn: boolean }) => {
  const { visibility } = viewer;
  const isOwn = args.withOwn
    ? sql`(org_members.user_id = ${visibility.userId} and ${coversAccount(visibility, sql.ref("accounts.id"))})`
    : sql`1 = 0`;
  const query = db
    .selectFrom("org_members")
    .innerJoin("accounts", "accounts.id", "org_members.org_id")
    .selectAll("accounts")
    .where(sql<SqlBool>`(org_members.is_public = 1 or ${isOwn})`)
    .where(isLiveAccount());
  const order = [args.orderBy?.field === "LOGIN" ? byText("accounts.login_key") : byNumber("accounts.id")];
  return { query, parent: "org_members.user_id", order, direction: args.orderBy?.direction };
});

const membersOf = batchedConnection(({ db }, { onlyPublic }: PageArguments & { onlyPublic: boolean }) => ({
  query: db
    .selectFrom("org_members")
    .innerJoin("accounts", "accounts.id", "org_members.user_id")
    .selectAll("accounts")
    .select("org_members.role")
    .where(isLiveAccount())
    .$if(onlyPublic, (members) => members.where("org_members.is_public", "=", 1)),
  parent: "org_members.org_id",
  order: [byNumber("org_members.user_id")],
}));

const roleIn = async (context: GraphqlContext, { id }: Account): Promise<OrgRole | null> =>
  callerRole(found(await loadOrg(context, id)), context.viewer);

/** Null for a token that may not learn its user's memberships, and for a bot, which has none. */
const ownRoleIn = async (context: GraphqlContext, org: Account): Promise<OrgRole | null> =>
  (await context.may("listOwnOrgs")) ? roleIn(context, org) : null;

export const resolvers = {
  User: {
    organizations: async ({ id }, args, context) =>
      orgsOf(context, id, { ...args, withOwn: await context.may("listOwnOrgs") }),
  },
  Organization: {
    membersWithRole: async (org, args, context) =>
      membersOf(context, org.id, { ...args, onlyPublic: !(await roleIn(context, org)) }),
    viewerIsAMember: async (org, _, context) => (await ownRoleIn(context, org)) !== null,
    viewerCanAdminister: async (org, _, context) => (await ownRoleIn(context, org)) === "admin",
  },
  OrganizationMemberEdge: { role: ({ node }) => upper(node.role) },
} satisfies Resolvers;
