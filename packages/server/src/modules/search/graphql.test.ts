import { expect, test } from "vitest";
import { graphql } from "../../test-support/graphql.ts";
import { addPull } from "../../test-support/pulls.ts";
import { startWorld } from "../../test-support/world.ts";

const query = `query ($q: String!, $type: SearchType = ISSUE, $first: Int, $after: String, $last: Int, $before: String) {
  search(query: $q, type: $type, first: $first, after: $after, last: $last, before: $before) {
    issueCount repositoryCount userCount
    pageInfo { hasNextPage startCursor endCursor }
    edges { textMatches { property highlights { text beginIndice } } }
    nodes {
      __typename
      ... on Issue { number } ... on PullRequest { number } ... on Repository { name }
      ... on User { login } ... on Organization { login }
    }
  }
}`;

const searchIn =
  (world) =>
  async (variables, token = "ada") => {
    const { data, errors } = await graphql(world, query, { token, variables });
    return errors ?? data.search;
  };

test("search finds each type, pages both ways with stable cursors, and hides what is private", async () => {
  const world = await startWorld();
  const search = searchIn(world);
  const open = (repo) => world.must(`POST /repos/acme/${repo}/issues`, { body: { title: "A wobble" } });
  await open("widgets");
  await addPull(world, { body: { title: "Stop the wobble" } });
  await open("vault");

  const page = await search({ q: "wobble", first: 2 });
  expect(page).toMatchObject({
    issueCount: 3,
    userCount: 0,
    nodes: [{ __typename: "Issue" }, { __typename: "PullRequest", number: 2 }],
    edges: [{ textMatches: [{ property: "title", highlights: [{ text: "wobble", beginIndice: 2 }] }] }, {}],
  });
  await open("widgets");
  const rest = await search({ q: "wobble", first: 2, after: page.pageInfo.endCursor });
  expect(rest).toMatchObject({ nodes: [{ __typename: "Issue", number: 1 }], pageInfo: { hasNextPage: false } });
  expect((await search({ q: "wobble", last: 1, before: rest.pageInfo.startCursor })).nodes).toEqual([page.nodes[1]]);

  expect(await search({ q: "repo:acme/vault" }, "cy")).toMatchObject({ issueCount: 0, nodes: [] });
  expect(await search({ q: "stop OR wobble is:issue", type: "ISSUE_ADVANCED" }, "cy")).toMatchObject({ issueCount: 3 });
  expect(await search({ q: "tangerine", type: "REPOSITORY" })).toMatchObject({
    repositoryCount: 1,
    nodes: [{ name: "vault" }],
  });
  expect((await search({ q: "acme OR bo sort:joined-asc", type: "USER" })).nodes).toEqual([
    { __typename: "User", login: "bo" },
    { __typename: "Organization", login: "acme" },
  ]);
  expect(await search({ q: "project:1" })).toMatchObject([{ message: expect.stringContaining('"project:"') }]);
  const many = Array.from({ length: 31 }, (_, at) => `s${at}: search(query: "a", type: USER) { userCount }`);
  expect((await graphql(world, `{ ${many.join(" ")} }`)).errors[0].message).toContain("30 searches");
});

test("only the first 1,000 results can be fetched, and all are counted", async () => {
  const world = await startWorld();
  await world.write(async (db) => {
    const times = { created_at: "2026-01-01T00:00:00Z", updated_at: "2026-01-01T00:00:00Z" };
    const rows = Array.from({ length: 1005 }, (_, at) => ({
      repo_id: 1,
      number: at + 1,
      title: "",
      state: "open",
      ...times,
    }));
    await db.insertInto("issues").values(rows).execute();
  });
  expect(await searchIn(world)({ q: "is:open", last: 1 })).toMatchObject({ issueCount: 1005, nodes: [{ number: 6 }] });
  const { total_count, items } = await world.must("GET /search/issues?q=is:open&per_page=30&page=34");
  expect([total_count, items.length, items.at(-1).number]).toEqual([1005, 10, 6]);
});

test("a transferred issue is found only in its new repository, and a deleted one nowhere", async () => {
  const world = await startWorld();
  const countOf = async (q, token?) => (await searchIn(world)({ q }, token)).issueCount;
  const { node_id } = await world.must("POST /repos/acme/widgets/issues", { body: { title: "Wobble" } });
  const vault = await world.must("GET /repos/acme/vault");
  await graphql(
    world,
    `mutation { transferIssue(input: { issueId: "${node_id}", repositoryId: "${vault.node_id}" }) { clientMutationId } }`,
  );
  expect([await countOf("wobble repo:acme/vault"), await countOf("wobble", "cy")]).toEqual([1, 0]);
  const moved = await world.must("GET /repos/acme/vault/issues/1");
  await graphql(world, `mutation { deleteIssue(input: { issueId: "${moved.node_id}" }) { clientMutationId } }`);
  expect(await countOf("wobble")).toBe(0);
});
