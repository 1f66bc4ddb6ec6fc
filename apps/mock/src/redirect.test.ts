import { text } from "node:stream/consumers";
import { listen } from "@forgeline/server/conventions";
import { contractOf } from "@forgeline/server/test-support";
import { gunzipSync, strFromU8, unzipSync } from "fflate";
import { extract } from "tar-stream";
import { afterAll, expect, test } from "vitest";
import { createMock } from "./mock.ts";
import { requestFor } from "./test-support.ts";

const { document, operations } = contractOf("service");
const mock = createMock();
const server = await listen(mock, { host: "127.0.0.1", port: 0 });
afterAll(() => server.close());

/** Sends the example request with a client that follows redirects. */
async function follow(operation, prefix, headers = {}) {
  const request = requestFor(document, operation, headers);
  const url = request.url.replace("https://forge.example", server.url + prefix);
  const body = request.body ? await request.text() : undefined;
  return fetch(url, { method: request.method, headers: request.headers, body });
}

const readZip = (bytes) => Object.entries(unzipSync(bytes)).map(([name, file]) => `${name}: ${strFromU8(file)}`);

async function readTarball(bytes) {
  const tar = extract();
  tar.end(Buffer.from(gunzipSync(bytes)));
  const files = [];
  for await (const entry of tar) files.push(`${entry.header.name}: ${await text(entry)}`);
  return files;
}

test.each([
  ["downloadJobLog", "text/plain; charset=utf-8", (bytes) => [strFromU8(bytes)], /Z Compiled 12 files\n$/],
  ["downloadRunLogs", "application/zip", readZip, /^0_build.txt: .*Compiled/],
  ["downloadAttemptLogs", "application/zip", readZip, /^0_build.txt: .*Compiled/],
  ["downloadArtifact", "application/zip", readZip, /^sample.txt: A sample/],
  ["downloadTarball", "application/x-gzip", readTarball, /^sample.txt: A sample/],
  ["downloadZipball", "application/zip", readZip, /^sample.txt: A sample/],
  ["downloadOrgMigrationArchive", "application/gzip", readTarball, /^sample.txt: A sample/],
  ["downloadUserMigrationArchive", "application/gzip", readTarball, /^sample.txt: A sample/],
])("%s redirects to a file of type %s", async (id, type, read, content) => {
  for (const prefix of ["", "/api/v3"]) {
    const response = await follow(operations.get(id), prefix);

    expect([response.redirected, response.status, response.headers.get("content-type")]).toEqual([true, 200, type]);
    expect(await read(new Uint8Array(await response.arrayBuffer()))).toEqual([expect.stringMatching(content)]);
  }
});

test("every declared redirect ends in a success on the mock", async () => {
  const failures = [];
  for (const operation of operations.values()) {
    for (const code of Object.keys(operation.responses).filter((status) => /^30[^4]$/.test(status))) {
      const response = await follow(operation, "/api/v3", { Prefer: `code=${code}` });
      await response.arrayBuffer();
      if (!response.ok || !response.redirected) failures.push(`${operation.id} ${code}: ${response.status}`);
    }
  }
  expect(failures).toEqual([]);
});

test("download URLs in bodies lead to the mock's files, which need no token", async () => {
  const headers = { Authorization: "Bearer any" };
  const archive = await fetch(`${server.url}/user/migrations/1/archive`, { headers, redirect: "manual" });
  const cache = await (await follow(operations.get("restoreCache"), "")).json();
  const readme = await (await follow(operations.get("getReadme"), "")).json();

  for (const url of [await archive.text(), cache.download_url, readme.download_url]) {
    expect(new URL(url).origin).toBe(server.url);
    expect((await fetch(url)).status).toBe(200);
  }
});

test("the URLs of a release and of a pull request work as on the server", async () => {
  const release = await (await follow(operations.get("getLatestRelease"), "/api/v3")).json();
  const pull = await (await follow(operations.get("getPull"), "/api/v3")).json();
  const [asset] = release.assets;
  const textAt = async (url, headers) => (await fetch(url, { headers })).text();
  const upload = { method: "POST", headers: { Authorization: "Bearer any" }, body: new Uint8Array([0, 255]) };

  expect((await fetch(release.upload_url.replace(/\{.*/, "?name=a.zip"), upload)).status).toBe(201);
  expect(await textAt(asset.url, { Accept: "application/octet-stream" })).toMatch(/^A sample/);
  expect(await textAt(asset.browser_download_url)).toMatch(/^A sample/);
  expect(pull.diff_url).toBe(`${server.url}/acme/widgets/pull/3.diff`);
  expect(await textAt(pull.diff_url)).toMatch(/^diff --git/);
  expect(await textAt(pull.patch_url)).toMatch(/^From /);
});

test("an example's avatar and emoji are images", async () => {
  const json = async (path) => (await fetch(server.url + path)).json();
  for (const url of [(await json("/api/v3/users/ada")).avatar_url, (await json("/api/v3/emojis")).tada])
    expect((await fetch(url)).headers.get("content-type")).toContain("image/svg+xml");
});
