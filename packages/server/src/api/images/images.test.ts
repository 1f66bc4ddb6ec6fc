import { expect, test } from "vitest";
import { startWorld } from "../../test-support/index.ts";
import { signIn, visitor } from "../../test-support/pages.ts";
import { runOf } from "../../test-support/runs.ts";

test("avatars and emoji are images for anyone, also for an id that nobody has", async () => {
  const world = await startWorld();
  const browser = visitor(world);
  const { avatar_url } = await world.must("GET /users/ada");
  const avatar = await browser.get(`${avatar_url}?s=40`);
  expect(Object.fromEntries(avatar.headers)).toMatchObject({
    "content-type": "image/svg+xml; charset=utf-8",
    "content-security-policy": "default-src 'none'; sandbox",
    "cache-control": "public, max-age=86400",
  });
  expect(avatar.html).toContain('width="40" height="40"');
  expect((await browser.get(`${avatar_url}?s=<b>`)).html).toContain('width="460"');
  const other = await browser.get("/avatars/e/999?s=40");
  expect([other.status, other.html === avatar.html]).toEqual([200, false]);

  const emojis = await world.must("GET /emojis");
  expect((await browser.get(emojis["+1"])).html).toContain("👍");
  expect((await browser.get("/-/emoji/unicode/3c.svg")).status).toBe(404);
});

test("a badge shows the last finished run, to those who may see the runs", async () => {
  const world = await startWorld();
  const run = await runOf(world, { build: {} }, { name: "<CI>" });
  const { workflows } = await world.must("GET /repos/acme/widgets/actions/workflows");
  const { badge_url } = workflows.find(({ name }) => name === "<CI>");
  const badge = async (query = "", browser = visitor(world)) => (await browser.get(badge_url + query)).html;
  expect(await badge()).toContain("<title>&lt;CI&gt;: no status</title>");
  await run.finish("build");
  expect(await badge()).toContain("passing");
  expect(await badge("?branch=main&event=workflow_dispatch")).toContain("passing");
  expect(await badge("?branch=other")).toContain("no status");
  expect(await badge("?event=push")).toContain("no status");

  await world.must("PATCH /repos/acme/widgets", { body: { private: true } });
  const hidden = await visitor(world).get(badge_url);
  const absent = await visitor(world).get(badge_url.replace("widgets", "absent"));
  expect([hidden.status, hidden.html]).toEqual([404, absent.html]);
  expect(await badge("", await signIn(world, "ada"))).toContain("passing");
});
