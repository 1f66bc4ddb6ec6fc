import { expect, test } from "vitest";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { origin, startWorld } from "../../../test-support/world.ts";

const seesVault = async (browser) => (await browser.get("/")).links.includes("/acme/vault");

test("a sign-in sees what its token does, and ends with it", async () => {
  const world = await startWorld();
  const issue = (more = {}) => world.issue({ kind: "classic", user: "bo", scopes: ["repo"], ...more });
  expect(await seesVault(await signIn(world, await issue({ scopes: ["public_repo"] })))).toBe(false);

  const revoked = await issue();
  const ends = [
    [revoked, () => world.request("POST /credentials/revoke", { body: { credentials: [revoked] } })],
    [await issue({ expires_at: "2026-01-01T13:00:00Z" }), () => world.advance(3600)],
    ["bo", () => world.advance(14 * 86_400)],
    ["bo", () => world.must("PUT /users/bo/suspended", { body: {} })],
  ];
  for (const [token, end] of ends) {
    const browser = await signIn(world, token);
    expect(await seesVault(browser)).toBe(true);
    await end();
    expect(await seesVault(browser)).toBe(false);
  }

  const dee = await signIn(world, "dee");
  await world.must("DELETE /admin/users/dee");
  expect((await dee.get("/")).html).not.toContain("Signed in as");

  const ada = await signIn(world, "ada");
  const { cookie } = ada;
  expect((await (await ada.get("/")).submit("Sign out")).text).toContain("You are signed out.");
  expect((await ada.get("/")).text).not.toContain("You are signed out.");
  expect((await ada.get("/", { Cookie: cookie })).html).not.toContain("vault");
});

test("a form is refused if its sign-in ends while it arrives", async () => {
  const world = await startWorld();
  const ada = await signIn(world, "ada");
  const start = await ada.get("/");
  const [, token] = /name="authenticity_token" value="([^"]+)"/.exec(start.html);
  const headers = { Accept: "text/html", Cookie: ada.cookie };
  async function pull(controller) {
    await start.submit("Sign out");
    controller.enqueue(Buffer.from(`authenticity_token=${token}&title=Late`));
    controller.close();
  }
  const body = new ReadableStream({ pull }, { highWaterMark: 0 });
  const request = new Request(`${origin}/acme/widgets/issues/new`, { method: "POST", headers, body, duplex: "half" });
  expect((await world.fetch(request)).status).toBe(401);
  expect(await world.must("GET /repos/acme/widgets/issues")).toEqual([]);
});

test("the cookie is closed to scripts, is named for its port, and is not stored", async () => {
  const world = await startWorld();
  const cookieAt = async (base) =>
    (await world.request(`POST ${base}/login`, { body: "token=ada" })).headers.get("set-cookie");
  const cookie = await cookieAt("http://localhost:4000");
  expect(cookie).toMatch(/^forgeline_session_4000=\w{40}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
  expect(await cookieAt("https://forge.test")).toMatch(/^__Host-forgeline_session=.*; Secure/);
  const rows = await world.forgeline.services.store.read.selectFrom("sessions").selectAll().execute();
  expect(JSON.stringify(rows)).not.toContain(cookie.split(/[=;]/)[1]);
});

test("only pages and downloads read the cookie", async () => {
  const world = await startWorld();
  const release = await world.must("POST /repos/acme/vault/releases", { body: { tag_name: "v1" } });
  const asset = await world.must(`POST /repos/acme/vault/releases/${release.id}/assets?name=a.html`, {
    body: "<script>tangerine</script>",
    headers: { "Content-Type": "text/html" },
  });
  const ada = await signIn(world, "ada");
  const headers = { Cookie: ada.cookie };
  expect((await world.request("GET /user", { headers })).status).toBe(401);
  expect((await world.request("POST /graphql", { headers, body: { query: "{viewer{login}}" } })).status).toBe(401);
  expect((await world.request("GET /acme/vault.git/info/refs?service=git-upload-pack", { headers })).status).toBe(401);

  for (const path of ["/-/raw/acme/vault/main/plans.txt", asset.browser_download_url]) {
    const file = await ada.get(path);
    expect(file.html).toContain("tangerine");
    expect(file.headers.get("content-security-policy")).toBe("default-src 'none'; sandbox");
    expect(file.headers.get("content-type")).not.toContain("html");
    expect((await visitor(world).get(path)).status).toBe(404);
  }
  const archive = await world.request("GET /-/zipball/acme/vault/main", { headers });
  expect([archive.status, archive.headers.get("access-control-allow-origin")]).toEqual([200, null]);
});

test("forms are refused from other sites, and signing in returns only to this one", async () => {
  const world = await startWorld();
  const ada = await signIn(world, "ada");
  const others = [{ Origin: "http://forge.test:8080" }, { Origin: "null" }, { "Sec-Fetch-Site": "same-site" }];
  for (const headers of others) {
    expect((await ada.post("/logout", {}, headers)).status).toBe(403);
    expect((await visitor(world).post("/login", { token: "bo" }, headers)).status).toBe(403);
  }
  const [, tokenOfBo] = /name="authenticity_token" value="([^"]+)"/.exec(
    (await (await signIn(world, "bo")).get("/")).html,
  );
  for (const authenticity_token of ["", tokenOfBo])
    expect((await ada.post("/logout", { authenticity_token })).status).toBe(403);
  expect(await seesVault(ada)).toBe(true);

  const returns = {
    "/search?q=a": "/search?q=a",
    "//other.test/x": "/",
    "/\\other.test": "/",
    "/.//other.test": "/other.test",
    "https://other.test/": "/",
    "javascript:alert(1)": "/",
  };
  for (const [return_to, location] of Object.entries(returns)) {
    const body = String(new URLSearchParams({ token: " ada\n", return_to }));
    expect((await world.request("POST /login", { body })).headers.get("location")).toBe(location);
  }
});

test("wrong tokens are refused, and limited for each address", async () => {
  const world = await startWorld();
  const refused = await (await visitor(world).get("/login")).submit("Sign in", { token: "mistyped" });
  expect(refused).toMatchObject({ status: 403, text: expect.stringContaining("unknown, revoked or expired") });
  expect(refused.html).not.toContain("mistyped");
  const attempt = async (token, from) => (await world.request("POST /login", { body: `token=${token}`, from })).status;
  await Promise.all(Array.from({ length: 49 }, () => attempt("wrong")));
  expect([await attempt("ada"), await attempt("ada", "192.0.2.1")]).toEqual([429, 303]);
});
