import { expect, test } from "vitest";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { settled, tryMerge } from "../../../test-support/merging.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { sarifResult, sarifUpload } from "../../../test-support/sarif.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const api = `${widgets}/code-scanning`;
const old = sarifResult("old", "README.md", 1, { level: "error" });

async function start() {
  const world = await startWorld();
  const tools = [{ tool: "spinlint", alerts_threshold: "errors", security_alerts_threshold: "high_or_higher" }];
  const body = {
    name: "Scanned",
    enforcement: "active",
    conditions: { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } },
    rules: [{ type: "code_scanning", parameters: { code_scanning_tools: tools } }],
  };
  const upload = (sha, ref, results, { category = "js", token = "ada" } = {}) =>
    world.request(`POST ${api}/sarifs`, {
      token,
      body: sarifUpload(sha, { results, automationDetails: { id: `${category}/` } }, `refs/${ref}`),
    });
  return {
    world,
    upload,
    require: () => world.must(`POST ${widgets}/rulesets`, { body }),
    scan: (...args) => upload(...args).then(() => world.runJobs()),
    push: (sha) => world.request(`PATCH ${widgets}/git/refs/heads/main`, { token: "bo", body: { sha } }),
  };
}

test("a merge waits for both sides and every category, and then for new alerts that reach a threshold", async () => {
  const { world, require, upload, scan } = await start();
  await require();
  await world.must(`PATCH ${widgets}`, { body: { allow_auto_merge: true } });
  const { head, base, node_id } = await addPull(world);
  const { merge_commit_sha: merge, mergeable_state } = await settled(world, 1);
  expect(mergeable_state).toBe("blocked");
  expect(await tryMerge(world, 1)).toContain(
    `waiting for results from spinlint for the commit ${head.sha.slice(0, 7)}.`,
  );
  const scored = (rule, level, score) =>
    sarifResult(rule, "topic.txt", 1, { level, properties: { "security-severity": score } });
  const results = [
    old,
    scored("mild", "warning"),
    scored("medium", "error", "5"),
    scored("high", "note", 7),
    scored("wrong", "error"),
  ];
  await upload(merge, "pull/1/merge", results);
  expect(await tryMerge(world, 1)).toContain("still processing");
  await world.runJobs();
  expect(await tryMerge(world, 1)).toContain("for refs/heads/main, to compare");
  await scan(base.sha, "heads/main", [old]);
  await scan(base.sha, "heads/main", [], { category: "go" });
  expect(await tryMerge(world, 1)).toContain('which refs/heads/main has: "go".');
  await scan(head.sha, "pull/1/head", [], { category: "go" });
  expect(await tryMerge(world, 1)).toContain("Fix or dismiss #4, #5.");
  expect(await world.must(`GET ${api}/alerts?pr=1`)).toHaveLength(5);

  const query = `mutation { enablePullRequestAutoMerge(input: { pullRequestId: "${node_id}" }) { clientMutationId } }`;
  expect((await world.must("POST /graphql", { token: "bo", body: { query } })).errors).toBeUndefined();
  await world.must(`PATCH ${api}/alerts/4`, { body: { state: "dismissed", dismissed_reason: "false positive" } });
  expect((await settled(world, 1)).merged).toBe(false);
  await scan(merge, "pull/1/merge", results.slice(0, 4));
  expect((await settled(world, 1)).merged).toBe(true);
});

test("a push needs results for its own commit, and a head that is behind is not blamed for what the base has fixed", async () => {
  const { world, require, scan, push } = await start();
  await require();
  await scan(await tipOf(world, widgets), "heads/main", [old]);
  const { head } = await addPull(world);
  await scan(head.sha, "pull/1/head", [old]);
  await scan(await addBranch(world, widgets, "direct", "a.js"), "heads/direct", [old]);
  const sha = await putFile(world, widgets, "direct", "README.md", "# Mended\n");
  expect((await push(sha)).text).toContain("waiting for results");
  await scan(sha, "heads/direct", [sarifResult("new", "a.js", 1, { level: "error" })]);
  expect((await push(sha)).text).toContain("Fix or dismiss #2.");
  await scan(sha, "heads/direct", []);
  expect((await push(sha)).status).toBe(200);
  await scan(sha, "heads/main", []);
  expect((await settled(world, 1)).mergeable_state).toBe("clean");
});

test("a fork's job uploads for its own pull request alone, and reads no alert", async () => {
  const { world, require, upload, scan, push } = await start();
  const jobs = { scan: { permissions: { "security-events": "write" } }, other: { permissions: { contents: "write" } } };
  await seedWorkflow(world, workflowFile(jobs, { on: "pull_request" }));
  await require();
  const claim = async (name) =>
    (await startRunner(world, { name, repo: "acme/widgets", labels: ["ubuntu-latest"] })).claim();
  const { head, base } = await addPull(world, { from: await forkFor(world, "dee"), token: "dee" });
  await scan(base.sha, "heads/main", [old]);
  const [{ token }, other] = [await claim("one"), await claim("two")];
  const status = async (sha, ref, as = token) => (await upload(sha, ref, [], { token: as })).status;
  expect([await status(head.sha, "heads/main"), await status(base.sha, "pull/1/head")]).toEqual([403, 403]);
  expect(await status(head.sha, "pull/1/head", other.token)).toBe(403);
  const { url } = (await upload(head.sha, "pull/1/head", [], { token })).body;
  await world.runJobs();
  expect((await world.must(`GET ${url}`, { token })).processing_status).toBe("complete");
  const [own, onMain] = await world.must(`GET ${api}/analyses`);
  expect(own.analysis_key).toBe(".github/workflows/ci.yml:scan");
  expect((await world.request(`GET ${api}/sarifs/${onMain.sarif_id}`, { token })).status).toBe(404);
  expect((await world.request(`GET ${api}/alerts`, { token })).status).toBe(403);

  expect((await settled(world, 1)).mergeable_state).not.toBe("blocked");
  expect((await push(head.sha)).text).toContain("waiting for results");

  // It can neither keep out another scanner's result, nor reword it, nor fix it.
  const flaw = (level) => [sarifResult("new", "topic.txt", 1, { level })];
  const shown = async () => (await world.must(`GET ${api}/alerts?pr=1&state=open`)).map(({ rule }) => rule.severity);
  const copyUpload = (status) =>
    world.write(async (db) => {
      const { id, ...row } = await db
        .selectFrom("sarif_uploads")
        .selectAll()
        .where("untrusted", "=", 1)
        .executeTakeFirst();
      await db
        .insertInto("sarif_uploads")
        .values(Array(50).fill({ ...row, status }))
        .execute();
    });
  await copyUpload("pending");
  expect(await status(head.sha, "pull/1/head")).toBe(429);
  await scan(head.sha, "pull/1/head", flaw("error"));
  await world.write((db) => db.updateTable("sarif_uploads").set({ status: "complete" }).execute());
  for (const results of [flaw("note"), []]) {
    await scan(head.sha, "pull/1/head", results, { token });
    expect(await shown()).toEqual(["error"]);
  }
  await copyUpload("complete");
  expect(await status(head.sha, "pull/1/head")).toBe(403);
  expect(await tryMerge(world, 1)).toContain("Fix or dismiss #2.");
});
