import { expect, test } from "vitest";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { origin, startWorld } from "../../../test-support/world.ts";

const markup = '<img src=x onerror="alert(1)">';

test("the start page and the search show what the caller may see, as text", async () => {
  const world = await startWorld({ dialect: "github" });
  await world.must("PATCH /repos/acme/gadgets", { body: { description: markup } });
  await world.must("POST /repos/acme/vault/issues", { body: { title: `Peel the tangerine ${markup}` } });
  await world.must("POST /repos/acme/widgets/forks");
  await world.runJobs();
  const [stranger, ada] = [visitor(world), await signIn(world, "ada")];

  const start = await stranger.get("/");
  expect(start.links).toEqual(expect.arrayContaining(["/acme/widgets", "/ada/widgets", "/docs/"]));
  expect(start.text).toContain(`${origin}/api/v3`);
  expect(start.text).toContain(markup);
  expect(start.html).not.toMatch(/vault|<img src=x/);
  const filtered = await ada.get("/?q=tangerine");
  expect(filtered.text).toContain("1 repository");
  expect(filtered.links).toContain("/acme/vault");
  expect(await ada.get("/?q=stars:many")).toMatchObject({ status: 422, text: expect.stringContaining("Repositories") });

  const found = {
    repositories: "/acme/vault",
    issues: "/acme/vault/issues/1",
    code: "/acme/vault/blob/HEAD/plans.txt",
  };
  for (const [type, link] of Object.entries(found)) {
    const results = await ada.get(`/search?type=${type}&q=tangerine`);
    expect(results.links).toContain(link);
    expect(results.html).not.toContain("<img src=x");
    expect((await stranger.get(`/search?type=${type}&q=tangerine`)).html).not.toContain("vault");
  }
  expect((await stranger.get("/search?type=users&q=globex")).links).toContain("/globex");
  // Pages read the service spelling, which must not reach the API's cache.
  expect((await world.must("GET /repos/acme/widgets")).owner).toHaveProperty("gravatar_id");
});

test("the start page has pages", async () => {
  const repositories = Array.from({ length: 21 }, (_, index) => ({ full_name: `ada/r${index}` }));
  const world = await startWorld({ seed: { users: [{ login: "ada", email: "ada@example.com" }], repositories } });
  expect((await visitor(world).get("/")).links).toContain("/?page=2");
  const second = await visitor(world).get("/?page=2");
  expect(second.text).toContain("Page 2");
  expect(second.links.filter((link) => link.startsWith("/ada/"))).toHaveLength(1);
});
