import { expect, test } from "vitest";
import { signJwt } from "../../test-support/app-jwt.ts";
import { overhearing } from "../../test-support/listening.ts";
import { startWorld } from "../../test-support/world.ts";

const manifest = {
  name: "Triage <Bot>",
  url: "https://triage.example/",
  redirect_url: "https://triage.example/setup",
  hook_attributes: { url: "https://triage.example/events" },
  default_permissions: { issues: "write" },
  default_events: ["issues"],
};
const [ofUser, ofAcme] = ["/settings/apps/new", "/organizations/acme/settings/apps/new"];

const post = (world, path, fields = {}, changes = {}) =>
  world.request(`POST ${path}`, {
    body: String(new URLSearchParams({ manifest: JSON.stringify({ ...manifest, ...changes }), ...fields })),
  });
const agree = (world, path, token, changes) => post(world, path, { decision: "authorize", token }, changes);
const sentBack = ({ headers }) => new URL(headers.get("location")).searchParams;
const convert = (world, answer) => world.request(`POST /app-manifests/${sentBack(answer).get("code")}/conversions`);

test("a manifest becomes an app, once", async () => {
  const { world, hear } = await overhearing();
  expect((await post(world, ofAcme)).text).toContain('value="Triage &lt;Bot&gt;"');
  const answer = await agree(world, `${ofAcme}?state=abc`, "ada");
  expect([answer.status, sentBack(answer).get("state")]).toEqual([303, "abc"]);
  const { body: app } = await convert(world, answer);
  expect(app).toMatchObject({
    slug: "triage-bot",
    owner: { login: "acme" },
    events: ["issues"],
    external_url: manifest.url,
  });
  expect(app.webhook_secret).toHaveLength(40);
  expect((await convert(world, answer)).status).toBe(404);
  await hear("ping");
  const now = Date.parse(world.now) / 1000;
  const token = signJwt({ iss: app.id, iat: now, exp: now + 60 }, app.pem);
  expect((await world.must("GET /app/hook/config", { token })).url).toBe(manifest.hook_attributes.url);

  for (const [token, status] of [
    ["bo", 200],
    ["cy", 404],
    [undefined, 404],
  ])
    expect((await world.request("GET /apps/triage-bot", { token })).status).toBe(status);
  expect((await world.request("GET /apps/deploy-bot")).status).toBe(200);
  const elsewhere = await world.request("PUT /ext/apps/triage-bot/installations/bo", {
    token: "ada",
    body: { repositories: "all" },
  });
  expect(elsewhere.status).toBe(422);
});

test("a bad manifest, a refusal or a late code makes no app", async () => {
  const world = await startWorld();
  const weak = await world.issue({ kind: "classic", user: "ada", scopes: ["repo"] });
  for (const [answer, status, text] of [
    [await post(world, ofUser, { manifest: "{" }), 422, "must hold JSON"],
    [await post(world, ofUser, {}, { redirect_url: "javascript:void(0)" }), 422, "manifest.redirect_url"],
    [await post(world, ofUser, {}, { default_permissions: { isues: "read" } }), 422, "There is no permission"],
    [await post(world, "/organizations/bo/settings/apps/new"), 404, "no such organization"],
    [await post(world, ofUser, { decision: "deny" }), 200, "No app was created"],
    [await agree(world, ofUser, "bo", { default_events: ["push"] }), 422, "needs the permission contents"],
    [await agree(world, ofUser, "bo", { name: "Deploy Bot" }), 422, "is taken"],
    [await agree(world, ofAcme, "bo"), 403, "Must be an owner"],
    [await agree(world, ofAcme, weak), 403, "lacks: admin:org"],
    [await agree(world, ofUser, "nobody"), 403, "unknown, revoked or expired"],
  ])
    expect([answer.status, answer.text]).toEqual([status, expect.stringContaining(text)]);

  const late = await agree(world, ofUser, "bo");
  world.advance(3600);
  expect((await convert(world, late)).status).toBe(404);
  expect((await world.request("GET /apps/triage-bot", { token: "bo" })).status).toBe(404);
});
