import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Server, startServer } from "./server.ts";
import { initTofu, type Tofu } from "./tofu.ts";

// The tests run in order and share their state, on the configuration in ../terraform.
const org = "/orgs/acme";
const gears = "/repos/acme/gears";
const production = `${gears}/environments/production`;
const cyOnVault = "/repos/acme/vault/collaborators/cy";
const changed = "-var=changed=true";
const secrets = {
  [`${org}/actions`]: "organization",
  [`${gears}/actions`]: "repository",
  [production]: "environment",
  [`${org}/dependabot`]: "organization dependabot",
  [`${gears}/dependabot`]: "repository dependabot",
};
const organizationParts = [
  "repos",
  "teams",
  "members",
  "invitations",
  "hooks",
  "rulesets",
  "actions/secrets",
  "dependabot/secrets",
  "actions/variables",
  "actions/permissions",
  "actions/runner-groups",
];

const deliveries = [];
const receiver = createServer(async (request, response) => {
  deliveries.push({ path: request.url, headers: request.headers, payload: await text(request) });
  response.end();
});
let server: Server;
let tofu: Tofu;
let untouched: unknown;

async function must(line, body?, token?) {
  const answer = await server.api(line, body, token);
  expect(answer.status, line).toBeLessThan(300);
  return answer.body;
}
const get = (path) => must(`GET ${path}`);
const statusOf = async (path) => (await server.api(`GET ${path}`)).status;
const readOrganization = async () =>
  Object.fromEntries(await Promise.all(organizationParts.map(async (part) => [part, await get(`${org}/${part}`)])));

async function expectEmptyPlan(...args) {
  expect(await tofu.plan(...args)).toEqual([]);
  tofu.forgetEtags();
  expect(await tofu.plan(...args)).toEqual([]);
}

async function expectValues(version) {
  for (const [holder, kind] of Object.entries(secrets)) {
    expect(await get(`/_control/secret?path=${holder}/secrets/KEY`)).toEqual({ value: `${version} ${kind} secret` });
  }
  for (const holder of [`${org}/actions`, `${gears}/actions`, production]) {
    expect((await get(`${holder}/variables/STAGE`)).value).toBe(version);
  }
  for (const shared of ["actions/secrets/KEY", "dependabot/secrets/KEY", "actions/variables/STAGE"]) {
    expect((await get(`${org}/${shared}/repositories`)).repositories).toMatchObject([{ name: "gears" }]);
  }
  expect((await get(`${gears}/actions/permissions/selected-actions`)).patterns_allowed).toEqual([
    `globex/${version}@*`,
  ]);
  expect((await get(`${production}/deployment-branch-policies`)).branch_policies).toMatchObject([
    { name: `${version}/*`, type: "branch" },
  ]);
  expect(await get(`${gears}/labels`)).toContainEqual(expect.objectContaining({ description: `The ${version} label` }));
  expect(atob((await get(`${gears}/contents/docs/guide.md?ref=docs`)).content)).toBe(`The ${version} guide\n`);
  expect((await get(`${org}/actions/runner-groups`)).runner_groups.at(-1).name).toBe(`${version} builders`);
  expect((await get(`${gears}/branches/main/protection/required_status_checks`)).checks).toEqual(
    expect.arrayContaining([
      { context: `ci/${version}`, app_id: null },
      { context: "deploy", app_id: 1 },
    ]),
  );
}

async function expectSignedDelivery(event, secret) {
  const find = () => deliveries.find((each) => each.path === "/repository" && each.headers["x-github-event"] === event);
  await expect.poll(find, { timeout: 30_000 }).toBeDefined();
  const { headers, payload } = find();
  expect(headers["x-hub-signature-256"]).toBe(`sha256=${createHmac("sha256", secret).update(payload).digest("hex")}`);
}

beforeAll(async () => {
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  server = await startServer();
  tofu = await initTofu(server, `http://127.0.0.1:${receiver.address().port}`);
  untouched = await readOrganization();
});

afterAll(() => void receiver.close());

test("apply makes every resource", async () => {
  expect(await tofu.run("apply", "-auto-approve")).toContain("30 added, 0 changed, 0 destroyed");

  await expectValues("first");
  expect(await get(gears)).toMatchObject({ description: "The first gears", private: false });
  expect(await statusOf(`${gears}/vulnerability-alerts`)).toBe(204);
  expect(await get(`${org}/memberships/cy`)).toMatchObject({ state: "pending", role: "member" });
  // The provider removes the team's creator from the team.
  expect(await get(`${org}/teams/on-call/members`)).toMatchObject([{ login: "dee" }]);
  expect(await get(`${org}/teams/platform/memberships/bo`)).toMatchObject({ role: "member" });
  expect(await get(`${gears}/collaborators/bo/permission`)).toMatchObject({ role_name: "write" });
  expect(await get(`${org}/actions/permissions/repositories`)).toMatchObject({ repositories: [{ name: "gears" }] });
  expect(await get(`${cyOnVault}/permission`)).toMatchObject({ role_name: "triage" });
  expect(await get(`${org}/hooks`)).toMatchObject([{ active: true, events: ["star"] }]);
});

test("a second plan is empty", () => expectEmptyPlan());

test("the rules and the webhook take effect", async () => {
  const { sha } = (await get(`${gears}/git/ref/heads/main`)).object;
  const release = await server.api(`POST ${gears}/git/refs`, { ref: "refs/heads/release/1", sha });
  const commit = await server.api(`PUT ${gears}/contents/new.txt`, { message: "Add a file", content: "" });
  const hotfix = { ref: "refs/heads/hotfix/1", sha };
  const unlisted = await server.api(`POST ${gears}/git/refs`, hotfix);
  await must(`POST ${gears}/git/refs`, hotfix, "bo-classic");
  await must("PUT /user/starred/acme/gears");

  expect(release.body.message).toContain("Repository rule violations found");
  expect(commit.status).toBe(409);
  expect(unlisted.body.message).toContain("not authorized to push");
  expect((await server.api(`DELETE ${gears}/git/refs/heads/hotfix/1`, undefined, "bo-classic")).status).toBe(422);
  await expectSignedDelivery("star", "first signing secret");
});

test("a plan finds what was changed by hand", async () => {
  await must(`PATCH ${gears}`, { description: "By hand" });
  await must(`DELETE ${org}/teams/platform/memberships/bo`);
  await must(`PATCH ${gears}/actions/variables/STAGE`, { value: "by hand" });

  expect(await tofu.plan()).toEqual([
    "create github_team_membership.bo",
    "update github_actions_variable.stage",
    "update github_repository.gears",
  ]);
});

test("a change applies", async () => {
  await must("PATCH /user/memberships/orgs/acme", { state: "active" }, "cy-classic");

  await tofu.run("apply", "-auto-approve", changed);

  await expectValues("second");
  expect(await get(gears)).toMatchObject({ description: "The second gears", private: true });
  expect(await statusOf(`${gears}/vulnerability-alerts`)).toBe(404);
  expect(await get(`${org}/memberships/cy`)).toMatchObject({ state: "active", role: "admin" });
  expect(await get(`${org}/teams/pager/memberships/dee`)).toMatchObject({ role: "maintainer" });
  expect(await get(`${gears}/collaborators/bo/permission`)).toMatchObject({ role_name: "maintain" });
  expect(await get(`${org}/actions/permissions/repositories`)).toMatchObject({ total_count: 2 });
  expect(await get(`${org}/rulesets`)).toMatchObject([{ enforcement: "evaluate" }]);
  expect(await get(`${org}/hooks`)).toMatchObject([{ active: false }]);
  expect(await statusOf(`${gears}/branches/main/protection/required_pull_request_reviews`)).toBe(404);
  expect(await get(`${gears}/branches/hotfix/1/protection`)).toMatchObject({
    required_status_checks: { contexts: ["ci/build"] },
    required_pull_request_reviews: { required_approving_review_count: 2 },
  });
  await must(`DELETE ${gears}/git/refs/heads/hotfix/1`);
  const { sha } = (await get(`${gears}/git/ref/heads/main`)).object;
  await must(`POST ${gears}/statuses/${sha}`, { state: "success" });
  await expectSignedDelivery("status", "second signing secret");
});

test("the plan after the change is empty", () => expectEmptyPlan(changed));

test("destroy leaves nothing", async () => {
  expect(await tofu.run("destroy", "-auto-approve", changed)).toContain("30 destroyed");

  expect(await statusOf(gears)).toBe(404);
  expect(await statusOf(cyOnVault)).toBe(404);
  expect(await readOrganization()).toEqual(untouched);
});

test("with invitations, the plan is empty before and after the collaborator accepts", async () => {
  const inviting = await startServer({ settings: { collaborator_invitations: true } });
  const { run, plan } = await initTofu(inviting, "http://127.0.0.1");
  const target = "-target=github_repository_collaborator.cy";

  await run("apply", "-auto-approve", target);
  const [invitation] = (await inviting.api("GET /repos/acme/vault/invitations")).body;
  expect(invitation).toMatchObject({ invitee: { login: "cy" }, permissions: "triage" });
  expect(await plan(target)).toEqual([]);

  await inviting.api(`PATCH /user/repository_invitations/${invitation.id}`, undefined, "cy-classic");
  expect((await inviting.api(`GET ${cyOnVault}`)).status).toBe(204);
  expect(await plan(target)).toEqual([]);
});
