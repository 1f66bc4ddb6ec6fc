import type { Schemas } from "@forgeline/contract";
import type { CommonContext } from "../../../kernel/http/handler.ts";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { accountRefColumns, userFields } from "../../accounts/index.ts";
import { presentApp } from "../../apps/index.ts";
import { presentTeam } from "../../orgs/index.ts";
import type { Repo } from "../../repos/index.ts";
import {
  type ActorList,
  type Protection,
  type ProtectionSwitch,
  protectionSwitches,
  type RequiredChecks,
  type RequiredReviews,
} from "../../rules/index.ts";
import { unlessEmpty, visibleTeams } from "./actors.ts";

export type OnBranch = CommonContext & { repo: Repo; params: { branch: string } };

/** Slashes are escaped, so that the URL of a branch named `x/protection` leads to that branch. */
export const branchUrl = (branch: string, repo: Repo, view: View): string =>
  urlOf(view, "getBranch", { owner: repo.owner_login, repo: repo.name, branch });

const protectionUrl = ({ params, repo, view }: OnBranch): string =>
  `${branchUrl(params.branch, repo, view)}/protection`;

const checkLists = (
  checks: Schemas["RequiredCheck"][],
): Pick<Schemas["RequiredStatusChecks"], "checks" | "contexts"> => ({
  contexts: checks.map(({ context }) => context),
  checks,
});

export function presentBranchBase(
  name: string,
  protection: Protection | undefined,
  hasRuleset: boolean,
  repo: Repo,
  view: View,
): Schemas["BranchBase"] {
  const enforcement_level = !protection?.statuses ? "off" : protection.enforce_admins ? "everyone" : "non_admins";
  return {
    name,
    protected: protection !== undefined || hasRuleset,
    protection: {
      enabled: protection !== undefined,
      required_status_checks: { enforcement_level, ...checkLists(protection?.statuses?.checks ?? []) },
    },
    protection_url: `${branchUrl(name, repo, view)}/protection`,
  };
}

export function presentSwitch(
  context: OnBranch,
  protection: Protection,
  name: "enforce_admins" | "required_signatures",
): Schemas["LinkedProtectionSwitch"] {
  return { url: `${protectionUrl(context)}/${name}`, enabled: protection[name] ?? false };
}

export function presentChecks(context: OnBranch, { strict, checks }: RequiredChecks): Schemas["RequiredStatusChecks"] {
  const url = `${protectionUrl(context)}/required_status_checks`;
  return { url, strict, ...checkLists(checks), contexts_url: `${url}/contexts` };
}

export async function loadActors(context: OnBranch, list: ActorList): Promise<Schemas["BranchActors"]> {
  const { db, viewer, repo, view } = context;
  const users = await unlessEmpty(list.users, (ids) =>
    db
      .selectFrom("accounts")
      .select(accountRefColumns)
      .where("id", "in", ids)
      .where(isLiveAccount())
      .orderBy("id")
      .execute(),
  );
  const teams = await unlessEmpty(list.teams, (ids) =>
    visibleTeams({ db, visibility: viewer.visibility, repo })
      .where("teams.id", "in", ids)
      .orderBy("teams.id")
      .execute(),
  );
  const apps = await unlessEmpty(list.bots, (ids) =>
    db
      .selectFrom("apps")
      .innerJoin("accounts", "accounts.id", "apps.owner_id")
      .selectAll("apps")
      .select(["accounts.login", "accounts.type", "accounts.site_admin"])
      .select((eb) =>
        eb
          .selectFrom("installations")
          .select(eb.fn.countAll<number>().as("n"))
          .whereRef("app_id", "=", "apps.id")
          .as("installations"),
      )
      .where("bot_id", "in", ids)
      .orderBy("apps.id")
      .execute(),
  );
  return {
    users: users.map((user) => userFields(user, view)),
    teams: teams.map((team) => presentTeam(team, repo.owner_login, view)),
    apps: apps.map((app) => presentApp(app, { ...app, id: app.owner_id }, Number(app.installations), view)),
  };
}

export async function presentRestrictions(
  context: OnBranch,
  part: string,
  list: ActorList,
): Promise<Schemas["BranchRestrictions"]> {
  const url = `${protectionUrl(context)}/${part}`;
  const links = { url, users_url: `${url}/users`, teams_url: `${url}/teams`, apps_url: `${url}/apps` };
  return { ...links, ...(await loadActors(context, list)) };
}

export async function presentReviews(
  context: OnBranch,
  { dismissers, bypassers, ...settings }: RequiredReviews,
): Promise<Schemas["RequiredReviews"]> {
  return {
    url: `${protectionUrl(context)}/required_pull_request_reviews`,
    ...settings,
    dismissal_restrictions: dismissers && (await presentRestrictions(context, "dismissal_restrictions", dismissers)),
    bypass_pull_request_allowances: bypassers && (await loadActors(context, bypassers)),
  };
}

export async function presentProtection(
  context: OnBranch,
  protection: Protection,
): Promise<Schemas["BranchProtection"]> {
  const { statuses, reviews, pushers } = protection;
  const switches = Object.fromEntries(protectionSwitches.map((name) => [name, { enabled: protection[name] ?? false }]));
  return {
    url: protectionUrl(context),
    required_status_checks: statuses && presentChecks(context, statuses),
    required_pull_request_reviews: reviews && (await presentReviews(context, reviews)),
    restrictions: pushers && (await presentRestrictions(context, "restrictions", pushers)),
    enforce_admins: presentSwitch(context, protection, "enforce_admins"),
    required_signatures: presentSwitch(context, protection, "required_signatures"),
    ...(switches as Record<ProtectionSwitch, Schemas["ProtectionSwitch"]>),
  };
}
