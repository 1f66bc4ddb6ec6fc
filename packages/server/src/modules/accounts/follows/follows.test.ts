import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

const follow = (world, token, login) => world.request(`PUT /user/following/${login}`, { token });
const logins = (accounts) => accounts.map(({ login }) => login);

test("follows show in lists, checks, counts and search, until a side is suspended or deleted", async () => {
  const world = await startWorld();
  const list = async (path) => logins(await world.must(`GET ${path}`));
  const status = async (line, token?) => (await world.request(line, { token })).status;
  const search = async (query) => logins((await world.must(`GET /search/users?q=${query}`)).items);
  for (const pair of ["dee bo", "ada BO", "ada bo", "ada acme", "dee acme", "ada dee", "cy bo"])
    expect((await follow(world, ...pair.split(" "))).status).toBe(204);
  for (const [login, refusal] of Object.entries({ ada: 422, "deploy-bot[bot]": 422, nobody: 404 }))
    expect((await follow(world, "ada", login)).status).toBe(refusal);

  expect(await list("/users/bo/followers")).toEqual(["dee", "ada", "cy"]);
  expect(await list("/user/following?per_page=2")).toEqual(["bo", "acme"]);
  expect(await list("/user/followers")).toEqual([]);
  expect(await world.must("GET /users/dee")).toMatchObject({ followers: 1, following: 2 });
  expect(await world.must("GET /orgs/acme")).toMatchObject({ followers: 2, following: 0 });
  expect(await search("followers:>0&sort=followers")).toEqual(["bo", "acme", "dee"]);
  expect(await status("GET /user/following/bo", "cy")).toBe(204);
  expect(await status("DELETE /user/following/bo", "cy")).toBe(204);
  expect(await status("GET /user/following/bo", "cy")).toBe(404);
  expect(await status("GET /users/dee/following/bo")).toBe(204);
  expect(await status("GET /users/bo/following/dee")).toBe(404);

  async function expectWithoutDee() {
    expect([await list("/users/bo/followers"), await list("/users/ada/following")]).toEqual([["ada"], ["bo", "acme"]]);
    expect((await world.must("GET /users/bo")).followers).toBe(1);
    expect(await search("followers:>1")).toEqual([]);
    expect(await status("GET /users/ada/following/dee")).toBe(404);
  }
  await world.must("PUT /users/dee/suspended");
  await expectWithoutDee();
  expect((await follow(world, "bo", "dee")).body.message).toBe("dee is suspended, and cannot be followed.");
  await world.must("DELETE /users/dee/suspended");
  expect(await list("/users/bo/followers")).toEqual(["dee", "ada"]);
  await world.must("DELETE /admin/users/dee");
  await expectWithoutDee();
});

test("a follower receives public events, and no private one even with access", async () => {
  const world = await startWorld();
  const open = (token, repo, title) => world.must(`POST /repos/${repo}/issues`, { token, body: { title } });
  const received = async () =>
    (await world.must("GET /users/ada/received_events")).map(({ payload }) => payload.issue.title);
  await open("bo", "bo/notes", "by bo");
  await open("bo", "acme/vault", "private");
  await open("dee", "bo/notes", "at bo's");
  await open("dee", "acme/gadgets", "at acme's");
  await open("ada", "acme/gadgets", "own");
  expect(await received()).toEqual([]);

  await follow(world, "ada", "bo");
  expect(await received()).toEqual(["by bo"]);
  await follow(world, "ada", "acme");
  expect(await received()).toEqual(["at acme's", "by bo"]);
  await world.must("PUT /repos/acme/vault/subscription", { body: { subscribed: true } });
  expect(await received()).toEqual(["at acme's", "private", "by bo"]);
  expect(await world.must("GET /users/ada/received_events/public")).toHaveLength(2);
  await world.must("PUT /users/bo/suspended");
  expect(await received()).toEqual(["at acme's", "private"]);
});

test("GraphQL and the profile page follow and unfollow", async () => {
  const world = await startWorld();
  await follow(world, "bo", "acme");
  await follow(world, "bo", "ada");
  const query = `mutation ($id: ID!) { followUser(input: { userId: $id }) { user {
    viewerIsFollowing isFollowingViewer viewerCanFollow
    followers(first: 5) { totalCount nodes { login viewerCanFollow viewerIsFollowing } } following(first: 5) { nodes { login } } } } }`;
  const variables = { id: (await world.must("GET /users/bo")).node_id };
  expect((await graphql(world, query, { token: "ada", variables })).data.followUser.user).toEqual({
    viewerIsFollowing: true,
    isFollowingViewer: true,
    viewerCanFollow: true,
    followers: { totalCount: 1, nodes: [{ login: "ada", viewerCanFollow: false, viewerIsFollowing: false }] },
    following: { nodes: [{ login: "ada" }] },
  });
  const token = await world.issue({ kind: "classic", user: "cy", scopes: ["repo"] });
  expect((await graphql(world, query, { token, variables })).errors).toHaveLength(1);

  const ada = await signIn(world, "ada");
  expect((await ada.get("/bo")).text).toMatch(/Unfollow\s*1 follower\W*2 following/);
  expect((await visitor(world).get("/bo?tab=following")).text).toMatch(/Following\s*acme\s*ada/);
  for (const page of [await ada.get("/ada"), await (await signIn(world, token)).get("/bo")])
    expect(page.html).not.toContain("/settings/following/");
  await ada.post("/settings/following/bo", { intent: "unfollow" });
  expect((await ada.get("/bo")).text).toMatch(/Follow\s*0 followers/);
  await ada.post("/settings/following/bo", { intent: "follow" });
  expect(logins(await world.must("GET /user/following"))).toEqual(["bo"]);
});
