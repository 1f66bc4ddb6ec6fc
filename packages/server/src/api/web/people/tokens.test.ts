import { expect, test } from "vitest";
import { signIn } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

const valueIn = ({ text }) => /(ghp|github_pat)_[A-Za-z\d]{36}/.exec(text)?.[0];
const [classic, fineGrained] = ["/settings/tokens/new", "/settings/tokens/new?kind=fine-grained"];

test("a new token is shown once, is no stronger than its maker, and ends with it", async () => {
  const world = await startWorld();
  const expires_at = "2026-02-01T00:00:00Z";
  const parent = await world.issue({ kind: "classic", user: "bo", scopes: ["repo"], expires_at });
  const bo = await signIn(world, parent);
  const status = async (token, path = "/repos/acme/vault") => (await world.request(`GET ${path}`, { token })).status;
  const form = await bo.get(classic);
  for (const [fields, reason] of [
    [{ scope: ["repo", "admin:org"] }, "lacks: admin:org"],
    [{ expires: "2026-02-02" }, "cannot outlast"],
    [{ expires: "2025-01-01" }, "in the future"],
    [{ expires: "2026-02-31" }, "YYYY-MM-DD"],
    [{ name: "a\0b" }, "needs a name"],
  ] as const) {
    const refused = await form.submit("Create token", { name: "refused", ...fields } as never);
    expect([refused.text, valueIn(refused)]).toEqual([expect.stringContaining(reason), undefined]);
  }

  const made = await form.submit("Create token", { name: "<b>CI</b>", scope: "repo" });
  const token = valueIn(made);
  expect([made.path, made.headers.get("cache-control"), await status(token)]).toEqual([classic, "no-store", 200]);
  const list = await bo.get("/settings/tokens");
  expect([list.text, list.forms.filter((form) => form.endsWith("/revoke")).length]).toEqual([
    expect.stringContaining("<b>CI</b>"),
    2,
  ]);
  expect(list.html).not.toMatch(new RegExp(`${token}|refused|<b>`));
  await list.submit("Revoke");
  expect(await status(token)).toBe(401);

  const [timed, revoked] = [
    valueIn(await form.submit("Create token", { name: "a" })),
    await world.issue({ kind: "classic", user: "bo" }),
  ];
  const child = valueIn(await (await signIn(world, revoked)).post(classic, { name: "b" }));
  expect([await status(timed, "/user"), await status(child, "/user")]).toEqual([200, 200]);
  await world.must("POST /credentials/revoke", { token: null, body: { credentials: [revoked] } });
  expect(await status(child, "/user")).toBe(401);
  world.advance(31 * 86_400);
  expect(await status(timed, "/user")).toBe(401);
});

test("a fine-grained token reaches what was chosen, and a member's waits for approval", async () => {
  const world = await startWorld();
  const fields = { name: "deploy", owner: "acme", repositories: "vault", "permission.contents": "read" };
  const make = async (token, changes = {}) =>
    (await (await signIn(world, token)).get(fineGrained)).submit("Create token", { ...fields, ...changes });
  const reads = async (page) =>
    (await world.request("GET /repos/acme/vault/contents/plans.txt", { token: valueIn(page) })).status;
  expect(await reads(await make("ada"))).toBe(200);
  expect(await reads(await make("ada", { repositories: "widgets" }))).toBe(404);
  const pending = await make("bo");
  expect([pending.text, await reads(pending)]).toEqual([expect.stringContaining("approves"), 404]);
  expect((await make("dee")).text).toContain('no repository "vault"');
  expect((await make("cy")).text).toContain("an organization of yours");
  expect((await make(await world.issue({ kind: "classic", user: "ada", scopes: ["public_repo"] }))).text).toContain(
    "lacks: repo",
  );
});

test("only a classic token manages tokens, and never a stronger one or another user's", async () => {
  const world = await startWorld();
  const impersonation = await world.must("POST /admin/users/bo/authorizations", { body: { scopes: ["repo", "user"] } });
  for (const token of [
    impersonation.token,
    await world.issue({ kind: "fine_grained", user: "bo" }),
    await world.issue({ kind: "app_user", user: "bo", app: "deploy-bot" }),
    await world.issue({ kind: "installation", account: "acme", app: "deploy-bot" }),
    await world.issue({ kind: "workflow", repository: "acme/widgets" }),
  ]) {
    const browser = await signIn(world, token);
    expect([
      (await browser.get("/settings/tokens")).status,
      (await browser.post(classic, { name: "a" })).status,
    ]).toEqual([403, 403]);
  }
  const { id, token } = await world.must("POST /ext/tokens/classic", { body: { user: "bo", scopes: ["repo"] } });
  const revoke = async (user, scopes) =>
    (
      await (
        await signIn(world, await world.issue({ kind: "classic", user, scopes }))
      ).post(`/settings/tokens/${id}/revoke`)
    ).status;
  expect([await revoke("bo", ["repo"]), await revoke("bo", ["user"]), await revoke("cy", ["repo", "user"])]).toEqual([
    404, 403, 404,
  ]);
  expect([await revoke("bo", ["repo", "user"]), (await world.request("GET /user", { token })).status]).toEqual([
    200, 401,
  ]);
});

test("making a token counts toward the content limit", async () => {
  const world = await startWorld({ limits: true, settings: { limits: { secondary: { content_per_minute: 1 } } } });
  const bo = await signIn(world, "bo");
  expect(valueIn(await bo.post(classic, { name: "a" }))).toBeDefined();
  const second = await bo.post(classic, { name: "b" });
  expect([second.headers.has("retry-after"), valueIn(second)]).toEqual([true, undefined]);
});
