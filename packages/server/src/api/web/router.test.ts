import { expect, test } from "vitest";
import { signIn, visitor } from "../../test-support/pages.ts";
import { origin, startWorld } from "../../test-support/world.ts";

const html = { Accept: "text/html" };

test("a browser gets pages, and an API client JSON", async () => {
  const world = await startWorld();
  for (const path of ["/", "/-/", "/login/", "/-/login"]) {
    const { status, headers } = await world.request(`GET ${path}`, { headers: html });
    expect([path, status, headers.get("content-type")]).toEqual([path, 200, "text/html; charset=utf-8"]);
    expect(Object.fromEntries(headers)).toMatchObject({
      "cache-control": "no-store",
      "content-security-policy": expect.stringMatching(/^default-src 'none'; script-src 'self'; style-src 'self';/),
      vary: expect.stringContaining("Accept"),
    });
    expect(headers.has("access-control-allow-origin")).toBe(false);
  }
  expect((await world.request("GET /")).body).toHaveProperty("current_user_url");
  expect((await world.request("GET /api/v3/", { headers: html })).body).toHaveProperty("current_user_url");
  expect((await world.request("GET /users/ada", { headers: html })).body.login).toBe("ada");
  for (const line of ["GET /gists/1", "GET /repos/acme", "POST /classrooms", "GET /acme/%zz"])
    expect((await world.request(line, { token: "ada" })).body).toMatchObject({ message: "Not Found" });
  expect((await world.request("GET /gists/1", { token: "wrong" })).body.message).toBe("Bad credentials");

  const [, sheet] = /href="([^"]+\.css)"/.exec((await visitor(world).get("/")).html) ?? [];
  const { headers, text } = await world.request(`GET ${sheet}`);
  expect(headers.get("cache-control")).toContain("immutable");
  expect(text).toMatch(/\.button.*\.site-header/s);

  world.configure({ pages: false });
  expect((await world.request("GET /", { headers: html })).body).toHaveProperty("current_user_url");
  expect((await world.request("GET /login", { headers: html })).body.message).toBe("Not Found");
});

test("what is private is the same page as what is absent, and an old name leads to the new", async () => {
  const world = await startWorld();
  await world.must("PATCH /repos/acme/vault", { body: { name: "safe" } });
  for (const browser of [visitor(world), await signIn(world, "cy")]) {
    const absent = await browser.get("/acme/nothing/issues");
    expect(absent.status).toBe(404);
    for (const path of ["/acme/safe/issues", "/acme/vault/issues", "/no/such/page/here", "/acme/%00", "/acme/%zz"])
      expect(await browser.get(path)).toMatchObject({ status: 404, html: absent.html });
  }
  const moved = await (await signIn(world, "ada")).get("/acme/vault/issues?q=plan");
  expect(moved).toMatchObject({ status: 200, path: "/acme/safe/issues?q=plan" });
});

test("an account that has an operation's address gets another", async () => {
  const world = await startWorld();
  for (const login of ["users", "admin"])
    await world.must("POST /admin/organizations", { body: { login, admin: "ada" } });
  const create = (org) => world.must(`POST /orgs/${org}/repos`, { body: { name: "ada", auto_init: true } });
  expect((await create("admin")).html_url).toBe(`${origin}/admin/ada`);
  const { html_url, owner } = await create("users");
  expect([html_url, owner.html_url]).toEqual([`${origin}/-/@users/ada`, `${origin}/-/@users`]);
  expect((await visitor(world).get(`${html_url}/issues`)).html).toContain("users/ada");
  expect((await world.request(`GET ${html_url}.git/info/refs?service=git-upload-pack`)).text).toContain(
    "refs/heads/main",
  );
});

test("links and redirects have the path of the base URL", async () => {
  const world = await startWorld({ baseUrl: `${origin}/forge` });
  const { links, html } = await visitor(world).get("/");
  expect(links).toContain("/forge/acme/widgets");
  expect(html).toContain('href="/forge/-/assets/');
  const body = `token=ada&return_to=${origin}/forge/acme`;
  expect((await world.request("POST /login", { body })).headers.get("location")).toBe("/forge/acme");
  const outward = `token=ada&return_to=${origin}/forge/../abcde.example/a`;
  expect((await world.request("POST /login", { body: outward })).headers.get("location")).toMatch(/^\/forge\//);
});

test("pages take nothing from the hourly budget, and forms count as content", async () => {
  const limits = { primary: { anonymous: 1 }, secondary: { content_per_minute: 1 } };
  const world = await startWorld({ limits: true, settings: { limits } });
  for (const path of ["/", "/", "/search?q=widgets"]) expect((await visitor(world).get(path)).status).toBe(200);
  expect((await world.request("GET /users/ada")).status).toBe(200);

  const ada = await signIn(world, "ada");
  const form = await ada.get("/acme/widgets/issues/new");
  const open = (title) => form.submit(form.forms.at(-1), { title });
  expect((await open("First")).path).toBe("/acme/widgets/issues/1");
  const refused = await open("Second");
  expect(refused.text).toContain("1 requests that create content a minute");
  expect(refused.html).toContain('value="Second"');
  expect(await world.must("GET /repos/acme/widgets/issues")).toHaveLength(1);
});

test("a search counts as in the API, and a program reads a limit as JSON", async () => {
  const limits = { primary: { search: 2 }, secondary: { endpoint_points: 6 } };
  const world = await startWorld({ limits: true, settings: { limits } });
  const ada = await signIn(world, "ada");
  const statuses = [];
  for (const path of ["/search?type=code&q=spin", "/search?type=code&q=spin", "/?q=widgets", "/search?q=widgets", "/"])
    statuses.push((await ada.get(path)).status);
  expect(statuses).toEqual([200, 200, 403, 403, 200]);
  expect((await world.request("GET /search/code?q=spin", { token: "ada" })).status).toBe(403);

  const headers = { Accept: "*/*" };
  for (const status of [404, 404, 404, 404, 404, 404, 403])
    expect(await world.request("GET /classrooms", { token: "bo", headers })).toMatchObject({
      status,
      body: { message: expect.any(String) },
    });
});
