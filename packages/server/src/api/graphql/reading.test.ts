import { buildClientSchema, getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import { graphql } from "../../test-support/graphql.ts";
import { countQueries } from "../../test-support/queries.ts";
import { origin, startWorld } from "../../test-support/world.ts";

test.for(["/graphql", "/api/graphql"])("%s answers a caller with a token, and no other", async (path) => {
  const world = await startWorld();
  const ask = (token) => world.request(`POST ${path}`, { token, body: { query: "{ viewer { login id } }" } });

  const [own, none, bad] = [await ask("bo"), await ask(undefined), await ask("wrong")];

  expect(own.body).toEqual({ data: { viewer: { login: "bo", id: (await world.must("GET /users/bo")).node_id } } });
  expect([none, bad].map(({ status, body }) => [status, body.message])).toEqual([
    [401, "Requires authentication"],
    [401, "Bad credentials"],
  ]);
});

test("repositories under aliases have their REST values, and one that is absent spoils no other", async () => {
  const world = await startWorld();
  const rest = await world.must("PATCH /repos/acme/vault", { body: { has_wiki: false } });

  const { data, errors } = await graphql(
    world,
    `
    fragment repo on Repository {
      id databaseId nameWithOwner url isPrivate visibility hasWikiEnabled viewerPermission isEmpty
      owner { __typename id } defaultBranchRef { name } parent { name }
      pullRequests(headRefName: "main", first: 1, orderBy: { field: CREATED_AT, direction: DESC }) { totalCount nodes { number } }
    }
    {
      vault: repository(owner: "ACME", name: "Vault") { ...repo }
      notes: repository(owner: "bo", name: "notes") { ...repo }
      gone: repository(owner: "acme", name: "gone") { ...repo }
    }`,
    { token: "bo" },
  );

  expect(data.vault).toEqual({
    id: rest.node_id,
    databaseId: 2,
    nameWithOwner: "acme/vault",
    url: `${origin}/acme/vault`,
    isPrivate: true,
    visibility: "PRIVATE",
    hasWikiEnabled: false,
    viewerPermission: "WRITE",
    isEmpty: false,
    owner: { __typename: "Organization", id: rest.owner.node_id },
    defaultBranchRef: { name: "main" },
    parent: null,
    pullRequests: { totalCount: 0, nodes: [] },
  });
  expect(data.notes).toMatchObject({
    isEmpty: true,
    defaultBranchRef: null,
    viewerPermission: "ADMIN",
    owner: { __typename: "User" },
  });
  expect(data.gone).toBeNull();
  expect(errors).toMatchObject([
    { type: "NOT_FOUND", path: ["gone"], message: "Could not resolve to a Repository with the name 'acme/gone'." },
  ]);
});

test("a fork names its parent, and a renamed repository answers to its old name", async () => {
  const world = await startWorld();
  await world.must("POST /repos/acme/widgets/forks", { token: "cy" });
  await world.must("PATCH /repos/cy/widgets", { token: "cy", body: { name: "copy" } });

  const { data } = await graphql(
    world,
    '{ user(login: "cy") { repository(name: "widgets") { name isFork parent { nameWithOwner } } } }',
  );

  expect(data.user.repository).toEqual({ name: "copy", isFork: true, parent: { nameWithOwner: "acme/widgets" } });
});

test("a fork's parent is null for a token that does not reach it", async () => {
  const world = await startWorld();
  await world.must("PATCH /orgs/acme", { body: { members_can_fork_private_repositories: true } });
  await world.must("POST /repos/acme/vault/forks", { token: "bo" });
  const narrow = await world.issue({ kind: "fine_grained", user: "bo", resource_owner: "bo", permissions: {} });
  const ask = (token) =>
    graphql(world, '{ repository(owner: "bo", name: "vault") { parent { databaseId } } }', { token });

  expect(await ask("bo")).toEqual({ data: { repository: { parent: { databaseId: 2 } } } });
  expect(await ask(narrow)).toEqual({ data: { repository: { parent: null } } });
});

test("an account is found only as what it is", async () => {
  const { data, errors } = await graphql(
    await startWorld(),
    `{
    org: repositoryOwner(login: "acme") { ... on Organization { description databaseId } }
    person: repositoryOwner(login: "ada") { ... on User { name isSiteAdmin } }
    nobody: repositoryOwner(login: "nobody") { id }
    user(login: "acme") { id }
    organization(login: "ada") { id }
  }`,
  );

  expect(data).toEqual({
    org: { description: "Makers of widgets", databaseId: 5 },
    person: { name: "Ada Example", isSiteAdmin: true },
    nobody: null,
    user: null,
    organization: null,
  });
  expect(errors.map(({ type, path }) => `${type} ${path}`).sort()).toEqual([
    "NOT_FOUND organization",
    "NOT_FOUND user",
  ]);
});

test("a team's members come in pages, with their roles, from it or from the teams below", async () => {
  const world = await startWorld();
  await world.must("PATCH /orgs/acme/teams/core", { body: { privacy: "closed" } });
  await world.must("PATCH /orgs/acme/teams/docs", { body: { privacy: "closed", parent_team_id: 1 } });
  await world.must("PUT /orgs/acme/teams/core/memberships/ada");
  const team = async (args) =>
    (
      await graphql(
        world,
        `{ organization(login: "acme") { team(slug: "core") {
    id members(${args}) { totalCount edges { role node { login } } pageInfo { hasNextPage endCursor } } } } }`,
      )
    ).data.organization.team;
  const listed = async (args) => (await team(args)).members.edges.map(({ role, node }) => `${node.login} ${role}`);

  const { id, members } = await team("first: 2");
  const rest = (await team(`first: 2, after: "${members.pageInfo.endCursor}"`)).members;

  expect(id).toBe((await world.must("GET /orgs/acme/teams/core")).node_id);
  expect(members).toMatchObject({ totalCount: 3, edges: [{}, {}], pageInfo: { hasNextPage: true } });
  expect(rest).toMatchObject({ totalCount: 3, edges: [{ node: { login: "dee" } }], pageInfo: { hasNextPage: false } });
  expect(await listed("membership: IMMEDIATE")).toEqual(["ada MAINTAINER", "bo MEMBER"]);
  expect(await listed("membership: CHILD_TEAM")).toEqual(["dee MEMBER"]);
  expect(await listed("role: MAINTAINER")).toEqual(["ada MAINTAINER"]);
  expect(await countQueries(world, () => team("first: 3"))).toBe(await countQueries(world, () => team("first: 1")));
});

test("an organization lists all its rulesets, and a repository those that apply to it", async () => {
  const world = await startWorld();
  const create = (name, enforcement, repo) =>
    world.must("POST /orgs/acme/rulesets", {
      body: {
        name,
        enforcement,
        rules: [{ type: "deletion" }],
        conditions: { ref_name: { include: ["~ALL"], exclude: [] }, repository_name: { include: [repo], exclude: [] } },
      },
    });
  const { id, node_id } = await create("Widgets", "active", "wid*");
  await create("Gadgets", "evaluate", "gadgets");
  await create("Off", "disabled", "~ALL");
  await world.must("POST /repos/acme/vault/rulesets", { body: { name: "Own", enforcement: "disabled" } });

  const { data } = await graphql(
    world,
    `{
    organization(login: "acme") { rulesets(first: 30) { nodes { enforcement } } }
    vault: repository(owner: "acme", name: "vault") { rulesets { nodes { source { ... on Repository { name } } } } }
    repository(owner: "acme", name: "widgets") {
      own: rulesets(includeParents: false) { totalCount }
      rulesets { nodes { id databaseId name target rules { totalCount } source { ... on Organization { login } } } }
    }
  }`,
  );

  expect(data.organization.rulesets.nodes.map(({ enforcement }) => enforcement)).toEqual([
    "ACTIVE",
    "EVALUATE",
    "DISABLED",
  ]);
  expect(data.vault.rulesets.nodes).toEqual([{ source: { name: "vault" } }]);
  expect(data.repository).toEqual({
    own: { totalCount: 0 },
    rulesets: {
      nodes: [
        {
          id: node_id,
          databaseId: id,
          name: "Widgets",
          target: "BRANCH",
          rules: { totalCount: 1 },
          source: { login: "acme" },
        },
      ],
    },
  });
});

test("a client can rebuild the schema by introspection", async () => {
  const { data, errors } = await graphql(await startWorld(), getIntrospectionQuery());

  expect(errors).toBeUndefined();
  expect(buildClientSchema(data).getMutationType()?.getFields()).toHaveProperty("createRepository");
});
