import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../../commands/archive.ts";
import { objectDocument } from "../../../platform/input/input-document.ts";
import { download, exported } from "../../../test-support/archives.ts";
import { visitor } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

test("social accounts are added and removed all or none, with the provider that the URL shows", async () => {
  const world = await startWorld();
  const send = (method, ...account_urls) =>
    world.request(`${method} /user/social_accounts`, { token: "bo", body: { account_urls } });
  const providers = async () => (await world.must("GET /users/bo/social_accounts")).map(({ provider }) => provider);
  const [first, ...others] = ["https://www.linkedin.com/in/bo/", "http://X.com/bo", "https://mastodon.example/@bo"];

  expect((await send("POST", first)).body).toEqual([{ provider: "linkedin", url: first }]);
  const malformed = [
    "javascript:alert(1)",
    "bo.example",
    "https://",
    "https://a:b@bo.example",
    "https://bo.example/a b",
  ];
  for (const url of [...malformed, "https://WWW.linkedin.com/in/bo"])
    expect((await send("POST", ...others, url)).status, url).toBe(422);
  expect((await send("POST", ...others, "https://x.com.example/bo")).status).toBe(201);
  expect(await providers()).toEqual(["linkedin", "twitter", "mastodon", "generic"]);
  expect((await send("POST", "https://bo.example")).text).toContain("at most 4");
  expect((await visitor(world).get("/bo")).links).toContain(first);

  expect((await send("DELETE", first, "https://bo.example")).status).toBe(404);
  expect((await send("DELETE", "http://x.com/bo")).status).toBe(204);
  expect(await providers()).toEqual(["linkedin", "mastodon", "generic"]);
  expect(await world.must("GET /user/social_accounts")).toEqual([]);
});

test("a seed gives social accounts and follows, and an archive carries the first and counts the second", async () => {
  const url = "https://bsky.app/profile/eve";
  const origin = await startWorld();
  const seed = (value) => origin.seed(objectDocument("seed", value));
  await expect(seed({ users: [{ login: "eve", following: ["zed"] }] })).rejects.toThrow(/following\[0\].*"zed"/);
  await seed({
    users: [{ login: "eve", social_accounts: [url], following: ["fay", "initech"] }, { login: "fay" }],
    organizations: [{ login: "initech", owners: ["fay"] }],
    repositories: [{ full_name: "eve/notes" }],
    tokens: [{ token: "eve", user: "eve", scopes: ["repo", "user"] }],
  });
  expect((await origin.must("GET /users/eve")).following).toBe(2);

  const archive = await download(
    origin,
    await exported(origin, { repositories: ["notes"] }, "/user/migrations", "eve"),
    "eve",
  );
  const world = await startWorld();
  const { leftOut } = await importArchive(world.forgeline.services.store, Readable.from([archive]));
  expect(await world.must("GET /users/eve/social_accounts")).toEqual([{ provider: "bluesky", url }]);
  expect(leftOut.eve).toContainEqual({ what: "Followed accounts", count: 2, names: [] });
});
