import { expect, test } from "vitest";
import { graphql } from "../../../../test-support/graphql.ts";
import { startWorld } from "../../../../test-support/index.ts";
import { listening } from "../../../../test-support/listening.ts";
import { tipOf } from "../../../../test-support/merges.ts";
import { protectPattern } from "../../../../test-support/protection-rules.ts";

const widgets = "/repos/acme/widgets";
const idOf = async (world, path) => (await world.must(`GET ${path}`)).node_id;

async function mutate(world, verb, input, { fields = "id", token = "ada" } = {}) {
  const name = `${verb}BranchProtectionRule`;
  const selection = verb === "delete" ? "clientMutationId" : `branchProtectionRule { ${fields} }`;
  const query = `mutation ($input: ${name[0].toUpperCase()}${name.slice(1)}Input!) { ${name}(input: $input) { ${selection} } }`;
  const { data, errors } = await graphql(world, query, { token, variables: { input } });
  return errors ? `${errors[0].type} ${errors[0].message}` : data[name].branchProtectionRule;
}

async function start() {
  const world = await startWorld();
  const [repositoryId, sha] = [await idOf(world, widgets), await tipOf(world, widgets)];
  const send = (line, body, token = "ada") => world.request(line.replace(" ", ` ${widgets}`), { body, token });
  return {
    world,
    sha,
    send,
    create: (pattern, input, options) => mutate(world, "create", { repositoryId, pattern, ...input }, options),
    update: ({ id }, input, options) => mutate(world, "update", { branchProtectionRuleId: id, ...input }, options),
    branch: (name, token, at = sha) => send("POST /git/refs", { ref: `refs/heads/${name}`, sha: at }, token),
    read: (fields, token = "ada") =>
      graphql(world, `{ repository(owner: "acme", name: "widgets") { ${fields} } }`, { token }),
  };
}

test("a branch's own rule wins, and then the oldest pattern", async () => {
  const { world, send, create, branch, read } = await start();
  const oldest = await create("release/*");
  await create("**/*[0-9]", { allowsDeletions: true });
  await create("release/2", { allowsDeletions: true });
  for (const name of ["release/1", "release/2", "release/old/3"]) await branch(name);
  const patterns = async () =>
    (
      await read('refs(refPrefix: "refs/heads/") { nodes { branchProtectionRule { pattern } } }')
    ).data.repository.refs.nodes.map(({ branchProtectionRule }) => branchProtectionRule?.pattern);

  expect(await patterns()).toEqual([undefined, undefined, "release/*", "release/2", "**/*[0-9]"]);
  expect((await send("GET /branches?protected=true")).body).toHaveLength(3);
  expect((await send("GET /branches/release/1")).body.protected).toBe(true);
  expect((await send("DELETE /git/refs/heads/release/1")).body.message).toBe("Cannot delete this branch");
  expect((await send("DELETE /git/refs/heads/release/2")).status).toBe(204);

  await mutate(world, "delete", { branchProtectionRuleId: oldest.id });
  expect((await send("DELETE /git/refs/heads/release/1")).status).toBe(204);
  expect(
    (await read("branchProtectionRules { nodes { pattern } }")).data.repository.branchProtectionRules.nodes,
  ).toEqual([{ pattern: "**/*[0-9]" }, { pattern: "release/2" }]);
});

test("REST reads a pattern's rule, and changes only the one branch", async () => {
  const { send, create, branch } = await start();
  await create("release/*", { requiresLinearHistory: true });
  for (const name of ["release/1", "release/2"]) await branch(name);
  const protection = async (name) => (await send(`GET /branches/${name}/protection`)).body;

  expect(await protection("release/9")).toMatchObject({ message: "Branch not found" });
  expect(await protection("release/*")).toMatchObject({ message: "Branch not found" });
  expect((await send("DELETE /branches/release/1/protection")).body.message).toContain("the rule for release/*");
  await send("POST /branches/release/1/protection/enforce_admins");
  expect(await protection("release/1")).toMatchObject({
    enforce_admins: { enabled: true },
    required_linear_history: { enabled: true },
  });
  expect((await protection("release/2")).enforce_admins.enabled).toBe(false);

  const rename = (from, new_name, token) => send(`POST /branches/${from}/rename`, { new_name }, token);
  expect((await rename("release/2", "release/3", "bo")).status).toBe(403);
  expect((await rename("release/2", "free")).body.message).toContain("would not under the new name");
  expect((await rename("release/2", "release/3")).body.protected).toBe(true);
  expect((await rename("release/1", "kept")).body.protected).toBe(true);
  expect((await branch("release/1")).status).toBe(201);
  expect((await protection("release/1")).enforce_admins.enabled).toBe(false);
});

test("allowances and required deployments take effect, and an update keeps what it leaves out", async () => {
  const { world, sha, send, create, update, branch, read } = await start();
  const paths = ["/users/bo", "/users/dee", "/orgs/acme/teams/core", "/apps/deploy-bot"];
  const [bo, dee, core, app] = await Promise.all(paths.map((path) => idOf(world, path)));
  const ahead = (await send("GET /branches/feature/faster")).body.commit.sha;
  const rule = await create("release/*", { restrictsPushes: true, blocksCreations: true, pushActorIds: [dee] });
  const rewind = (token) => send("PATCH /git/refs/heads/release/1", { sha, force: true }, token);

  expect((await branch("release/1", "bo", ahead)).body.message).toContain("not authorized");
  await update(rule, { pushActorIds: [dee, core, app], bypassForcePushActorIds: [bo] });
  expect((await branch("release/1", "bo", ahead)).status).toBe(201);
  expect((await rewind("ada")).body.message).toContain("Cannot force-push");
  expect((await rewind("bo")).status).toBe(200);

  const actors = "nodes { actor { ... on Node { id } } }";
  const changed = await update(
    rule,
    {
      requiresDeployments: true,
      requiredDeploymentEnvironments: ["staging"],
      requiresStatusChecks: true,
      requiredStatusChecks: [{ context: "deploy", appId: app }],
      requiresApprovingReviews: true,
      requiredApprovingReviewCount: 2,
      restrictsReviewDismissals: true,
      reviewDismissalActorIds: [dee],
    },
    { fields: `blocksCreations requiredStatusChecks { app { slug } } pushAllowances { ${actors} }` },
  );
  expect(changed).toEqual({
    blocksCreations: true,
    requiredStatusChecks: [{ app: { slug: "deploy-bot" } }],
    pushAllowances: { nodes: [app, core, dee].map((id) => ({ actor: { id } })) },
  });
  expect((await branch("release/2", "bo")).body.message).toContain("Missing successful active staging deployment.");

  const fields = `ref(qualifiedName: "release/1") { branchProtectionRule { id }
    refUpdateRule { requiredApprovingReviewCount allowsForcePushes viewerCanPush viewerAllowedToDismissReviews } }`;
  const asked = async (token) => Object.values((await read(fields, token)).data.repository.ref.refUpdateRule);
  expect(await asked("bo")).toEqual([2, true, true, false]);
  expect(await asked("ada")).toEqual([0, false, true, true]);
  expect(await asked("cy")).toEqual([2, false, false, false]);
  await update(rule, { bypassPullRequestActorIds: [core] });
  expect(await asked("bo")).toEqual([0, true, true, false]);

  const hidden = await read(fields, "bo");
  expect([hidden.errors, hidden.data.repository.ref.branchProtectionRule]).toEqual([undefined, null]);
  expect((await read("branchProtectionRules { totalCount }", "bo")).data.repository).toBeNull();
  expect(await update(rule, { lockBranch: true }, { token: "bo" })).toMatch(/^NOT_FOUND/);
});

test("a rule that could not work is refused, and nothing is stored", async () => {
  const { world, create, update, read } = await start();
  const [rule, team] = [
    await create("main"),
    await world.must("POST /orgs/globex/teams", { token: "cy", body: { name: "Core" } }),
  ];
  await create("v*");

  for (const pattern of ["", "a b*", "release/[", "release/"])
    expect(await create(pattern)).toContain("no valid branch name");
  expect(await create("main")).toBe("UNPROCESSABLE Name already protected: main");
  expect(await update(rule, { pattern: "v*" })).toContain("Name already protected");
  expect(await create("x", { requiredApprovingReviewCount: 2 })).toContain("needs requiresApprovingReviews");
  expect(await create("x", { blocksCreations: true })).toContain("needs restrictsPushes");
  expect(await create("x", { requiresApprovingReviews: true, requiredApprovingReviewCount: 7 })).toMatch(
    /^UNPROCESSABLE/,
  );
  expect(await create("x", { bypassForcePushActorIds: [team.node_id] })).toMatch(/^NOT_FOUND/);
  expect(await create("x", {}, { token: "bo" })).toMatch(/^(FORBIDDEN|NOT_FOUND)/);
  expect((await read("branchProtectionRules { totalCount }")).data.repository.branchProtectionRules.totalCount).toBe(2);
});

test("a pattern's rule judges a merge", async () => {
  const { send, create, update } = await start();
  const rule = await create("m*", { requiresApprovingReviews: true, isAdminEnforced: true });
  const { number } = (await send("POST /pulls", { title: "Faster", head: "feature/faster", base: "main" })).body;

  expect((await send(`PUT /pulls/${number}/merge`, {})).body.message).toContain("1 approving review is required");
  await update(rule, { pattern: "n*" });
  expect((await send(`PUT /pulls/${number}/merge`, {})).status).toBe(200);
});

test("a transfer ends a team's leave to force-push", async () => {
  const world = await startWorld();
  const bypassForcePushActorIds = [await idOf(world, "/orgs/acme/teams/core"), await idOf(world, "/users/bo")];
  await protectPattern(world, widgets, "*", { bypassForcePushActorIds });
  await world.must(`POST ${widgets}/transfer`, { body: { new_owner: "ada" } });

  const query = `{ repository(owner: "ada", name: "widgets") {
    branchProtectionRules { nodes { bypassForcePushAllowances { nodes { actor { __typename } } } } } } }`;
  const [rule] = (await graphql(world, query)).data.repository.branchProtectionRules.nodes;
  expect(rule.bypassForcePushAllowances.nodes).toEqual([{ actor: { __typename: "User" } }]);
});

test("hooks hear of each change of a rule", async () => {
  const { world, hear } = await listening(widgets);
  const { id } = await mutate(world, "create", { repositoryId: await idOf(world, widgets), pattern: "v*" });
  const change = { branchProtectionRuleId: id, pattern: "w*", requiresDeployments: true };
  for (const input of [change, change]) await mutate(world, "update", input);
  await mutate(world, "delete", { branchProtectionRuleId: id });

  const [, edited] = await hear(
    ...["created", "edited", "deleted"].map((action) => `branch_protection_rule.${action}`),
  );
  expect(edited.rule).toMatchObject({ name: "w*", required_deployments_enforcement_level: "non_admins" });
  expect(edited.changes).toEqual({ name: { from: "v*" }, required_deployments_enforcement_level: { from: "off" } });
});
