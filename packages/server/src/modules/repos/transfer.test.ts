import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { addPull, forkFor } from "../../test-support/pulls.ts";
import { runOf } from "../../test-support/runs.ts";
import { startWorld } from "../../test-support/world.ts";

const vault = "/repos/acme/vault";

async function start() {
  const world = await startWorld();
  const send = (line, body, token = "ada") => world.must(line, { body, token });
  const status = async (line, token) => (await world.request(line, { token })).status;
  const transfer = (repo, body, token = "ada") => world.request(`POST ${repo}/transfer`, { body, token });
  const join = async (login, role) => {
    await send(`PUT /orgs/globex/memberships/${login}`, { role }, "cy");
    await send("PATCH /user/memberships/orgs/globex", { state: "active" }, login);
  };
  return { world, send, status, transfer, join };
}

test("a transfer needs the right to give the repository away and to create it, and room for it", async () => {
  const { send, status, transfer, join } = await start();
  async function refused(repo, body, token, reason) {
    const answer = await transfer(repo, body, token);
    expect(`${answer.status} ${answer.text}`).toMatch(reason);
  }
  for (const login of ["bo", "cy"]) await send(`PUT ${vault}/collaborators/${login}`, { permission: "admin" });
  await send("PUT /repos/bo/notes/collaborators/cy", { permission: "admin" }, "bo");
  await refused(vault, { new_owner: "cy" }, "cy", /^403.*Only members of acme/);
  await refused("/repos/bo/notes", { new_owner: "cy" }, "cy", /^403.*Only bo/);
  await refused(vault, { new_owner: "globex" }, "bo", /^403.*Must be a member/);
  await refused(vault, { new_owner: "dee" }, "bo", /^422.*site administrator/);
  await refused(vault, { new_owner: "nobody" }, "bo", /^422.*There is no/);
  await refused(vault, { new_owner: "acme" }, "bo", /^422.*already belongs/);
  await refused(vault, { new_owner: "bo", new_name: "Notes" }, "bo", /^422.*name already exists/);
  await refused(vault, { new_owner: "bo", team_ids: [1] }, "bo", /^422.*no such team/);
  await send(`POST ${vault}/forks`, {}, "bo");
  await refused(vault, { new_owner: "bo", new_name: "other" }, "bo", /^422.*fork network/);
  await join("bo", "member");
  await refused("/repos/bo/vault", { new_owner: "globex" }, "bo", /^422.*fork of a private/);
  await send("PATCH /orgs/globex", { members_can_create_repositories: false }, "cy");
  await refused(vault, { new_owner: "globex" }, "bo", /^403.*Only owners of globex/);
  await send("PATCH /orgs/acme", { members_can_delete_repositories: false });
  await refused(vault, { new_owner: "globex" }, "bo", /^403.*Only owners of acme/);
  expect(await status(`GET ${vault}`, "cy")).toBe(200);

  expect((await transfer(vault, { new_owner: "dee" })).body.full_name).toBe("dee/vault");
  expect([await status(`GET ${vault}`, "dee"), await status(`GET ${vault}`, "ada")]).toEqual([301, 404]);
});

test("nothing of the old owner follows a repository, or waits for its return", async () => {
  const { world, send, status, transfer, join } = await start();
  await join("ada", "member");
  await send("PATCH /orgs/globex", { default_repository_permission: "none" }, "cy");
  const team = await send("POST /orgs/globex/teams", { name: "Lab", privacy: "closed" }, "cy");
  const { id } = await send(`PATCH ${vault}`, { visibility: "internal" });
  await send(`PUT ${vault}/collaborators/dee`);
  await send(`POST ${vault}/forks`, {}, "bo");
  await send(`PUT /user/starred/acme/vault`, undefined, "bo");
  const pull = await addPull(world, { repo: vault, token: "ada" });
  await send(`POST ${vault}/issues/${pull.number}/assignees`, { assignees: ["bo"] });
  await send(`POST ${vault}/pulls/${pull.number}/requested_reviewers`, {
    reviewers: ["dee"],
    team_reviewers: ["core"],
  });
  await send(`PUT ${vault}/environments/live`, { reviewers: [{ type: "Team", id: 1 }] });
  await send("POST /orgs/acme/actions/variables", {
    name: "A",
    value: "a",
    visibility: "selected",
    selected_repository_ids: [id],
  });
  const ruleset = await send(`POST ${vault}/rulesets`, {
    name: "Keep",
    enforcement: "active",
    conditions: { ref_name: { include: ["~ALL"], exclude: [] } },
    rules: [{ type: "deletion" }],
    bypass_actors: [
      { actor_type: "Team", actor_id: 1 },
      { actor_type: "Integration", actor_id: 1 },
    ],
  });
  const restrictions = { users: [], teams: ["core"] };
  const unset = { required_status_checks: null, enforce_admins: null, required_pull_request_reviews: null };
  await send(`PUT ${vault}/branches/main/protection`, { ...unset, restrictions });
  const permissions = { contents: "read" };
  const workflow = await world.issue({ kind: "workflow", repository: "acme/vault", permissions });
  const selected = await world.issue({
    kind: "fine_grained",
    user: "ada",
    resource_owner: "acme",
    repositories: ["vault"],
    permissions,
  });

  const moved = "/repos/globex/safe";
  expect((await transfer(vault, { new_owner: "globex", new_name: "safe", team_ids: [team.id] })).status).toBe(202);
  expect(await send(`GET ${moved}`)).toMatchObject({ id, visibility: "private", stargazers_count: 0, forks_count: 0 });
  for (const token of ["bo", "dee", selected]) expect(await status(`GET ${moved}`, token)).toBe(404);
  expect(await status(`GET ${moved}`, workflow)).toBe(401);
  expect((await send(`GET ${moved}/collaborators`)).map(({ login }) => login)).toEqual(["ada", "cy"]);
  expect(await send(`GET ${moved}/teams`)).toMatchObject([{ slug: "lab" }]);
  expect(await send(`GET ${moved}/pulls/${pull.number}`)).toMatchObject({
    assignees: [],
    requested_reviewers: [],
    requested_teams: [],
    head: { user: { login: "globex" } },
  });
  expect(JSON.stringify(await send(`GET ${moved}/environments/live`))).not.toContain("Core");
  expect(await send(`GET ${moved}/rulesets/${ruleset.id}`)).toMatchObject({ bypass_actors: [], rules: ruleset.rules });
  expect((await send(`GET ${moved}/branches/main/protection`)).restrictions.teams).toEqual([]);
  expect((await send("GET /search/code?q=launchword+org:globex")).total_count).toBe(1);
  expect((await send("GET /search/repositories?q=safe+in:name+org:globex")).total_count).toBe(1);
  // The fork is suspended, and in the hands of the new owner.
  const seen = await Promise.all(["bo", "ada", "cy"].map((token) => status("GET /repos/bo/vault", token)));
  expect(seen).toEqual([404, 404, 200]);

  await transfer(moved, { new_owner: "acme", new_name: "vault" });
  expect((await send("GET /orgs/acme/actions/variables/A/repositories")).total_count).toBe(0);
  for (const token of ["bo", "cy", "dee", selected]) expect(await status(`GET ${vault}`, token)).toBe(404);
});

test("a repository's files outlive its old owner", async () => {
  const { world, send, transfer } = await start();
  const fork = await forkFor(world, "bo");
  await send("POST /repos/acme/widgets/transfer", { new_owner: "ada" });
  const release = await send(`POST ${fork}/releases`, { tag_name: "v9" }, "bo");
  const asset = await send(`POST ${release.upload_url.split("{")[0]}?name=a.txt`, "some bytes", "bo");
  expect((await transfer(fork, { new_owner: "acme", new_name: "copy" }, "bo")).status).toBe(202);
  await send("DELETE /admin/users/bo");
  await world.runJobs();
  const headers = { Accept: "application/octet-stream" };
  const link = await world.request(`GET /repos/acme/copy/releases/assets/${asset.id}`, { headers });
  expect((await world.request(`GET ${link.headers.get("location")}`)).text).toBe("some bytes");
});

test("the new organization hears of a transfer, and the old one does not", async () => {
  const { send, hear } = await listening();
  await send("POST /repos/bo/notes/transfer", { new_owner: "acme" }, "bo");
  expect(await hear("repository.transferred")).toMatchObject([
    { repository: { full_name: "acme/notes" }, changes: { owner: { from: { user: { login: "bo" } } } } },
  ]);
  await send("POST /repos/acme/notes/hooks", {
    events: ["repository"],
    config: { url: "https://b.example/", content_type: "json" },
  });
  await hear("ping");
  await send("POST /repos/acme/notes/transfer", { new_owner: "bo" }, "bo");
  expect(await hear("repository.transferred")).toMatchObject([
    { changes: { owner: { from: { organization: { login: "acme" } } } } },
  ]);
});

test("a transfer waits for jobs in progress, and keeps a repository internal inside its enterprise", async () => {
  const { world, send, transfer, join } = await start();
  const run = await runOf(world, { build: {} });
  await run.start("build");
  expect((await transfer("/repos/acme/widgets", { new_owner: "ada" })).text).toContain("is in progress");
  await run.finish("build");
  expect((await transfer("/repos/acme/widgets", { new_owner: "ada" })).status).toBe(202);
  expect((await send("GET /repos/ada/widgets/actions/runners")).total_count).toBe(0);

  await join("ada", "admin");
  await send("PATCH /ext/enterprises/acme-corp", { organizations: ["acme", "globex"] });
  await send(`PATCH ${vault}`, { visibility: "internal" });
  await transfer(vault, { new_owner: "globex" });
  expect((await send("GET /repos/globex/vault", undefined, "dee")).visibility).toBe("internal");
});
