import { expect, test } from "vitest";
import { appJwt, appKeys } from "../../test-support/app-jwt.ts";
import { startWorld } from "../../test-support/world.ts";

const vault = "GET /repos/acme/vault";

async function installed(permissions = { contents: "write" }) {
  const world = await startWorld();
  const app = await world.must("POST /ext/apps", {
    body: { slug: "helper", owner: "bo", permissions, public_key: appKeys().publicKey },
  });
  await world.must("PUT /ext/apps/helper/installations/acme", { body: { repositories: ["widgets", "vault"] } });
  await world.must("PUT /ext/apps/helper/installations/bo", { body: { repositories: "all" } });
  const status = async (line, token) => (await world.request(line, { token })).status;
  const userToken = (user) => world.issue({ kind: "app_user", app: "helper", user });
  return { world, app, status, userToken };
}

test("suspension stops an installation's tokens and its users' reach, and deletion ends them", async () => {
  const { world, status, userToken } = await installed();
  const jwt = await appJwt(world, "helper");
  const [bot, user] = [
    await world.issue({ kind: "installation", app: "helper", account: "acme" }),
    await userToken("bo"),
  ];
  const mint = "POST /app/installations/2/access_tokens";
  const reach = async () => [await status(vault, bot), await status(vault, user), await status(mint, jwt)];
  expect(await reach()).toEqual([200, 200, 201]);
  expect(await status("PUT /app/installations/1/suspended", jwt)).toBe(404);

  await world.must("PUT /app/installations/2/suspended", { token: jwt });
  expect(await reach()).toEqual([403, 404, 403]);
  expect((await world.must("GET /repos/acme/vault/installation", { token: jwt })).suspended_at).toBe(world.now);
  expect(await world.must("GET /users/bo/installation", { token: jwt })).toMatchObject({ id: 3, suspended_at: null });
  expect((await world.must("GET /user/installations", { token: user })).installations).toMatchObject([{ id: 3 }]);
  await world.must("DELETE /app/installations/2/suspended", { token: jwt });
  expect(await reach()).toEqual([200, 200, 201]);
  await world.must("DELETE /app/installations/2", { token: jwt });
  expect(await reach()).toEqual([401, 404, 404]);
});

test("a user sees the installations and repositories where they have a role", async () => {
  const { world, status, userToken } = await installed();
  for (const [user, ids] of Object.entries({ ada: [2], bo: [2, 3], dee: [2], cy: [] })) {
    const { installations } = await world.must("GET /user/installations", { token: await userToken(user) });
    expect(installations.map(({ id }) => id)).toEqual(ids);
  }
  const list = "GET /user/installations/2/repositories";
  for (const token of ["dee", await userToken("dee")])
    expect(await world.must(list, { token })).toMatchObject({ total_count: 1, repositories: [{ name: "widgets" }] });
  expect(await status(list, "cy")).toBe(404);
  expect(await status("GET /user/installations/1/repositories", await userToken("ada"))).toBe(404);
});

test("a repository's administrator chooses it for an app, unless the app reaches further", async () => {
  const { world, status } = await installed({ members: "read" });
  const change = (method, installation, repo, token) =>
    status(`${method} /user/installations/${installation}/repositories/${repo}`, token);
  const bot = await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" });
  expect([await change("PUT", 1, 2, "bo"), await change("PUT", 1, 2, "cy"), await change("PUT", 1, 4, "cy")]).toEqual([
    403, 404, 404,
  ]);
  await world.must("PUT /repos/acme/vault/collaborators/bo", { body: { permission: "admin" } });
  expect([await change("PUT", 1, 2, "bo"), await status(vault, bot)]).toEqual([204, 200]);
  expect([await change("DELETE", 1, 2, "bo"), await status(vault, bot)]).toEqual([204, 404]);
  expect([await change("DELETE", 2, 2, "bo"), await change("DELETE", 2, 2, "ada")]).toEqual([403, 204]);
  expect([await change("DELETE", 2, 1, "ada"), await change("DELETE", 3, 5, "bo")]).toEqual([422, 422]);
});

test("a scoped token reaches no more than was asked for, and ends with its parent", async () => {
  const { world, app, status, userToken } = await installed();
  const headers = { Authorization: `Basic ${btoa(`${app.client_id}:${app.client_secret}`)}` };
  const access_token = await userToken("bo");
  const scope = (body) =>
    world.request(`POST /applications/${app.client_id}/token/scoped`, {
      headers,
      body: { access_token, target: "acme", ...body },
    });
  const { token, installation } = (await scope({ repositories: ["vault"], permissions: { contents: "read" } })).body;
  expect(installation).toMatchObject({ account: { login: "acme" }, repository_selection: "selected" });
  expect((await world.must("GET /user/installations/2/repositories", { token })).repositories).toMatchObject([
    { name: "vault" },
  ]);
  expect(await status("GET /user/installations/3/repositories", token)).toBe(404);
  expect(await status("DELETE /repos/acme/vault/git/refs/heads/main", token)).toBe(403);
  for (const [expected, body] of [
    [403, { access_token: token }],
    [404, { access_token: "bo" }],
    [404, { target: "globex" }],
    [422, { target: undefined }],
    [422, { repositories: ["gadgets"] }],
    [422, { permissions: { issues: "read" } }],
    [422, { access_token: await userToken("dee"), repositories: ["vault"] }],
  ])
    expect((await scope(body)).status).toBe(expected);

  expect(await status(vault, token)).toBe(200);
  await world.request(`DELETE /applications/${app.client_id}/token`, { headers, body: { access_token } });
  expect(await status(vault, token)).toBe(401);
});
