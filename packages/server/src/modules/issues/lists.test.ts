import { expect, test } from "vitest";
import { startWorld } from "../../test-support/world.ts";

test("a user's lists hold what concerns them, as far as their token may read it", async () => {
  const world = await startWorld();
  const open = (repo, token, title, more) =>
    world.must(`POST /repos/${repo}/issues`, { token, body: { title, ...more } });
  await open("acme/widgets", "ada", "public", { assignees: ["bo"], labels: ["bug"] });
  await open("acme/vault", "ada", "private", { assignees: ["bo"] });
  await open("bo/notes", "bo", "own", { assignees: ["bo"] });
  await open("acme/gadgets", "ada", "mention", { body: "@bo?" });
  await open("globex/lab", "cy", "hidden", { body: "@bo?" });
  await open("acme/widgets", "ada", "other");
  const titles = async (path, token = "bo") => (await world.must(`GET ${path}`, { token })).map(({ title }) => title);

  for (const [path, expected] of Object.entries({
    "/issues": ["own", "private", "public"],
    "/issues?labels=BUG": ["public"],
    "/issues?type=Bug": [],
    "/issues?filter=created": ["own"],
    "/issues?filter=mentioned": ["mention"],
    "/issues?filter=subscribed&direction=asc": ["public", "private", "own", "mention"],
    "/issues?filter=repos": ["other", "own", "private", "public"],
    "/issues?filter=all": ["other", "mention", "own", "private", "public"],
    "/user/issues?filter=all": ["own"],
    "/orgs/acme/issues": ["private", "public"],
  }))
    expect(await titles(path), path).toEqual(expected);
  expect(await world.must("GET /user/issues", { token: "bo" })).toMatchObject([{ repository: { name: "notes" } }]);

  const grant = (permissions) => world.issue({ kind: "fine_grained", user: "bo", resource_owner: "acme", permissions });
  expect(await titles("/issues", await grant({ issues: "read" }))).toEqual(["own", "private", "public"]);
  expect(await titles("/issues", await grant({ pull_requests: "read" }))).toEqual(["own", "public"]);
  await world.must("PATCH /repos/acme/vault", { body: { has_issues: false } });
  await world.must("DELETE /repos/acme/widgets");
  expect(await titles("/issues")).toEqual(["own"]);
});
