import { expect, test } from "vitest";
import { addBranch, putFile } from "../../../test-support/merges.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";

const pull = `${widgets}/pulls/1`;
const requests = `${pull}/requested_reviewers`;
const ask = (world, body, token = "bo") => world.request(`POST ${requests}`, { token, body });
const namesIn = (users, teams) => [...users.map(({ login }) => login), ...teams.map(({ slug }) => slug)];

async function asked(world, token = "ada") {
  await world.runJobs();
  const { users, teams } = await world.must(`GET ${requests}`, { token });
  return namesIn(users, teams);
}

test("collaborators and teams are asked, all or none, and requests are withdrawn", async () => {
  const world = await startWorld();
  await addPull(world);
  await world.must("POST /orgs/acme/teams", { body: { name: "Idle", privacy: "closed" } });
  expect((await ask(world, { reviewers: ["dee", "bo"] })).body.message).toMatch(/from pull request author/);
  for (const body of [{ reviewers: ["dee", "cy"] }, { reviewers: ["nobody"] }, { team_reviewers: ["docs", "idle"] }])
    expect(await ask(world, body)).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining("only be requested from collaborators") },
    });
  expect((await ask(world, { reviewers: ["dee"] }, "cy")).status).toBe(403);
  expect(await asked(world)).toEqual([]);

  await ask(world, { reviewers: ["Dee", "dee"] });
  const { status, body } = await ask(world, { reviewers: ["ada", "dee"], team_reviewers: ["docs"] });
  expect([status, namesIn(body.requested_reviewers, body.requested_teams)]).toEqual([201, ["dee", "ada", "docs"]]);
  expect(await world.must(`GET ${widgets}/pulls`)).toMatchObject([{ requested_teams: [{ slug: "docs" }] }]);
  await world.must(`DELETE ${requests}`, { body: { reviewers: ["dee", "cy"], team_reviewers: ["docs"] } });
  expect(await asked(world)).toEqual(["ada"]);
});

test("a team shows only to those who may see it, and a request ends with its reviewer's access", async () => {
  const world = await startWorld();
  await addPull(world);
  await world.must("POST /orgs/acme/teams", { body: { name: "Hush", privacy: "secret" } });
  await world.must(`PUT /orgs/acme/teams/hush${widgets}`, { body: { permission: "pull" } });
  expect((await ask(world, { team_reviewers: ["hush"] })).status).toBe(422);
  await ask(world, { reviewers: ["dee"], team_reviewers: ["hush", "docs", "core"] }, "ada");
  await world.must(`DELETE ${requests}`, { token: "bo", body: { team_reviewers: ["hush"] } });
  expect(await asked(world)).toEqual(["dee", "hush", "docs", "core"]);
  expect(await asked(world, "bo")).toEqual(["dee", "docs", "core"]);
  const narrow = await world.issue({ kind: "classic", user: "ada", scopes: ["public_repo"] });
  for (const token of [narrow, await world.issue({ kind: "workflow", repository: "acme/widgets" })])
    expect(await asked(world, token)).toEqual(["dee", "docs", "core"]);
  expect(await asked(world, "cy")).toEqual(["dee"]);
  expect((await world.request(`GET ${pull}`)).body.requested_teams).toEqual([]);

  await world.must(`DELETE /orgs/acme/teams/docs${widgets}`);
  await world.must("DELETE /orgs/acme/teams/hush");
  await world.must(`PUT /orgs/acme/teams/docs${widgets}`, { body: { permission: "pull" } });
  expect(await asked(world)).toEqual(["core"]);
  await ask(world, { reviewers: ["dee"] });
  await world.must("DELETE /admin/users/dee");
  expect(await asked(world)).toEqual(["core"]);
});

test("code owners are asked once it is ready, and again only for files that it gains", async () => {
  const world = await startWorld();
  await world.must(`PUT /orgs/acme/teams/docs${widgets}`, { body: { permission: "push" } });
  await putFile(world, widgets, "main", ".github/CODEOWNERS", "*.txt @bo @ada @cy\n*.md @acme/docs\n");
  await addBranch(world, widgets, "other", ".github/CODEOWNERS", "* @dee\n");
  await addPull(world, { body: { draft: true } });
  expect(await asked(world)).toEqual([]);
  await world.must(`DELETE /ext${pull}/draft`);
  expect(await asked(world)).toEqual(["ada"]);

  await world.must(`DELETE ${requests}`, { body: { reviewers: ["ada"] } });
  await putFile(world, widgets, "topic", "topic.txt", "changed", "bo");
  expect(await asked(world)).toEqual([]);

  // A renamed file belongs to the owners of its old name too.
  const { sha } = await world.must(`GET ${widgets}/contents/README.md`);
  await world.must(`DELETE ${widgets}/contents/README.md`, { body: { message: "Move", sha, branch: "topic" } });
  await putFile(world, widgets, "topic", "README", "# Widgets\n", "bo");
  expect(await asked(world)).toEqual(["docs"]);
  await world.must(`PATCH ${pull}`, { body: { base: "other" } });
  expect(await asked(world)).toEqual(["dee", "docs"]);
  const rows = await world.write((db) => db.selectFrom("review_requests").select("as_code_owner").execute());
  expect(rows).toEqual([{ as_code_owner: 1 }, { as_code_owner: 1 }]);
});

test("a submitted review answers its author's request and their teams', which can be made again", async () => {
  const world = await startWorld();
  const review = (token, event) => world.must(`POST ${pull}/reviews`, { token, body: { event, body: "Hm" } });
  await putFile(world, widgets, "main", "CODEOWNERS", "* @acme/core\n");
  await addPull(world);
  await world.runJobs();
  await ask(world, { reviewers: ["ada", "dee"], team_reviewers: ["docs"] });
  await review("bo", "COMMENT");
  await review("ada", undefined);
  await review("dee", "APPROVE");
  expect(await asked(world)).toEqual(["ada", "core"]);
  await ask(world, { reviewers: ["dee"] });
  expect(await asked(world)).toEqual(["ada", "dee", "core"]);
});
