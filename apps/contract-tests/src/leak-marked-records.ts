import type { OperationId } from "@forgeline/contract";
import type { World } from "@forgeline/server/test-support";
import { installedApp } from "./callers.ts";
import type { Overrides } from "./fixture.ts";
import { inviteAda } from "./fixtures/collaborators.ts";
import { pullIn } from "./fixtures/pulls.ts";
import { marker } from "./marker.ts";

/** Finds or makes a private record that holds the marker, and returns the path parameters that name it. */
type MarkedRecord = (world: World) => Promise<Overrides["params"]> | Overrides["params"];

const secretTeam = `project-${marker}`;
const secretTeamId = async (world: World): Promise<number> =>
  (await world.must(`GET /orgs/acme/teams/${secretTeam}`)).id;

const after =
  (line: string, body?: object): MarkedRecord =>
  async (world) => {
    await world.must(line, { body });
    return {};
  };

const secret: MarkedRecord = () => ({ secret_name: `${marker}_KEY` });
const teamBySlug: MarkedRecord = () => ({ team_slug: secretTeam });
const teamById: MarkedRecord = async (world) => ({ team_id: await secretTeamId(world) });
const hostedRunner: MarkedRecord = () => ({ hosted_runner_id: 2 });
const vaultExport: MarkedRecord = () => ({ migration_id: 2 });
const invitation = after("POST /orgs/acme/invitations", { email: `${marker}@invited.example`, team_ids: [1] });
const enterprise = after("PATCH /ext/enterprises/acme-corp", { name: marker });

const vaultBudget: MarkedRecord = async (world) => ({
  budget_id: (await world.must("GET /organizations/acme/settings/billing/budgets")).budgets[1].id,
});

const usageOf = (owner: string): MarkedRecord =>
  after("POST /ext/billing/usage", {
    owner,
    product: "assistant",
    sku: marker,
    model: marker,
    unit_type: "requests",
    price_per_unit: 1,
    quantity: 1,
  });

const seatActivity = after("POST /ext/orgs/acme/assistant/activity", {
  user: "bo",
  feature: "ide_chat",
  editor: marker,
  chats: 1,
});

const ownExport: MarkedRecord = async (world) => {
  await world.must("POST /user/repos", { body: { name: marker, private: true, auto_init: true } });
  const { id } = await world.must("POST /user/migrations", { body: { repositories: [marker] } });
  await world.runJobs();
  return { migration_id: id };
};

/** For the operations whose example request reaches no record with the marker. The leak suite sends both requests. */
export const markedRecords: { [Id in OperationId]?: MarkedRecord } = {
  getOrgSecret: secret,
  getOrgBotSecret: secret,
  getRepoSecret: secret,
  getRepoBotSecret: secret,
  getEnvironmentSecret: secret,
  getTeam: teamBySlug,
  getTeamById: teamById,
  getHostedRunner: hostedRunner,
  deleteHostedRunner: hostedRunner,
  getCustomImage: () => ({ image_definition_id: 2 }),
  getBudget: vaultBudget,
  updateBudget: vaultBudget,
  getOrgUsageSummary: usageOf("acme"),
  getOrgPremiumUsage: usageOf("acme"),
  getUserUsage: usageOf("ada"),
  getUserUsageSummary: usageOf("ada"),
  getUserPremiumUsage: usageOf("ada"),
  listAssistantSeats: seatActivity,
  getAssistantSeat: seatActivity,
  getOrgMigration: vaultExport,
  listOrgMigrationRepos: vaultExport,
  listUserMigrations: ownExport,
  getUserMigration: ownExport,
  listUserMigrationRepos: ownExport,
  listOwnRepoInvitations: async (world) => (await inviteAda({ world, repo: "vault" })).params,
  listOrgInvitations: invitation,
  listFailedOrgInvitations: invitation,
  listRepoTeams: after(`PUT /orgs/acme/teams/${secretTeam}/repos/acme/vault`),
  async listRequestedReviewers(world) {
    await world.must(`PUT /orgs/acme/teams/${secretTeam}/repos/acme/vault`);
    const { number } = await pullIn(world, "vault");
    const body = { team_reviewers: [secretTeam] };
    await world.must(`POST /repos/acme/vault/pulls/${number}/requested_reviewers`, { body });
    return { pull_number: number };
  },
  listOrgRoleTeams: after(`PUT /orgs/acme/organization-roles/teams/${secretTeam}/8132`),
  listSecurityManagerTeams: after(`PUT /orgs/acme/organization-roles/teams/${secretTeam}/138`),

  listTeamInvitations: invitation,
  listTeamInvitationsById: invitation,
  getEnterprise: enterprise,
  updateEnterprise: enterprise,
  async getEnterpriseTeam(world) {
    await world.must("POST /ext/enterprises/acme-corp/teams", { body: { name: marker } });
    return { team_slug: marker };
  },
  async listOrgInstallations(world) {
    await installedApp(world, {}, marker);
    return {};
  },
  updateHostedRunner: hostedRunner,
  updateTeam: teamBySlug,
  updateTeamById: teamById,
  updateOrg: () => ({}),
  updateRunnerGroup: () => ({}),
  async listPersonalTokens(world) {
    await world.issue({ kind: "classic", user: "bo", name: marker, scopes: [] });
    return {};
  },
  async listSuspendedForks(world) {
    await world.must("POST /user/repos", { token: "dee", body: { name: marker, private: true } });
    await world.must(`PUT /repos/dee/${marker}/collaborators/bo`, { token: "dee" });
    await world.must(`POST /repos/dee/${marker}/forks`, { token: "bo" });
    await world.must(`DELETE /repos/dee/${marker}/collaborators/bo`, { token: "dee" });
    return {};
  },
  async listOrgInvitationTeams(world) {
    const body = { email: "invited@example.com", team_ids: [await secretTeamId(world)] };
    return { invitation_id: (await world.must("POST /orgs/acme/invitations", { body })).id };
  },
  async getBranchPolicy(world) {
    const { branch_policies } = await world.must(
      "GET /repos/acme/vault/environments/preview/deployment-branch-policies",
    );
    return { branch_policy_id: branch_policies[1].id };
  },
  getThread: async (world) => ({ thread_id: (await world.must("GET /repos/acme/vault/notifications"))[0].id }),
  async listTags(world) {
    const { object } = await world.must("GET /repos/acme/vault/git/ref/heads/main");
    await world.must("POST /repos/acme/vault/git/refs", { body: { ref: `refs/tags/${marker}`, sha: object.sha } });
    return {};
  },
};
