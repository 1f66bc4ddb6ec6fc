import { expect, test } from "vitest";
import { nodeId } from "../../kernel/http/node-id.ts";
import { graphql } from "../../test-support/graphql.ts";
import { countQueries } from "../../test-support/queries.ts";
import { startWorld } from "../../test-support/world.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(" ");
const create = (key, name = key) =>
  `${key}: createRepository(input: { name: "${name}", visibility: PUBLIC }) { repository { owner { repositories { totalCount } } } }`;

test("a connection pages both ways, alone and in a batch, and a cursor outlives its row", async () => {
  const world = await startWorld();
  for (const name of ["e", "a", "d", "b", "c"]) await world.must("POST /user/repos", { token: "cy", body: { name } });
  async function page(args, direction = "ASC") {
    const list = `repositories(${args}, ownerAffiliations: OWNER, orderBy: { field: NAME, direction: ${direction} }) {
      totalCount edges { cursor node { name } } pageInfo { hasPreviousPage hasNextPage startCursor endCursor } }`;
    const alone = await graphql(world, `{ user(login: "cy") { ${list} } }`);
    const both = await graphql(
      world,
      `{ nodes(ids: ["${nodeId("U", 2)}", "${nodeId("U", 3)}"]) { ... on User { ${list} } } }`,
    );
    expect(both.data.nodes[1]).toEqual(alone.data.user);
    const { edges, pageInfo, totalCount } = alone.data.user.repositories;
    const names = edges.map(({ node }) => node.name).join("");
    const shown = `${pageInfo.hasPreviousPage ? "<" : ""}${names}${pageInfo.hasNextPage ? ">" : ""} of ${totalCount}`;
    return { ...pageInfo, shown };
  }

  const [first, last] = [await page("first: 2"), await page("last: 2")];
  await world.must("DELETE /repos/cy/b", { token: "cy" });
  const others = [
    await page(`first: 3, after: "${first.endCursor}"`),
    await page(`last: 1, before: "${last.startCursor}"`),
    await page(`last: 5, after: "${first.startCursor}", before: "${last.endCursor}"`),
    await page(`first: 1, after: "${last.startCursor}"`, "DESC"),
    await page("last: 2", "DESC"),
    await page("first: 0"),
  ];

  expect([first, last, ...others].map(({ shown }) => shown)).toEqual([
    "ab> of 5",
    "<de of 5",
    "<cde of 4",
    "<c> of 4",
    "<cd> of 4",
    "<c> of 4",
    "<ca of 4",
    "> of 4",
  ]);
  const { errors } = await graphql(world, `{ viewer { repositories(after: "${first.endCursor}") { totalCount } } }`);
  expect(errors).toMatchObject([{ type: "UNPROCESSABLE", message: '"after" is not a cursor of this list.' }]);
});

test("a list in memory pages both ways", async () => {
  const world = await startWorld();
  const topics = async (args) =>
    (
      await graphql(
        world,
        `{ repository(owner: "acme", name: "widgets") { repositoryTopics(${args}) { edges { cursor node { topic { name } } } } } }`,
      )
    ).data.repository.repositoryTopics.edges;

  const [one, two] = await topics("first: 5");

  expect(await topics("last: 1")).toEqual([two]);
  expect(await topics(`after: "${one.cursor}"`)).toEqual([two]);
  expect(await topics(`last: 5, before: "${two.cursor}"`)).toEqual([one]);
});

test("a longer list takes no more queries, for any kind of token", async () => {
  const world = await startWorld();
  const permissions = { contents: "read" };
  const tokens = ["ada", await world.issue({ kind: "fine_grained", user: "dee", resource_owner: "acme", permissions })];
  const query = `{ organization(login: "acme") { repositories { nodes {
    isEmpty viewerHasStarred owner { login } forks { totalCount } stargazers { nodes { login } } } } } }`;
  const counts = async () => [
    await countQueries(world, () => graphql(world, query, { token: tokens[0] })),
    await countQueries(world, () => graphql(world, query, { token: tokens[1] })),
  ];
  const add = (name) => world.must("POST /orgs/acme/repos", { body: { name, visibility: "internal" } });
  await add("first");
  await counts();
  const before = await counts();

  for (let number = 0; number < 6; number++) await add(`more-${number}`);
  await counts();

  expect(await counts()).toEqual(before);
});

test("node finds a record by its REST id, and treats hidden, absent and broken ids alike", async () => {
  const world = await startWorld();
  const paths = ["/repos/acme/vault", "/orgs/acme/teams/core", "/orgs/acme", "/users/bo", "/users/deploy-bot[bot]"];
  const records = await Promise.all(paths.map((path) => world.must(`GET ${path}`)));
  const ids = [...records, (await world.must("GET /repos/acme/widgets")).license].map(({ node_id }) => node_id);
  const ask = (ids, token) =>
    graphql(world, "query ($ids: [ID!]!) { nodes(ids: $ids) { __typename id } }", { token, variables: { ids } });
  const unknown = [ids[0], ids[1], nodeId("R", 99), nodeId("R", "1"), nodeId("R", 1, 1), nodeId("U", 5), "R_", ""];

  const [own, stranger] = [await ask(ids, "ada"), await ask(unknown, "cy")];

  const types = ["Repository", "Team", "Organization", "User", "Bot", "License"];
  expect(own).toEqual({ data: { nodes: types.map((__typename, at) => ({ __typename, id: ids[at] })) } });
  expect(stranger.data.nodes).toEqual(unknown.map(() => null));
  expect(stranger.errors.toSorted((a, b) => a.path[1] - b.path[1])).toEqual(
    unknown.map((id, at) => ({
      type: "NOT_FOUND",
      path: ["nodes", at],
      locations: [{ line: 1, column: 24 }],
      message: `Could not resolve to a node with the global id of '${id}'.`,
    })),
  );
});

test("mutations run in order, each on its own, and each pays the content limit", async () => {
  const world = await startWorld({ limits: true, settings: { limits: { secondary: { content_per_minute: 2 } } } });

  const { data, errors } = await graphql(
    world,
    `mutation { ${create("a")} ${create("taken", "a")} ${create("b")} ${create("c")} }`,
    { token: "cy" },
  );

  expect(Object.values(data).map((payload) => payload?.repository.owner.repositories.totalCount)).toEqual([
    1,
    undefined,
    2,
    undefined,
  ]);
  expect(errors.map(({ type, path }) => `${path} ${type}`)).toEqual(["taken UNPROCESSABLE", "c RATE_LIMITED"]);
});

test("an answer that grows too large is given up, and so is a long list of errors", async () => {
  const world = await startWorld();
  const key = "k".repeat(900_000);

  const long = await graphql(world, `{ __schema { types { ${key}: name } } }`);
  const failing = await graphql(world, `{ ${times(300, (n) => `u${n}: user(login: "nobody") { id }`)} }`);

  expect(long).toEqual({ data: null, errors: [{ message: expect.stringMatching(/too many characters:/) }] });
  expect([Object.keys(failing.data).length, failing.errors.length]).toEqual([300, 250]);
});

test("introspection shows nothing of the access rules", async () => {
  const { data } = await graphql(await startWorld(), "{ __schema { directives { name } } }");

  expect(data.__schema.directives.map(({ name }) => name).join()).not.toMatch(/access|connection/i);
});
