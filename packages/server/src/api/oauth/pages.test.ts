import { expect, test } from "vitest";
import { signIn, visitor } from "../../test-support/pages.ts";
import { startWorld } from "../../test-support/world.ts";

const client = { client_id: "dashboard-id", client_secret: "dashboard-secret" };
const authorize = "/login/oauth/authorize?client_id=dashboard-id&scope=repo&redirect_uri=http://127.0.0.1/cb";
const call = async (world, path, body) =>
  (
    await world.request(`POST /login/${path}`, {
      body: { ...client, ...body },
      headers: { Accept: "application/json" },
    })
  ).body;
const codeIn = ({ headers }) => new URL(headers.get("location")).searchParams.get("code");

test("the consent page says what each scope allows, and how to get a token", async () => {
  const { text } = await visitor(await startWorld()).get(authorize);
  expect(text).toContain("repo Read and change all your repositories");
  expect(text).toContain("forgeline token create");
});

test("a sign-in consents, from our own form only, and to no more than its token has", async () => {
  const world = await startWorld();
  const bo = await signIn(world, "bo");
  const decision = "authorize";
  for (const refused of [
    await bo.post(authorize, { decision, authenticity_token: "" }),
    await bo.post(authorize, { decision }, { Origin: "http://other.test" }),
  ])
    expect([refused.status, refused.text]).toEqual([403, expect.stringContaining("another site")]);
  const { access_token } = await call(world, "oauth/access_token", {
    code: codeIn(await (await bo.get(authorize)).submit("Authorize")),
  });
  expect((await world.must("GET /user", { token: access_token })).login).toBe("bo");
  const tokens = await bo.get("/settings/connections/applications/dashboard-id");
  expect(tokens.text).toContain("Dashboard");
  await tokens.submit("Revoke");
  expect((await world.request("GET /user", { token: access_token })).status).toBe(401);

  const weak = await (await signIn(world, await world.issue({ kind: "classic", user: "bo" }))).get(authorize);
  expect((await weak.submit("Authorize")).text).toContain("lacks: repo");
  expect(codeIn(await weak.submit("Authorize", { token: "cy" }))).toHaveLength(32);
});

test("a manifest from another site is confirmed with the sign-in, and its app leads on to its setup", async () => {
  const world = await startWorld();
  const url = "https://triage.example/";
  const manifest = JSON.stringify({ name: "Triage", url, redirect_url: url, setup_url: `${url}setup` });
  const bo = await signIn(world, "bo");
  const first = await bo.post("/settings/apps/new", { manifest }, { Origin: "https://triage.example", Cookie: "" });
  const code = codeIn(await (await first.submit("I am signed in")).submit("Authorize"));
  const { html_url, owner } = (await world.request(`POST /app-manifests/${code}/conversions`)).body;
  const done = await (await bo.get(`${html_url}/installations/new?target_id=${owner.id}`)).submit("Install");
  expect(done.headers.get("location")).toMatch(`${url}setup?installation_id=`);
});

test("a device's form that is sent again gets the same answer, and gives no second token", async () => {
  const world = await startWorld();
  const { user_code, device_code } = await call(world, "device/code", {});
  const poll = () =>
    call(world, "oauth/access_token", { device_code, grant_type: "urn:ietf:params:oauth:grant-type:device_code" });
  const form = await (await visitor(world).get("/login/device")).submit("Continue", { user_code });
  const send = async (token = "bo") => (await form.submit("Authorize", { token })).text;
  expect([await send(), await send()]).toEqual(Array(2).fill(expect.stringContaining("Device connected")));
  expect(await poll()).toHaveProperty("access_token");
  expect(await send()).toContain("Device connected");
  expect(await send("cy")).toContain("That code is wrong");
  expect((await poll()).error).toBe("incorrect_device_code");
});

test("the device page is served with a slash too, and with the pages turned off", async () => {
  const world = await startWorld({ settings: { pages: false } });
  const { status, text } = await world.request("GET /login/device/");
  expect([status, text]).toEqual([200, expect.stringContaining("Connect a device")]);
  expect((await world.request(`GET ${/href="([^"]+\.css)"/.exec(text)?.[1]}`)).status).toBe(200);
});
