import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { storedFiles } from "../../../test-support/downloads.ts";
import { origin, startWorld } from "../../../test-support/world.ts";
import { safeAssetName } from "./names.ts";

async function setUp(repo = "widgets", settings = {}) {
  const world = await startWorld({ settings });
  const release = await world.must(`POST /api/v3/repos/acme/${repo}/releases`, { body: { tag_name: "app/v1" } });
  const upload = (name, body, type = "text/plain") =>
    world.request(`POST ${release.upload_url.replace("{?name,label}", `?name=${encodeURIComponent(name)}`)}`, {
      token: "bo",
      body,
      headers: { "Content-Type": type },
    });
  /** Sends the options with the first request only, as a client does that is sent to another host. */
  async function follow(url, options?) {
    const answer = await world.request(`GET ${url}`, options);
    return answer.status === 302 ? follow(answer.headers.get("location")) : answer;
  }
  return { world, release, upload, follow };
}

test("a body of any type is stored as it came, and served only as an attachment", async () => {
  const { release, upload, follow } = await setUp();
  expect(release.upload_url).toBe(
    `${origin}/api/uploads/repos/acme/widgets/releases/${release.id}/assets{?name,label}`,
  );
  const content = "{ <script>a=1&b=%zz\r\n";
  const digest = `sha256:${createHash("sha256").update(content).digest("hex")}`;
  for (const [index, type] of ["application/json", "text/html", "application/x-www-form-urlencoded"].entries()) {
    const { body } = await upload(`file+${index}.html`, content, type);
    expect(body).toMatchObject({ content_type: type, size: content.length, digest, uploader: { login: "bo" } });
    expect(body.url).toContain("/api/v3/");
    const { text, headers } = await follow(body.browser_download_url);
    expect(text).toBe(content);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": expect.stringMatching(/^attachment/),
      "x-content-type-options": "nosniff",
    });
  }
});

test("each way of downloading counts once, and a HEAD does not", async () => {
  const { world, upload, follow } = await setUp();
  const { url, browser_download_url } = (await upload("a.txt", "one")).body;
  expect((await follow(url, { headers: { Accept: "application/octet-stream" } })).text).toBe("one");
  expect((await follow("/acme/widgets/releases/latest/download/a.txt")).text).toBe("one");
  expect((await follow("/acme/widgets/releases/download/app%2Fv1/a.txt")).text).toBe("one");
  const signed = (await world.request(`HEAD ${browser_download_url}`)).headers.get("location");
  expect((await world.request(`HEAD ${signed}`)).headers.get("content-length")).toBe("3");
  expect((await world.must(`GET ${url}`)).download_count).toBe(3);
  for (const path of ["latest/download/b.txt", "download/v9/a.txt", "download/a.txt", "download/%zz/a.txt", "download"])
    expect((await follow(`/acme/widgets/releases/${path}`)).status).toBe(404);
});

test("a private asset needs access", async () => {
  const { world, upload, follow } = await setUp("vault");
  const { browser_download_url } = (await upload("a.txt", "secret")).body;
  const latest = "/acme/vault/releases/latest/download/a.txt";
  for (const url of [browser_download_url, latest])
    for (const token of [undefined, "cy"]) expect((await world.request(`GET ${url}`, { token })).status).toBe(404);
  expect((await follow(browser_download_url, { token: "bo" })).text).toBe("secret");
  const signed = (await world.request(`GET ${browser_download_url}`, { token: "bo" })).headers.get("location");
  await world.must("DELETE /repos/acme/vault");
  expect((await follow(signed)).status).toBe(404);
  await world.runJobs();
  expect(await storedFiles(world)).toEqual({ files: 0, bytes: 0 });
});

test("a refused upload and a deleted asset leave no bytes", async () => {
  const { world, release, upload, follow } = await setUp("widgets", { max_asset_bytes: 10, max_upload_bytes: 1 });
  const first = (await upload("My App.zip", "one")).body;
  const racing = await Promise.all([upload("b.zip", "two"), upload("b.zip", "two")]);
  expect(racing.map(({ status }) => status).sort()).toEqual([201, 422]);
  const duplicate = { errors: [{ resource: "ReleaseAsset", code: "already_exists", field: "name" }] };
  expect((await upload("my~app.zip", "x")).body).toMatchObject(duplicate);
  expect((await world.request(`PATCH ${first.url}`, { token: "bo", body: { name: "b.zip" } })).body).toMatchObject(
    duplicate,
  );
  expect([
    (await upload("c", "")).status,
    (await upload("..", "x")).status,
    (await upload("c", "x".repeat(11))).status,
  ]).toEqual([422, 422, 413]);
  expect(await storedFiles(world)).toEqual({ files: 2, bytes: 6 });

  const renamed = await world.must(`PATCH ${first.url}`, { body: { name: "new name.zip", label: "New" } });
  expect([renamed.name, renamed.label, (await follow(renamed.browser_download_url)).text]).toEqual([
    "new.name.zip",
    "New",
    "one",
  ]);
  await world.must(`DELETE ${first.url}`);
  expect(await storedFiles(world)).toEqual({ files: 1, bytes: 3 });
  await world.must(`DELETE ${release.url}`);
  expect(await storedFiles(world)).toEqual({ files: 0, bytes: 0 });
});

test.each([
  ["tool_1.0-1+b@x.deb", "tool_1.0-1+b@x.deb"],
  ["LICENSE", "LICENSE"],
  ["Café (2)~rc.txt.", "Cafe.2.rc.txt"],
  [".env.example", "default.env.example"],
  ["日本.zip", "default.zip"],
  ["a/b\\c.txt", "a.b.c.txt"],
])("%s is stored as %s", (sent, stored) => expect(safeAssetName(sent)).toBe(stored));
