// An action around the libraries that actions/upload-artifact, download-artifact and cache are made of.

import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

// The test writes that file, as the libraries are installed outside the repository.
const { artifact, cache, core } = await import(new URL("libraries.mjs", import.meta.url));
const { GH_TOKEN: token, GITHUB_RUN_ID, GITHUB_SERVER_URL, NODE_OPTIONS } = process.env;
const digestOf = (path) => createHash("sha256").update(readFileSync(path)).digest("hex");

async function save() {
  mkdirSync("dist");
  writeFileSync("dist/large.bin", "A first try");
  await artifact.uploadArtifact("dist", ["dist/large.bin"], "dist");
  await assert.rejects(artifact.uploadArtifact("dist", ["dist/large.bin"], "dist"), /already has an artifact/);
  await artifact.deleteArtifact("dist");
  // More than the 8 MiB of one block.
  writeFileSync("dist/large.bin", randomBytes(9 * 2 ** 20));
  await artifact.uploadArtifact("dist", ["dist/large.bin"], "dist", { compressionLevel: 0, retentionDays: 2 });
  writeFileSync("notes.txt", digestOf("dist/large.bin"));
  await artifact.uploadArtifact("", ["notes.txt"], ".", { skipArchive: true });
  assert.equal(await cache.saveCache(["dist"], "dist-1"), 1);
  assert.equal(await cache.saveCache(["notes.txt"], "notes"), 2);
  assert.equal(await cache.saveCache(["notes.txt"], "notes"), -1);
  // The log masks the token as a whole.
  console.log(`id=${(await core.getIDToken("the cloud")).replaceAll(".", " ")}`);
  console.log(`server=${GITHUB_SERVER_URL} ${NODE_OPTIONS.split(" ")[0]}`);
}

async function restore() {
  const { artifacts } = await artifact.listArtifacts({ latest: true });
  assert.deepEqual(
    artifacts.map(({ name }) => name),
    ["notes.txt", "dist"],
  );
  const findBy = { token, workflowRunId: Number(GITHUB_RUN_ID), repositoryOwner: "acme", repositoryName: "widgets" };
  for (const { id, digest } of artifacts) {
    for (const options of [{ path: "own" }, { path: "by-api", findBy }]) {
      assert.equal((await artifact.downloadArtifact(id, { ...options, expectedHash: digest })).digestMismatch, false);
    }
  }
  assert.equal(await cache.restoreCache(["dist"], "other"), undefined);
  assert.equal(await cache.restoreCache(["dist"], "dist-2", ["dist-"]), "dist-1");
  for (const folder of ["own", "by-api", "dist"]) {
    assert.equal(digestOf(`${folder}/large.bin`), readFileSync("own/notes.txt", "utf8"));
  }
  await assert.rejects(core.getIDToken(), /ACTIONS_ID_TOKEN_REQUEST/);
  console.log("All restored");
}

await { save, restore }[core.getInput("task")]();
