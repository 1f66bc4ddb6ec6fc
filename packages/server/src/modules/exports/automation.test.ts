import { createHash, randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../commands/archive.ts";
import { download, exported, filesIn, packed } from "../../test-support/archives.ts";
import { seal, startWorld } from "../../test-support/index.ts";

const org = "/orgs/acme";
const vault = "/repos/acme/vault";
const production = `${vault}/environments/production`;
const empty = {};
const scopes = ["repo", "admin:org", "admin:org_hook"];

const large = randomBytes(2_500_000);
const oidOf = (content) => createHash("sha256").update(content).digest("hex");
const lfs = (content) => `/acme/vault.git/info/lfs/objects/${oidOf(content)}`;

async function source() {
  const world = await startWorld();
  const send = (line, body) => world.must(line, { body });
  for (const content of [large, ""]) await send(`PUT ${lfs(content)}`, content);
  await send(`PUT ${production}`, {
    wait_timer: 30,
    prevent_self_review: true,
    can_admins_bypass: false,
    reviewers: [
      { type: "Team", id: 1 },
      { type: "User", id: 2 },
    ],
    deployment_branch_policy: { protected_branches: false, custom_branch_policies: true },
  });
  await send(`POST ${production}/deployment-branch-policies`, { name: "v*", type: "tag" });
  await send(`PUT ${vault}/environments/staging`, { reviewers: [{ type: "Team", id: 1 }] });
  await send(`POST ${production}/variables`, { name: "REGION", value: "north" });
  await send(`POST ${vault}/actions/variables`, { name: "REGION", value: "Zoë's\nsouth" });
  const selected = { visibility: "selected", selected_repository_ids: [2, 3] };
  await send(`POST ${org}/actions/variables`, { name: "REGION", value: "west", ...selected });
  const config = { url: "https://ci.example/hook", content_type: "json", secret: "hush-hush" };
  await send(`POST ${vault}/hooks`, { config, events: ["push", "issues"] });
  await send(`POST ${org}/hooks`, { name: "web", config: { url: "https://me:hush-hush@ci.example/org" } });
  await send(
    `PUT ${production}/secrets/DEPLOY_KEY`,
    await seal(await send(`GET ${production}/secrets/public-key`), "hush-hush"),
  );
  await send(`PUT /user/starred/acme/vault`);
  await send(`PATCH ${org}/actions/runner-groups/1`, { visibility: "private" });
  const workflows = { restricted_to_workflows: true, selected_workflows: ["acme/vault/.github/workflows/a.yml@main"] };
  await send(`POST ${org}/actions/runner-groups`, { name: "Deploy", ...selected, ...workflows });
  const budget = { budget_product_sku: "actions", budget_amount: 5, prevent_further_usage: true };
  for (const budget_entity_name of ["vault", "gadgets"])
    await send("POST /ext/organizations/acme/settings/billing/budgets", {
      ...budget,
      budget_scope: "repository",
      budget_entity_name,
    });
  await send(`POST ${org}/rulesets`, {
    name: "Keep",
    enforcement: "active",
    rules: [{ type: "deletion" }],
    conditions: { ref_name: { include: ["~ALL"] }, repository_name: { include: ["~ALL"] } },
  });
  const content = btoa("on: push\njobs: { a: { runs-on: x, steps: [{ run: y }] } }");
  await send(`PUT ${vault}/contents/.github/workflows/a.yml`, { message: "Add a workflow", content });
  await send(`PUT ${vault}/actions/workflows/a.yml/disable`);
  await send("PUT /enterprises/acme-corp/actions/permissions", {
    enabled_organizations: "all",
    allowed_actions: "local_only",
  });
  await send("PUT /users/dee/suspended", {});
  return { world, archive: await download(world, await exported(world, { repositories: ["vault"] })) };
}

async function restored(archive, seed = empty) {
  const world = await startWorld({ seed });
  const summary = await importArchive(world.forgeline.services.store, Readable.from([archive]));
  await world.issue({ kind: "classic", user: "ada", token: "ada", scopes });
  return { world, ...summary };
}

const withoutIds = (body) =>
  JSON.parse(JSON.stringify(body), (key, value) => (/(^|_)(id|url|at)$/.test(key) ? undefined : value));

test("large files, environments, variables and whatever restricts workflows read the same after an import", async () => {
  const { world: origin, archive } = await source();
  const { world } = await restored(archive);
  for (const path of [
    `${vault}/environments`,
    `${production}/deployment-branch-policies`,
    `${production}/variables`,
    `${vault}/actions/variables`,
    `${vault}/actions/organization-variables`,
    `${vault}/actions/workflows`,
    `${vault}/actions/permissions`,
    `${org}/actions/runner-groups?visible_to_repository=vault`,
  ]) {
    expect(withoutIds(await world.must(`GET ${path}`)), path).toEqual(withoutIds(await origin.must(`GET ${path}`)));
  }
  expect((await world.must("GET /organizations/acme/settings/billing/budgets")).budgets).toMatchObject([
    { budget_entity_name: "vault", budget_amount: 5, prevent_further_usage: true },
  ]);
  for (const content of [large, ""]) {
    const answer = await world.fetch(
      new Request(`http://forge.test${lfs(content)}`, { headers: { Authorization: "token ada" } }),
    );
    expect([answer.status, oidOf(Buffer.from(await answer.arrayBuffer()))]).toEqual([200, oidOf(content)]);
  }
  const token = await world.issue({ kind: "classic", user: "dee", scopes });
  expect((await world.request("GET /user", { token })).text).toContain("suspended");
});

test("hooks arrive switched off, no secret travels, and the import lists what is left out", async () => {
  const { archive } = await source();
  expect(Object.values(await filesIn(archive)).filter((content) => content.includes("hush-hush"))).toEqual([]);
  const { world, leftOut, notes } = await restored(archive);

  const [hook] = await world.must(`GET ${vault}/hooks`);
  expect([hook.active, hook.events]).toEqual([false, ["push", "issues"]]);
  expect(hook.config).toEqual({ url: "https://ci.example/hook", content_type: "json", insecure_ssl: "0" });
  expect(await world.must(`GET ${org}/hooks`)).toMatchObject([
    { active: false, config: { url: "https://ci.example/org" } },
  ]);
  await world.must(`POST ${hook.url}/pings`);
  await world.runJobs();
  const [{ id }] = await world.must(`GET ${hook.url}/deliveries`);
  expect((await world.must(`GET ${hook.url}/deliveries/${id}`)).request.payload.hook.url).toBe(hook.url);

  expect(notes).toEqual([expect.stringContaining("switched off")]);
  expect(leftOut["acme/vault"]).toEqual(
    expect.arrayContaining([
      { what: "Secrets of environments", count: 1, names: ["DEPLOY_KEY (production)"] },
      { what: "Secrets of webhooks", count: 1, names: ["https://ci.example/hook"] },
      { what: "Workflow runs, with their jobs, reviews and logs", count: 1, names: [] },
      { what: "Stars", count: 1, names: [] },
    ]),
  );
  expect(leftOut.acme).toEqual(
    expect.arrayContaining([
      { what: "Secrets of webhooks", count: 1, names: ["https://ci.example/org"] },
      { what: "Installations of apps", count: 1, names: ["deploy-bot"] },
      { what: "What policies name, and this server lacks", count: 1, names: ["repository gadgets"] },
    ]),
  );
});

test("in an organization that exists, a review stays required without its team, and the rest is listed", async () => {
  const seed = { users: [{ login: "ada" }, { login: "bo" }], organizations: [{ login: "acme", owners: ["ada"] }] };
  const { world, leftOut, matchedUsers } = await restored((await source()).archive, seed);

  expect((await world.must(`GET ${vault}/environments/staging`)).protection_rules).toMatchObject([
    { type: "required_reviewers", reviewers: [] },
  ]);
  expect((await world.must(`GET ${org}/actions/variables`)).variables).toEqual([]);
  expect(matchedUsers.sort()).toEqual(["ada", "bo"]);
  const namesOf = (holder) => Object.fromEntries(leftOut[holder].map(({ what, names }) => [what, names]));
  expect(namesOf("acme")).toMatchObject({ Rulesets: ["Keep"], Variables: ["REGION"], Teams: ["Core", "Docs"] });
  expect(namesOf("acme/vault")).toMatchObject({
    "Reviewing teams that this server lacks": ["core (production)", "core (staging)"],
    "Roles of teams that this server lacks": ["core"],
  });
});

test("a private fork cannot be made public after an import", async () => {
  const origin = await startWorld();
  await origin.must(`PATCH ${org}`, { body: { members_can_fork_private_repositories: true } });
  await origin.must(`POST ${vault}/forks`, { body: {} });
  const url = await exported(origin, { repositories: ["vault"], exclude_metadata: true }, "/user/migrations");
  const { world, notes } = await restored(await download(origin, url));
  const { text } = await world.request("PATCH /repos/ada/vault", { token: "ada", body: { private: false } });
  expect(text).toContain("private fork cannot be made public");
  expect(notes).toEqual([expect.stringMatching(/exclude_metadata.*branch protection/)]);
});

test("member privileges travel, and an internal repository stays internal only inside an enterprise", async () => {
  const origin = await startWorld();
  const privileges = { members_can_change_repo_visibility: false, members_can_delete_repositories: false };
  await origin.must(`PATCH ${org}`, { body: privileges });
  await origin.must(`PATCH ${vault}`, { body: { visibility: "internal" } });
  const archive = await download(origin, await exported(origin, { repositories: ["vault"] }));

  const { world, leftOut } = await restored(archive);
  expect(await world.must(`GET ${org}`)).toMatchObject(privileges);
  expect((await world.must(`GET ${vault}`)).visibility).toBe("private");
  expect(leftOut.acme).toContainEqual({ what: expect.stringContaining("Internal"), count: 1, names: ["vault"] });

  const inside = await restored(archive, {
    users: [{ login: "ada" }],
    organizations: [{ login: "acme", owners: ["ada"] }],
    enterprises: [{ slug: "corp", name: "Corp", admins: ["ada"], organizations: ["acme"] }],
  });
  expect((await inside.world.must(`GET ${vault}`)).visibility).toBe("internal");
});

test("a damaged record or large file is refused with its cause, and leaves nothing", async () => {
  const files = await filesIn((await source()).archive);
  const path = Object.keys(files).find((name) => name.endsWith(oidOf(large)));
  delete files[path];
  const edited = (name, from, to) => ({
    [`metadata/vault/${name}`]: String(files[`metadata/vault/${name}`]).replace(from, to),
  });
  const world = await startWorld({ seed: empty });
  for (const [change, cause] of [
    [{ [path]: "other" }, "does not match its id"],
    [edited("environments-000001.json", '"staging"', '"Production"'), "appears twice"],
    [edited("environments-000001.json", '"wait_timer": 30', '"wait_timer": -1'), "wait_timer"],
    [edited("variables-000001.json", '"REGION"', '"1st"'), "Variable names"],
    [edited("variables-000002.json", '"production"', "null"), "already exists"],
    [edited("variables-000002.json", '"production"', '"moon"'), 'environment "moon"'],
    [edited("repository.json", '"url": "https:', '"url": "file:'), "hooks.0.url"],
  ]) {
    const damaged = await packed({ ...files, ...change });
    await expect(importArchive(world.forgeline.services.store, Readable.from([damaged]))).rejects.toThrow(cause);
    expect((await world.request("GET /users/acme")).status).toBe(404);
  }
});
