import { expect, test } from "vitest";
import { widgets } from "../../test-support/ref-rules.ts";
import { Checkout } from "../../test-support/remotes.ts";
import { startWorld } from "../../test-support/world.ts";

const setting = `${widgets}/immutable-releases`;
const refusal = { status: 422, text: expect.stringContaining("immutable") };

test("publishing freezes the assets and the tag, whose name is never free again", async () => {
  const world = await startWorld();
  const send = (line, body?) => world.request(line, { body, token: "ada" });
  const older = await world.must(`POST ${widgets}/releases`, { body: { tag_name: "v1.0.0" } });
  await world.must(`PUT ${setting}`);
  const { url } = await world.must(`POST ${widgets}/releases`, { body: { tag_name: "v2", draft: true } });
  const asset = await world.must(`POST ${url}/assets?name=a.txt`, { body: "a" });
  expect((await send(`PATCH ${url}`, { draft: false })).body.immutable).toBe(true);
  expect((await send(`PATCH ${older.url}`, { name: "Old" })).body.immutable).toBe(false);
  await world.must(`DELETE ${setting}`);

  const { sha } = await world.must(`GET ${widgets}/commits/feature/faster`);
  const tag = `${widgets}/git/refs/tags/v2`;
  for (const [line, body] of [
    [`POST ${url}/assets?name=b.txt`, "b"],
    [`PATCH ${asset.url}`, { name: "c.txt" }],
    [`DELETE ${asset.url}`],
    [`PATCH ${url}`, { draft: true }],
    [`PATCH ${url}`, { tag_name: "v3" }],
    [`PATCH ${tag}`, { sha, force: true }],
    [`DELETE ${tag}`],
  ])
    expect(await send(line, body), line).toMatchObject(refusal);
  expect((await send(`PATCH ${url}`, { tag_name: "v2", body: "New notes" })).body.body).toBe("New notes");

  await world.must(`DELETE ${url}`);
  expect(await send(`PATCH ${tag}`, { sha })).toMatchObject(refusal);
  await world.must(`DELETE ${tag}`);
  expect(await send(`POST ${widgets}/git/refs`, { ref: "refs/tags/v2", sha })).toMatchObject(refusal);
  expect(await send(`POST ${widgets}/releases`, { tag_name: "v2" })).toMatchObject(refusal);
});

test("an organization's policy overrides the repository's setting", async () => {
  const world = await startWorld();
  const enforce = (body) => world.must("PUT /orgs/acme/settings/immutable-releases", { body });
  await enforce({ enforced_repositories: "selected", selected_repository_ids: [2] });
  expect(await world.must(`GET ${setting}`)).toEqual({ enabled: false, enforced_by_owner: false });
  expect((await world.must("POST /repos/acme/vault/releases", { body: { tag_name: "v1" } })).immutable).toBe(true);
  await enforce({ enforced_repositories: "all" });
  expect(await world.must(`GET ${setting}`)).toEqual({ enabled: true, enforced_by_owner: true });
  expect((await world.request(`DELETE ${setting}`, { token: "ada" })).status).toBe(409);
});

test("git cannot delete or move an immutable release's tag", async (context) => {
  const local = await (await Checkout.start(context)).clone();
  await local.world.must(`PUT ${setting}`);
  await local.world.must(`POST ${widgets}/releases`, { body: { tag_name: "v1.0.0" } });
  for (const refspec of [":refs/tags/v1.0.0", "+origin/feature/faster:refs/tags/v1.0.0"])
    await expect(local.git("push", "origin", refspec)).rejects.toThrow("belongs to an immutable release");
});
