import { expect, test } from "vitest";
import { clientOf, collect, json, origin, scripted, startWorld, widgets } from "./test-support.ts";

const oneAtATime = { path: widgets, query: { per_page: 1 } };
const next = (url) => ({ Link: `<${url}>; rel="next"` });

test.for([origin, `${origin}/api/v3`])("pages through a bare array at %s, keeping the query", async (baseUrl) => {
  const { client, sent } = clientOf(await startWorld(), { baseUrl });
  const params = { path: { org: "acme" }, query: { per_page: 2, sort: "full_name", direction: "desc" } };
  const repos = await collect(client.paginate("/orgs/{org}/repos", { params }));
  expect(repos.map(({ name }) => name)).toEqual(["widgets", "vault", "gadgets"]);
  expect(sent).toHaveLength(2);
});

test("follows a cursor", async () => {
  const { client, sent } = clientOf(await startWorld());
  const users = await collect(client.paginate("/users", { params: { query: { per_page: 2 } } }));
  expect(users.map(({ login }) => login)).toEqual(expect.arrayContaining(["ada", "bo", "cy", "dee"]));
  expect(sent[1].request.url).toContain("since=2");
});

test("unwraps lists, and pages() keeps the wrapper", async () => {
  const world = await startWorld();
  for (const context of ["a", "b"]) {
    await world.must("POST /repos/acme/widgets/statuses/main", { body: { state: "success", context } });
    await world.must(`PUT /repos/acme/widgets/environments/${context}`);
  }
  const { client } = clientOf(world);
  const status = "/repos/{owner}/{repo}/commits/{ref}/status";
  const onMain = { params: { ...oneAtATime, path: { ...widgets, ref: "main" } } };

  const topics = await collect(client.paginate("/repos/{owner}/{repo}/topics", { params: oneAtATime }));
  const environments = await collect(client.paginate("/repos/{owner}/{repo}/environments", { params: oneAtATime }));
  const statuses = await collect(client.paginate(status, onMain));
  const pages = await collect(client.pages(status, onMain));

  expect(topics.sort()).toEqual(["typescript", "widgets"]);
  expect(environments.map(({ name }) => name).sort()).toEqual(["a", "b"]);
  expect(statuses.map(({ context }) => context).sort()).toEqual(["a", "b"]);
  expect(pages.map(({ data }) => data.total_count)).toEqual([2, 2]);
});

test("every page comes in the media type that was asked for", async () => {
  const world = await startWorld();
  for (const token of ["ada", "bo"]) await world.must("PUT /user/starred/acme/widgets", { token });
  const options = { params: oneAtATime, accept: "star" };
  const stars = await collect(clientOf(world).client.paginate("/repos/{owner}/{repo}/stargazers", options));
  expect(stars.map(({ user }) => user.login).sort()).toEqual(["ada", "bo"]);
});

test("a cached page still leads to a page that has been added since", async () => {
  const world = await startWorld();
  const { client } = clientOf(world);
  const list = () => collect(client.paginate("/repos/{owner}/{repo}/stargazers", { params: oneAtATime }));
  await world.must("PUT /user/starred/acme/widgets");
  expect(await list()).toHaveLength(1);
  await world.must("PUT /user/starred/acme/widgets", { token: "bo" });
  expect(await list()).toHaveLength(2);
});

test("leaving the loop fetches no further page", async () => {
  const { client, sent } = scripted([json([1, 2], next("/users?page=2"))]);
  for await (const item of client.paginate("/users")) if (item === 2) break;
  expect(sent).toHaveLength(1);
});

test("finds the next link among others, with a comma in its URL", async () => {
  const Link = `<${origin}/users?page=0>; rel="prev", <${origin}/users?after=a,b>; title="x"; rel=next`;
  const { client, sent } = scripted([json([1], { Link }), json([2])]);
  expect(await collect(client.paginate("/users"))).toEqual([1, 2]);
  expect(sent[1].request.url).toBe(`${origin}/users?after=a,b`);
});

test("a refusal on a later page throws, rather than ending the list early", async () => {
  const { client } = scripted([json([1], next("/users?page=2")), json({ message: "Not Found" }, {}, 404)]);
  await expect(collect(client.paginate("/users"))).rejects.toMatchObject({ name: "ApiError", status: 404 });
});

test.for(["http://other.test/users", "//other.test/users", "https://forge.test/users", "http://forge.test:81/users"])(
  "a link to %s is not followed",
  async (url) => {
    const { client, sent } = scripted([json([1], next(url)), json([2])]);
    await expect(collect(client.paginate("/users"))).rejects.toThrow(`the token is for ${origin}`);
    expect(sent).toHaveLength(1);
  },
);

test("links that go round in a circle throw", async () => {
  const { client } = scripted([json([1], next("/users?page=2")), json([2], next("/users?page=2"))]);
  await expect(collect(client.paginate("/users"))).rejects.toThrow("lead back");
});

test("a page with two lists is not guessed at", async () => {
  const { client } = scripted([json({ commits: [1], files: [2] })]);
  await expect(collect(client.paginate("/users"))).rejects.toThrow("2 lists");
});
