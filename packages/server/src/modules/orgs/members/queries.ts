import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { containing } from "../../../kernel/graphql/keyset.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import { coversAccount, type Viewer, type Visibility } from "../../access/index.ts";
import { type Account, type AccountRef, accountRefColumns } from "../../accounts/index.ts";
import { findOrgRole, type Org } from "../organizations.ts";
import type { OrgRole } from "../tables.ts";
import { addressedTo, findPendingInvitation, pendingAt } from "./invitation-queries.ts";

/** `viewer_role` was loaded before the token's scopes were checked. A token that lacks them counts as an outsider. */
export const callerRole = (org: Org, viewer: Viewer): OrgRole | null =>
  viewer.visibility.granted ? org.viewer_role : null;

export interface Membership {
  state: "active" | "pending";
  role: OrgRole;
}

export async function findMembership(
  db: Db,
  orgId: number,
  userId: number,
  now: string,
): Promise<Membership | undefined> {
  const role = await findOrgRole(db, orgId, userId);
  if (role) return { state: "active", role };
  const invitation = await findPendingInvitation(db, orgId, userId, now);
  return invitation && { state: "pending", role: invitation.role };
}

export async function findFormerRole(db: Db, orgId: number, userId: number): Promise<OrgRole | undefined> {
  const query = db.selectFrom("former_members").select("role").where("org_id", "=", orgId);
  return (await query.where("user_id", "=", userId).executeTakeFirst())?.role;
}

export function membersOf(
  db: Db,
  orgId: number,
  { onlyPublic, role, text }: { onlyPublic: boolean; role: OrgRole | "all"; text?: string },
  page: Page,
): Promise<Paged<AccountRef>> {
  let query = db
    .selectFrom("org_members")
    .innerJoin("accounts", "accounts.id", "org_members.user_id")
    .select(accountRefColumns)
    .where("org_id", "=", orgId)
    .orderBy("org_members.user_id");
  if (onlyPublic) query = query.where("is_public", "=", 1);
  if (text) query = query.where(containing(text, "accounts.login", "accounts.name"));
  if (role !== "all") query = query.where("role", "=", role);
  return paginate(query, page);
}

export async function isPublicMember(db: Db, orgId: number, userId: number): Promise<boolean> {
  const query = db.selectFrom("org_members").select("is_public").where("org_id", "=", orgId);
  return (await query.where("user_id", "=", userId).executeTakeFirst())?.is_public === 1;
}

export function outsideCollaboratorsOf(db: Db, orgId: number, page: Page): Promise<Paged<AccountRef>> {
  const added = db
    .selectFrom("repos")
    .innerJoin("collaborators", "collaborators.repo_id", "repos.id")
    .select("user_id")
    .where("owner_id", "=", orgId)
    .where("suspended", "=", 0);
  const query = db
    .selectFrom("accounts")
    .select(accountRefColumns)
    .where("id", "in", added)
    .where("id", "not in", db.selectFrom("org_members").select("user_id").where("org_id", "=", orgId))
    .orderBy("id");
  return paginate(query, page);
}

/** The organizations that the user is in or invited to, as far as the token covers them. */
export function membershipsOf(
  db: Db,
  { visibility, userId, state }: { visibility: Visibility; userId: number; state: Membership["state"] | undefined },
  now: string,
  page: Page,
): Promise<Paged<Account & Membership>> {
  const invitations = sql`invitations where ${addressedTo(userId)} and ${pendingAt(now)}`;
  const invitedRole = sql`(select role from ${invitations} and org_id = accounts.id order by invitations.id limit 1)`;
  const affiliations = sql<number>`(select org_id from org_members where user_id = ${userId}
    union select org_id from ${invitations})`;
  const query = db
    .selectFrom("accounts")
    .leftJoin("org_members as membership", (join) =>
      join.onRef("membership.org_id", "=", "accounts.id").on("membership.user_id", "=", userId),
    )
    .selectAll("accounts")
    .select([
      sql<OrgRole>`coalesce(membership.role, ${invitedRole})`.as("role"),
      sql<Membership["state"]>`case when membership.role is null then 'pending' else 'active' end`.as("state"),
    ])
    .where("accounts.id", "in", affiliations)
    .where(coversAccount(visibility, sql.ref("accounts.id")))
    .orderBy("accounts.id");
  return paginate(state ? query.where("membership.role", state === "active" ? "is not" : "is", null) : query, page);
}
