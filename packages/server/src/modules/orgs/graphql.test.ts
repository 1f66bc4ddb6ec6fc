import { expect, test } from "vitest";
import { graphql } from "../../test-support/graphql.ts";
import { startWorld } from "../../test-support/world.ts";

test("a private membership shows only inside the organization, and to a token that may read it", async () => {
  const world = await startWorld();
  async function seen(token) {
    const query = `{ user(login: "dee") { organizations { nodes { login } } }
      organization(login: "acme") { viewerIsAMember membersWithRole { edges { role node { login } } } } }`;
    const { user, organization } = (await graphql(world, query, { token })).data;
    const members = organization.membersWithRole.edges.map(({ role, node }) => `${node.login} ${role}`);
    return [user.organizations.nodes.length, organization.viewerIsAMember, ...members];
  }

  expect(await seen("dee")).toEqual([1, true, "ada ADMIN", "bo MEMBER", "dee MEMBER"]);
  expect(await seen("cy")).toEqual([0, false, "bo MEMBER"]);
  expect(await seen(await world.issue({ kind: "classic", user: "dee", scopes: [] }))).toEqual([0, false, "bo MEMBER"]);
});

test("teams are listed, filtered and nested, and a secret one shows only to its own", async () => {
  const world = await startWorld();
  for (const [name, privacy, parent_team_id] of [
    ["Top", "closed"],
    ["Middle", "closed", 3],
    ["Low", "closed", 4],
    ["Hush", "secret"],
  ])
    await world.must("POST /orgs/acme/teams", { body: { name, privacy, parent_team_id } });
  async function slugs(field, token = "ada") {
    const query = `{ organization(login: "acme") { ${field.replace("…", "{ nodes { slug } }")} } }`;
    return JSON.stringify(await graphql(world, query, { token })).match(/(?<="slug":")\w+|FORBIDDEN/g) ?? [];
  }

  expect(await slugs("teams(rootTeamsOnly: true, orderBy: { field: NAME, direction: DESC }) …")).toEqual([
    "top",
    "hush",
    "docs",
    "core",
  ]);
  expect(await slugs('teams(userLogins: "DEE") …')).toEqual(["docs"]);
  expect(await slugs('teams(query: "hus", privacy: SECRET) …')).toEqual(["hush"]);
  expect(await slugs('teams(query: "hus") …', "bo")).toEqual([]);
  expect(await slugs("teams …", "cy")).toEqual(["FORBIDDEN"]);
  expect(await slugs('team(slug: "top") { childTeams … }')).toEqual(["middle"]);
  expect(await slugs('team(slug: "top") { childTeams(immediateOnly: false) … }')).toEqual(["low", "middle"]);
});

test("the viewer of an installation or a workflow is its bot", async () => {
  const world = await startWorld();
  const tokens = {
    "deploy-bot[bot]": await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" }),
    "workflows[bot]": await world.issue({ kind: "workflow", repository: "acme/widgets" }),
  };

  for (const [login, token] of Object.entries(tokens)) {
    const { id } = await world.must(`GET /users/${login}`);
    expect(await graphql(world, "{ viewer { login databaseId } }", { token })).toEqual({
      data: { viewer: { login, databaseId: id } },
    });
  }
});
