import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../commands/archive.ts";
import { download, exported, filesIn, packed } from "../../test-support/archives.ts";
import { graphql } from "../../test-support/graphql.ts";
import { startWorld } from "../../test-support/index.ts";
import { fakeToken, switchSecurity, tryFile } from "../../test-support/leaks.ts";
import { protectPattern } from "../../test-support/protection-rules.ts";

const org = "/orgs/acme";
const main = "/repos/acme/vault/branches/main/protection";
const policies = {
  [`${org}/actions/permissions`]: { enabled_repositories: "selected", allowed_actions: "selected" },
  [`${org}/actions/permissions/selected-actions`]: { patterns_allowed: ["globex/*"] },
  [`${org}/actions/permissions/artifact-and-log-retention`]: { days: 30 },
  [`${org}/settings/immutable-releases`]: { enforced_repositories: "all" },
  [`${org}/interaction-limits`]: { limit: "collaborators_only" },
  "/repos/acme/vault/actions/permissions/artifact-and-log-retention": { days: 3 },
};

async function source() {
  const world = await startWorld();
  const send = (line, body) => world.must(line, { body });
  for (const [path, body] of Object.entries(policies)) await send(`PUT ${path}`, body);
  await send(`PUT ${org}/actions/permissions/repositories`, { selected_repository_ids: [2, 3] });
  await send(`PATCH ${org}`, { members_can_create_teams: false, billing_email: "bills@example.com" });
  await send(`PUT ${org}/organization-roles/teams/docs/8134`);
  await send(`PUT ${org}/organization-roles/users/bo/138`);
  await send(`PUT ${main}`, {
    enforce_admins: true,
    required_status_checks: { strict: true, checks: [{ context: "deploy", app_id: 1 }] },
    required_pull_request_reviews: null,
    restrictions: { users: ["bo"], teams: ["core"], apps: ["deploy-bot"] },
  });
  await protectPattern(world, "/repos/acme/widgets", "v*", {
    requiresDeployments: true,
    requiredDeploymentEnvironments: ["staging"],
    bypassForcePushActorIds: [(await send("GET /users/bo")).node_id],
  });
  await protectPattern(world, "/repos/acme/widgets", "*1");
  await send(`POST ${org}/rulesets`, {
    name: "No new branches",
    enforcement: "active",
    bypass_actors: [
      { actor_type: "Team", actor_id: 1 },
      { actor_type: "Integration", actor_id: 1 },
    ],
    conditions: { ref_name: { include: ["~ALL"] }, repository_id: { repository_ids: [2, 3] } },
    rules: [{ type: "creation" }],
  });
  await send("POST /repos/acme/vault/rulesets", {
    name: "No new tags",
    target: "tag",
    enforcement: "active",
    bypass_actors: [{ actor_type: "Team", actor_id: 1 }],
    conditions: { ref_name: { include: ["~ALL"] } },
    rules: [{ type: "creation" }],
  });
  const { id } = await send(`POST ${org}/code-security/configurations`, { name: "Strict" });
  await send(`POST ${org}/code-security/configurations/${id}/attach`, {
    scope: "selected",
    selected_repository_ids: [2],
  });
  await send(`PUT ${org}/code-security/configurations/${id}/defaults`, { default_for_new_repos: "public" });
  await send("PATCH /repos/acme/widgets", { security_and_analysis: { secret_scanning: { status: "enabled" } } });
  const archive = await download(world, await exported(world, { repositories: ["widgets", "vault"] }));
  return { world, archive };
}

/** Here the source's ids are other records'. */
const strangers = {
  users: [{ login: "cy" }, { login: "dee" }],
  organizations: [{ login: "globex", owners: ["cy"], teams: [{ name: "Core" }, { name: "Docs" }] }],
  repositories: ["lab", "shed", "yard"].map((name) => ({ full_name: `globex/${name}` })),
  apps: [{ slug: "other-bot", owner: "globex", permissions: {} }],
};

async function restored(archive, seed = strangers) {
  const world = await startWorld({ seed });
  await importArchive(world.forgeline.services.store, Readable.from([archive]));
  for (const user of ["ada", "bo", "dee"])
    await world.issue({ kind: "classic", user, token: user, scopes: ["repo", "admin:org"] });
  return world;
}

async function edited(archive, change) {
  const files = await filesIn(archive);
  const [owner, vault] = ["owner.json", "metadata/vault/repository.json"].map((path) => JSON.parse(files[path]));
  change(owner.organization, vault);
  return packed({
    ...files,
    "owner.json": JSON.stringify(owner),
    "metadata/vault/repository.json": JSON.stringify(vault),
  });
}

test("policies and security features read the same after an import", async () => {
  const { world: origin, archive } = await source();
  const world = await restored(archive);
  for (const path of Object.keys(policies)) {
    const { selected_actions_url, selected_repositories_url, ...settings } = await origin.must(`GET ${path}`);
    expect(await world.must(`GET ${path}`), path).toMatchObject(settings);
  }
  expect(await world.must(`GET ${org}`)).toMatchObject({ members_can_create_teams: false, billing_email: null });
  expect((await world.must(`GET ${org}/actions/permissions/repositories`)).repositories).toMatchObject([
    { name: "vault" },
  ]);
  expect(await world.must(`GET ${org}/organization-roles/138/users`)).toMatchObject([{ login: "bo" }]);
  expect(await world.must(`GET ${org}/code-security/configurations/defaults`)).toMatchObject([
    { default_for_new_repos: "public", configuration: { name: "Strict" } },
  ]);
  for (const line of ["GET /repos/acme/widgets", "GET /repos/acme/vault"])
    expect((await world.must(line)).security_and_analysis).toEqual((await origin.must(line)).security_and_analysis);
  const body = { security_and_analysis: { secret_scanning: { status: "enabled" } } };
  expect((await world.request("PATCH /repos/acme/vault", { token: "ada", body })).text).toContain(
    "enforced security configuration",
  );
});

test("a resolved secret is resolved again by the scan after an import", async () => {
  const [origin, repo] = [await startWorld(), "/repos/acme/widgets"];
  const alerts = `${repo}/secret-scanning/alerts`;
  await switchSecurity(origin, repo, "enabled", "secret_scanning");
  await tryFile(origin, repo, "app.env", `${fakeToken()} ${fakeToken("b")}`);
  await origin.runJobs();
  const body = { state: "resolved", resolution: "used_in_tests", resolution_comment: "A fixture" };
  const { resolved_at, secret } = await origin.must(`PATCH ${alerts}/2`, { body });
  const archive = await download(origin, await exported(origin, { repositories: ["widgets"] }));

  const world = await restored(archive);
  // An import queues its jobs at the real time.
  world.advance(Math.ceil((Date.now() - Date.parse(resolved_at)) / 1000) + 60);
  await world.runJobs();

  expect(String((await filesIn(archive))["metadata/widgets/secret-resolutions-1.json"])).not.toContain(secret);
  expect(await world.must(`GET ${alerts}?direction=asc`)).toMatchObject([
    { state: "open" },
    { ...body, secret, resolved_at, resolved_by: { login: "ada" } },
  ]);
});

test("rulesets and roles bind the same people, under their new ids", async () => {
  const world = await restored((await source()).archive);
  const { sha } = await world.must("GET /repos/acme/vault/commits/main");
  const create = (token, ref = "refs/heads/new") =>
    world.request("POST /repos/acme/vault/git/refs", { token, body: { ref, sha } });
  expect((await create("dee")).text).toContain("rule violations");
  expect((await create("bo")).status).toBe(201);
  expect((await create("ada", "refs/tags/v2")).text).toContain("rule violations");
  expect((await create("bo", "refs/tags/v2")).status).toBe(201);
  const [{ id }] = await world.must(`GET ${org}/rulesets`);
  expect(await world.must(`GET ${org}/rulesets/${id}`)).toMatchObject({
    bypass_actors: [{ actor_type: "Team", actor_id: 3 }],
    conditions: { repository_id: { repository_ids: [5] } },
  });
  expect(await world.must(`GET ${org}/rulesets/${id}/history`)).toHaveLength(1);
});

test("protection rules keep their patterns, their order and who may force-push", async () => {
  const query = `{ repository(owner: "acme", name: "widgets") { branchProtectionRules { nodes {
    pattern requiredDeploymentEnvironments bypassForcePushAllowances { nodes { actor { ... on User { login } } } }
  } } } }`;
  const { data } = await graphql(await restored((await source()).archive), query);
  expect(data.repository.branchProtectionRules.nodes).toMatchObject([
    {
      pattern: "v*",
      requiredDeploymentEnvironments: ["staging"],
      bypassForcePushAllowances: { nodes: [{ actor: { login: "bo" } }] },
    },
    { pattern: "*1" },
  ]);
});

test("protection follows an app by its slug, and a missing app's check cannot be met", async () => {
  const { archive } = await source();
  const apps = [...strangers.apps, { slug: "deploy-bot", owner: "globex", permissions: {} }];
  for (const [seed, app_id, listed] of [
    [strangers, 2 ** 31 - 1, []],
    [{ ...strangers, apps }, 2, [{ slug: "deploy-bot" }]],
  ]) {
    expect(await (await restored(archive, seed)).must(`GET ${main}`)).toMatchObject({
      enforce_admins: { enabled: true },
      required_status_checks: { strict: true, checks: [{ context: "deploy", app_id }] },
      restrictions: { users: [{ login: "bo" }], teams: [{ slug: "core", id: 3 }], apps: listed },
    });
  }
});

test("an organization that exists keeps its own policies, and the repositories bring theirs", async () => {
  const seed = {
    users: ["ada", "bo", "dee"].map((login) => ({ login })),
    organizations: [{ login: "acme", owners: ["ada"] }],
  };
  const world = await restored((await source()).archive, seed);
  expect(await world.must(`GET ${org}/rulesets`)).toEqual([]);
  expect(await world.must(`GET ${org}/organization-roles/138/users`)).toEqual([]);
  expect((await world.must(`GET ${main}`)).enforce_admins.enabled).toBe(true);
});

test("an archive without policies opens", async () => {
  const archive = await edited((await source()).archive, (...records) => {
    for (const record of records) delete record.policies;
  });
  expect((await (await restored(archive)).request(`GET ${main}`, { token: "ada" })).text).toContain(
    "Branch not protected",
  );
});

test("a policy that the API would refuse is refused with its cause", async () => {
  const { archive } = await source();
  const pattern = { type: "branch_name_pattern", parameters: { operator: "regex", pattern: "(" } };
  for (const [change, cause] of [
    [({ policies }) => policies.rulesets[0].rules.push({ type: "nothing" }), "not a ruleset"],
    [({ policies }) => policies.rulesets[0].rules.push(pattern), "regular expression"],
    [({ policies }) => policies.rulesets.push(policies.rulesets[0]), "must be unique"],
    [({ policies }) => Object.assign(policies.roles[0], { name: "king" }), 'no organization role "king"'],
    [(_, { policies }) => Object.assign(policies.actions, { days: -1 }), "not an actions policy"],
    [(_, { policies }) => policies.security_features.push("moat"), "No such feature"],
  ]) {
    await expect(restored(await edited(archive, change))).rejects.toThrow(cause);
  }
});
