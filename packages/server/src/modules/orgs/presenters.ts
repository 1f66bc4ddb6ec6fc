import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import type { View } from "../../kernel/http/view.ts";
import { isLiveRepo } from "../../kernel/soft-deletion.ts";
import { fullVisibility, publicVisibility, repoRole, tokenGrants } from "../access/index.ts";
import {
  type Account,
  countPrivateCollaborators,
  followCount,
  followCounts,
  presentOrgSummary,
  presentPlan,
  repoTotals,
} from "../accounts/index.ts";
import type { Org } from "./organizations.ts";
import { creationTypeOf, defaultBranch, type OrgSettings, orgSettings, parseOrgSettings } from "./settings/settings.ts";

const defaultRoleNames = ["admin", "write", "read"] as const;

function presentPublicProfile(
  org: Account,
  settings: OrgSettings,
  counts: { public_repos: number; followers: number },
  view: View,
): Schemas["Organization"] {
  return {
    ...presentOrgSummary(org, view),
    name: org.name ?? undefined,
    company: org.company ?? undefined,
    location: org.location ?? undefined,
    blog: org.blog ?? undefined,
    email: org.public_email ?? undefined,
    twitter_username: org.twitter_username,
    html_url: view.web + accountPath(org.login),
    type: "Organization",
    public_repos: counts.public_repos,
    has_organization_projects: settings.has_organization_projects,
    has_repository_projects: settings.has_repository_projects,
    // The server has no verified domains, and only users have gists.
    is_verified: false,
    public_gists: 0,
    followers: counts.followers,
    following: 0,
    created_at: org.created_at,
    updated_at: org.updated_at,
    archived_at: null,
  };
}

/** What anyone may know of these organizations, by id, in one query. */
export async function loadPublicOrgProfiles(
  db: Db,
  ids: number[],
  view: View,
): Promise<Map<number, Schemas["Organization"]>> {
  if (ids.length === 0) return new Map();
  const publicRepos = sql<number>`(select count(*) from repos where repos.owner_id = accounts.id and repos.private = 0
    and ${isLiveRepo})`;
  const orgs = await db
    .selectFrom("accounts")
    .innerJoin("organizations", "organizations.id", "accounts.id")
    .selectAll("accounts")
    .select([
      "organizations.settings",
      publicRepos.as("public_repos"),
      followCount("followers", sql.ref("accounts.id")).as("followers"),
    ])
    .where("accounts.id", "in", [...new Set(ids)])
    .execute();
  return new Map(orgs.map((org) => [org.id, presentPublicProfile(org, parseOrgSettings(org.settings), org, view)]));
}

async function loadPlan(db: Db, org: Org): Promise<Schemas["Organization"]["plan"]> {
  const members = db.selectFrom("org_members").where("org_id", "=", org.id);
  const { seats } = await members.select((eb) => eb.fn.countAll<number>().as("seats")).executeTakeFirstOrThrow();
  return { ...presentPlan(org.enterprise_id === null ? "free" : "enterprise"), seats, filled_seats: seats };
}

export async function loadOrgProfile(db: Db, org: Org, view: View): Promise<Schemas["Organization"]> {
  const grant = {
    scope: "read:org",
    permission: "organization_administration",
    level: "read",
    accountId: org.id,
  } as const;
  const seesSettings = org.viewer_role === "admin" && (await tokenGrants(db, view.viewer, grant));
  const totals = await repoTotals(db, seesSettings ? fullVisibility : publicVisibility, org.id);
  const settings = await orgSettings(db, org.id);
  const { followers } = await followCounts(db, org.id);
  const profile = presentPublicProfile(org, settings, { public_repos: totals.public, followers }, view);
  if (!seesSettings) return profile;
  return {
    ...profile,
    total_private_repos: totals.private,
    owned_private_repos: totals.private,
    private_gists: 0,
    disk_usage: totals.kilobytes,
    collaborators: await countPrivateCollaborators(db, org.id),
    plan: await loadPlan(db, org),
    two_factor_requirement_enabled: false,
    default_repository_branch: defaultBranch,
    default_repository_permission: defaultRoleNames.find((name) => repoRole[name] === org.default_role) ?? "none",
    members_allowed_repository_creation_type: creationTypeOf(settings),
    ...settings,
  };
}
