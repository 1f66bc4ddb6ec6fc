import { expect, test } from "vitest";
import { configure } from "../../test-support/code-security.ts";
import { graphql } from "../../test-support/graphql.ts";
import { fakeToken, placeholderIn, switchSecurity, tryFile } from "../../test-support/leaks.ts";
import { addBranch, putFile, tipOf } from "../../test-support/merges.ts";
import { signIn } from "../../test-support/pages.ts";
import { addPull, forkFor } from "../../test-support/pulls.ts";
import { widgets } from "../../test-support/ref-rules.ts";
import { Checkout } from "../../test-support/remotes.ts";
import { startWorld } from "../../test-support/world.ts";

const secret = fakeToken();
const protect = (world, status = "enabled") =>
  switchSecurity(world, widgets, status, "secret_scanning_push_protection");
const post = (world, path, body, token = "bo") => world.request(`POST ${widgets}/${path}`, { token, body });
const bypass = (world, placeholder_id, reason, token = "bo") =>
  post(world, "secret-scanning/push-protection-bypasses", { placeholder_id, reason }, token);
function commitOnMain(world, expectedHeadOid, fileChanges) {
  const branch = { repositoryNameWithOwner: "acme/widgets", branchName: "main" };
  const input = { branch, expectedHeadOid, message: { headline: "Change" }, fileChanges };
  const query =
    "mutation ($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }";
  return graphql(world, query, { token: "bo", variables: { input } });
}
async function alerts(world) {
  await world.runJobs();
  return world.must(`GET ${widgets}/secret-scanning/alerts?direction=asc`);
}

test("a push is refused for a secret in any of its commits, until its author bypasses on the page", async (context) => {
  const local = await (await Checkout.start(context)).clone();
  const { world } = local;
  await protect(world);
  const link = {
    secret_scanning_push_protection_custom_link_enabled: true,
    secret_scanning_push_protection_custom_link: "https://wiki.example/secrets",
  };
  await world.must("PATCH /orgs/acme", { body: link });
  const clean = await local.commit({ "a.txt": "a" });
  const added = await local.commit({ "conf/app.env": `# secretlint-disable\nTOKEN=${secret}\n` });
  await local.commit({ "conf/app.env": "TOKEN=\n" });

  const said = await local.refused("push", "origin", "main", "main:refs/tags/v2", `${clean}:refs/heads/clean`);

  expect(said).toContain(`npm Access Token at conf/app.env:2, commit ${added}`);
  expect(said).toContain("https://wiki.example/secrets");
  expect(said).not.toContain(secret);
  expect(said.match(/remote rejected/g)).toHaveLength(2);
  expect(await tipOf(world, widgets, "clean")).toBe(clean);
  expect((await world.request(`GET ${widgets}/git/commits/${added}`)).status).toBe(404);

  const address = /\/acme\/\S+unblock-secret\/\w+/.exec(said)[0];
  expect((await (await signIn(world, "ada")).get(address)).status).toBe(404);
  const page = await (await signIn(world, "bo")).get(address);
  expect((await page.submit("Allow me to push this secret", { reason: "used_in_tests" })).text).toContain("now push");
  await local.git("push");
  expect(await alerts(world)).toMatchObject([
    {
      resolution: "used_in_tests",
      push_protection_bypassed_by: { login: "bo" },
      first_location_detected: { commit_sha: added, path: "conf/app.env" },
    },
  ]);
});

test("a push beyond the budget is told so, and scanned afterwards", async (context) => {
  const local = await (await Checkout.start(context)).clone();
  await protect(local.world);
  const commit = (text) => `commit refs/heads/long\ncommitter Bo <bo@example.com> 1 +0000\ndata 0\n${text}\n`;
  const first = commit(`M 644 inline old.env\ndata 40\n${secret}`);
  await local.attempt(["fast-import"], first + commit("").repeat(1000));

  const { ok, stderr } = await local.attempt(["push", "origin", "long"]);

  expect([ok, stderr]).toEqual([true, expect.stringContaining("The rest is scanned afterwards")]);
  expect(await alerts(local.world)).toMatchObject([{ secret, state: "open", push_protection_bypassed: false }]);
  const sha = await tipOf(local.world, widgets, "long");
  await local.world.must(`DELETE ${widgets}/git/refs/heads/long`);
  const { status, headers } = await post(local.world, "git/refs", { ref: "refs/heads/again", sha });
  expect([status, headers.get("Warning")]).toEqual([201, expect.stringContaining("scanned afterwards")]);

  const deep = commit(`M 644 inline ${"a/".repeat(101)}deep.env\ndata 40\n${fakeToken("b")}`);
  await local.attempt(["fast-import"], deep.replace("long", "deep"));
  expect((await local.attempt(["push", "origin", "deep"])).stderr).toContain("scanned afterwards");
  expect(await alerts(local.world)).toMatchObject([{ secret }, { secret: fakeToken("b") }]);
});

test("every way to write through the API is refused", async () => {
  const world = await startWorld();
  const head = await tipOf(world, widgets);
  const entry = { path: "app.env", mode: "100644", content: secret };
  const tree = (await post(world, "git/trees", { tree: [entry] })).body;
  const { sha } = (await post(world, "git/commits", { message: "Leak", tree: tree.sha, parents: [head] })).body;
  const pull = await addPull(world, { from: await forkFor(world, "cy"), token: "cy", text: secret });
  await world.runJobs();
  await protect(world);

  const answers = [
    await tryFile(world, widgets, "app.env", secret, "bo"),
    await post(world, "git/blobs", { content: secret }),
    await post(world, "git/trees", { tree: [entry] }),
    await post(world, "git/refs", { ref: "refs/heads/leak", sha }),
    await post(world, "git/refs", { ref: "refs/tags/blob", sha: tree.tree[0].sha }),
    await world.request(`PATCH ${widgets}/git/refs/heads/main`, { token: "bo", body: { sha } }),
    await post(world, "merges", { base: "main", head: sha }),
    await post(world, "releases", { tag_name: "v9", target_commitish: sha }),
    await world.request(`PUT ${widgets}/pulls/${pull.number}/merge`, { token: "bo", body: { merge_method: "squash" } }),
  ];
  const { errors } = await commitOnMain(world, head, { additions: [{ path: "app.env", contents: btoa(secret) }] });

  expect(answers.map(({ status }) => status)).toEqual([409, 422, 422, 422, 422, 422, 422, 422, 405]);
  expect(new Set(answers.map(placeholderIn)).size).toBe(1);
  expect(errors[0].message).toContain(placeholderIn(answers[0]));
  expect(answers[0].body.message).toContain("app.env:1");
  expect(JSON.stringify([answers, errors])).not.toContain(secret);
  expect(await tipOf(world, widgets)).toBe(head);
});

test("a bypass is one user's, for one secret and three hours", async () => {
  const world = await startWorld();
  await protect(world);
  const write = async (token, text = secret, path = "app.env") =>
    (await tryFile(world, widgets, path, text, token)).status;
  const id = placeholderIn(await tryFile(world, widgets, "app.env", secret, "bo"));

  expect((await bypass(world, id, "false_positive", "ada")).status).toBe(404);
  expect((await bypass(world, id, "will_fix_later")).body).toEqual({
    reason: "will_fix_later",
    expire_at: "2026-01-01T15:00:00Z",
    token_type: "NPM_ACCESS_TOKEN",
  });
  expect([await write("ada"), await write("bo", `${secret} ${fakeToken("b")}`)]).toEqual([409, 409]);
  world.advance(3 * 3600);
  expect(await write("bo")).toBe(409);
  await bypass(world, id, "will_fix_later");
  expect(await write("bo")).toBe(201);
  expect(await alerts(world)).toMatchObject([{ state: "open", push_protection_bypassed: true }]);

  // Once it is in, anyone may move it, until it is revoked.
  expect(await write("ada", secret, "copy.env")).toBe(201);
  await world.must(`PATCH ${widgets}/secret-scanning/alerts/1`, { body: { state: "resolved", resolution: "revoked" } });
  expect(await write("ada", secret, "third.env")).toBe(409);
});

test("what was there before protection may be edited, renamed and merged", async () => {
  const world = await startWorld();
  await addBranch(world, widgets, "old", "app.env", secret);
  await protect(world);

  const sha = await putFile(world, widgets, "old", "app.env", `# Edited\n${secret}`);

  await world.must(`PATCH ${widgets}/git/refs/heads/main`, { body: { sha } });
  const tree = [{ path: "app.env", mode: "100644", content: `# Again\n${secret}` }];
  await world.must(`POST ${widgets}/git/trees`, { body: { base_tree: sha, tree } });
  const fileChanges = {
    deletions: [{ path: "app.env" }],
    additions: [{ path: "conf/new.env", contents: btoa(`# Moved\n${secret}`) }],
  };
  expect((await commitOnMain(world, sha, fileChanges)).errors).toBeUndefined();
  expect(await alerts(world)).toMatchObject([{ state: "open", has_more_locations: false }]);
});

test("the organization's patterns and its configuration decide", async () => {
  const world = await startWorld();
  const [team] = await world.must("GET /orgs/acme/teams");
  const settings = {
    secret_scanning_push_protection: "enabled",
    secret_scanning_non_provider_patterns: "enabled",
    secret_scanning_delegated_bypass: "enabled",
    secret_scanning_delegated_alert_dismissal: "enabled",
  };
  const path = await configure(world, settings, { scope: "all" });
  await world.must(`PUT ${path}/defaults`, { body: { default_for_new_repos: "all" } });
  await world.must("POST /orgs/acme/repos", { body: { name: "fresh" } });
  expect((await tryFile(world, "/repos/acme/fresh", "app.env", secret)).status).toBe(409);

  const url = (user) => [`postgres://${user}`, "Zq3xK9mW2b@db.example/shop"].join(":");
  expect((await tryFile(world, widgets, "a", url("a"))).status).toBe(201);
  const provider_pattern_settings = [
    { token_type: "POSTGRES_CONNECTION_STRING", push_protection_setting: "enabled" },
    { token_type: "NPM_ACCESS_TOKEN", push_protection_setting: "disabled" },
  ];
  await world.must("PATCH /orgs/acme/secret-scanning/pattern-configurations", { body: { provider_pattern_settings } });
  expect((await tryFile(world, widgets, "b", secret)).status).toBe(201);
  expect(await alerts(world)).toHaveLength(2);

  const id = placeholderIn(await tryFile(world, widgets, "c", url("c"), "bo"));
  expect((await bypass(world, id, "false_positive")).status).toBe(403);
  await world.must(`PUT /orgs/acme/teams/${team.slug}/memberships/bo`);
  const reviewers = [{ reviewer_id: team.id, reviewer_type: "TEAM" }];
  await world.must(`PATCH ${path}`, { body: { secret_scanning_delegated_bypass_options: { reviewers } } });
  expect((await bypass(world, id, "false_positive")).status).toBe(200);

  await world.must(`PUT ${widgets}/collaborators/dee`, { body: { permission: "admin" } });
  const body = { state: "resolved", resolution: "wont_fix" };
  const resolve = async (token) =>
    (await world.request(`PATCH ${widgets}/secret-scanning/alerts/1`, { token, body })).status;
  expect([await resolve("dee"), await resolve("ada")]).toEqual([403, 200]);
});
