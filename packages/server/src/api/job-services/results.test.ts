import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { sha256 } from "../../platform/crypto/crypto.ts";
import { download, storedFiles, zipOf } from "../../test-support/downloads.ts";
import { StepClient } from "../../test-support/job-services.ts";
import { claimNewJob } from "../../test-support/workflows.ts";
import { startWorld, World } from "../../test-support/world.ts";

const actions = "/repos/acme/widgets/actions";

async function startJob(settings = {}) {
  const world = await startWorld({ settings });
  const claimed = await claimNewJob(world);
  return { world, ...claimed, step: new StepClient(world, claimed.job) };
}

test("blocks that come at once, out of order, twice and to two servers make one artifact, which is read in ranges too", async () => {
  const { world, job, step } = await startJob();
  const { store, masterKey } = world.forgeline.services;
  // It is not closed, as that would close the store.
  const replica = new StepClient(await World.open({ store, masterKey }), job);
  const zip = await zipOf({ "noise.bin": randomBytes(1_200_000) });
  const expires_at = new Date(Date.now() + 3 * 86_400_000).toISOString();
  const url = await step.begin("CreateArtifact", { name: "dist", expires_at });
  const finalize = (more = {}) =>
    step.call("FinalizeArtifact", { name: "dist", size: String(zip.length), hash: `sha256:${sha256(zip)}`, ...more });
  await step.putBlock(url, "a", "a first try");
  const parts = { c: zip.subarray(1_100_000), unused: "x", b: zip.subarray(10, 1_100_000), a: zip.subarray(0, 10) };
  await Promise.all(Object.entries(parts).map(([name, part], n) => [step, replica][n % 2].putBlock(url, name, part)));
  expect((await finalize()).body.msg).toMatch(/No file was sent/);
  expect((await step.putList(url, ["a", "z"])).text).toMatch(/<Message>The block eg== was not sent/);
  expect((await step.putList(url, ["a", "a"])).status).toBe(400);
  for (const client of [step, replica]) expect((await client.putList(url, ["a", "b", "c"])).status).toBe(201);
  expect((await finalize({ size: "1" })).body).toEqual({
    code: "invalid_argument",
    msg: `The upload has ${zip.length} bytes, not 1`,
  });
  expect((await finalize({ hash: "sha256:0" })).body.msg).toMatch(/SHA-256/);

  const answers = [...(await Promise.all([finalize(), finalize()])), await finalize()];
  expect(answers.map(({ body }) => body)).toEqual(Array(3).fill({ ok: true, artifact_id: "1" }));
  expect((await step.putBlock(url, "a", "late")).status).toBe(409);
  expect(await storedFiles(world)).toEqual({ files: 1, bytes: zip.length });
  expect(await world.must(`GET ${actions}/artifacts/1`)).toMatchObject({ expires_at: "2026-01-04T12:00:00Z" });
  expect((await download(world, `${actions}/artifacts/1/zip`)).equals(zip)).toBe(true);

  const { signed_url } = (await step.call("GetSignedArtifactURL", { name: "dist" })).body;
  async function range(Range) {
    const response = await world.fetch(new Request(signed_url, { headers: { Range } }));
    return [response.status, response.headers.get("content-range"), sha256(Buffer.from(await response.arrayBuffer()))];
  }
  const part = (from, to) => [206, `bytes ${from}-${to - 1}/${zip.length}`, sha256(zip.subarray(from, to))];
  expect(await range("bytes=1048570-1048580")).toEqual(part(1048570, 1048581));
  expect(await range("bytes=1100000-9999999")).toEqual(part(1100000, zip.length));
  expect(await range("bytes=-5")).toEqual(part(zip.length - 5, zip.length));
  expect(await range(`bytes=${zip.length}-`)).toEqual([416, `bytes */${zip.length}`, sha256("")]);
  expect(await range("bytes=0-1,5-6")).toEqual([200, null, sha256(zip)]);
});

test("a job lists, downloads and deletes its own run's artifacts, also those of an earlier attempt", async () => {
  const { world, job, runner, step } = await startJob();
  const [first, second] = [await zipOf({ a: "1" }), await zipOf({ a: "2" })];
  await step.uploadArtifact("dist", first);
  expect((await step.call("CreateArtifact", { name: "DIST" })).body.code).toBe("already_exists");
  expect((await step.call("CreateArtifact", { name: "a/b" })).body.msg).toMatch(/A name has up to 255/);
  expect((await step.call("CreateArtifact", { name: "a\0" })).body.msg).toMatch(/^name: /);
  expect((await step.uploadArtifact("text", Buffer.from("plain"))).body.msg).toMatch(/not a valid zip/);
  await step.uploadArtifact("notes.txt", Buffer.from("plain"), { mime_type: "text/plain" });
  await job.finish({ conclusion: "failure" });
  await world.must(`POST ${actions}/runs/${job.run_id}/rerun`);
  const again = new StepClient(world, await runner.claim());
  await again.uploadArtifact("dist", second);
  const list = async (filter = {}, client = again) => (await client.call("ListArtifacts", filter)).body.artifacts;
  const urlOf = async (artifact) => (await again.call("GetSignedArtifactURL", artifact)).body.signed_url;
  const both = await list({ name_filter: "dist" });
  expect(await Promise.all(both.map(async (one) => download(world, await urlOf(one))))).toEqual([second, first]);
  const [notes] = await list({ id_filter: "2" });
  const { headers, text } = await world.request(`GET ${await urlOf(notes)}`);
  expect([text, headers.get("content-disposition")]).toEqual(["plain", 'attachment; filename="notes.txt"']);

  const stranger = new StepClient(world, (await claimNewJob(world)).job);
  expect(await list(both[0], stranger)).toEqual([]);
  for (const method of ["GetSignedArtifactURL", "DeleteArtifact"]) {
    expect((await stranger.call(method, both[0])).body.code).toBe("not_found");
  }
  expect((await again.call("DeleteArtifact", both[0])).body).toEqual({ ok: true, artifact_id: "3" });
  await again.uploadArtifact("dist", first);
  expect((await list()).map(({ database_id }) => database_id)).toEqual(["4", "2", "1"]);
});

test("uploads are bounded, and the tokens and what was abandoned end with the job", async () => {
  const { world, job, step } = await startJob({ max_upload_bytes: 100 });
  expect((await step.saveCache("npm-a")).body).toEqual({ ok: true, entry_id: "1" });
  expect((await step.call("CreateCacheEntry", { key: "npm-a", version: "1" })).status).toBe(409);
  const hit = await step.call("GetCacheEntryDownloadURL", { key: "pip", restore_keys: ["npm-"], version: "1" });
  expect(String(await download(world, hit.body.signed_download_url))).toBe("npm-a");
  expect(await step.findCache("pip")).toBeUndefined();

  const replaced = await step.begin("CreateCacheEntry", { key: "big", version: "1" });
  await step.putBlock(replaced, "a", "x".repeat(60));
  const url = await step.begin("CreateCacheEntry", { key: "big", version: "1" });
  const racing = await Promise.all(["a", "b"].map((name) => step.putBlock(url, name, "x".repeat(60))));
  expect(racing.map(({ status }) => status).sort()).toEqual([201, 413]);
  for (const wrong of [replaced, `${url}x`]) expect((await step.putBlock(wrong, "c", "1")).status).toBe(403);
  expect(await storedFiles(world)).toEqual({ files: 2, bytes: 65 });

  const token = step.env.ACTIONS_RUNTIME_TOKEN;
  expect((await world.request("GET /repos/acme/widgets", { token })).status).toBe(401);
  const withJobToken = new StepClient(world, { service_env: { ...step.env, ACTIONS_RUNTIME_TOKEN: job.token } });
  expect((await withJobToken.call("ListArtifacts")).status).toBe(401);
  await job.log(`The token is ${token}.\n`);
  await job.finish({ conclusion: "success" });
  const log = await download(world, `${actions}/jobs/${job.id}/logs`);
  expect(String(log)).toContain("The token is ***.");
  expect((await step.call("ListArtifacts")).body.code).toBe("unauthenticated");
  expect((await step.putBlock(url, "c", "1")).status).toBe(403);
  expect(await storedFiles(world)).toEqual({ files: 1, bytes: 5 + "The token is ***.\n".length });
});
