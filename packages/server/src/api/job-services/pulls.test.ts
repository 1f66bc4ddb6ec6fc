import { decodeJwt } from "jose";
import { expect, test } from "vitest";
import { StepClient } from "../../test-support/job-services.ts";
import { addPull, forkFor } from "../../test-support/pulls.ts";
import { seedWorkflow, workflowFile } from "../../test-support/runs.ts";
import { claimNewJob, startRunner } from "../../test-support/workflows.ts";
import { startWorld } from "../../test-support/world.ts";

test("no pull request writes a cache that a branch restores, and a fork's code gets no OIDC token", async () => {
  const world = await startWorld();
  for (const on of ["pull_request", "pull_request_target"]) {
    await seedWorkflow(
      world,
      workflowFile({ build: { "runs-on": on } }, { on, permissions: "write-all" }),
      `${on}.yml`,
    );
  }
  const main = new StepClient(world, (await claimNewJob(world)).job);
  await main.saveCache("main");
  async function claim(label) {
    await world.runJobs();
    const runner = await startRunner(world, { repo: "acme/widgets", labels: [label] });
    return new StepClient(world, await runner.claim());
  }
  const claimsOf = async (step) => decodeJwt((await step.idToken()).body.value);

  await addPull(world, { from: await forkFor(world, "dee"), token: "dee" });
  const [fork, target] = [await claim("pull_request"), await claim("pull_request_target")];
  await fork.saveCache("fork");
  const { body } = await target.call("CreateCacheEntry", { key: "target", version: "1" });
  expect(body).toEqual({ ok: false, message: expect.stringMatching(/^cache write denied: /) });
  expect(fork.env).not.toHaveProperty("ACTIONS_ID_TOKEN_REQUEST_TOKEN");
  expect(await claimsOf(target)).toMatchObject({ sub: "repo:acme/widgets:pull_request", ref: "refs/heads/main" });

  await addPull(world, { branch: "own" });
  const own = await claim("pull_request");
  await own.saveCache("own");
  expect(await claimsOf(own)).toMatchObject({
    sub: "repo:acme/widgets:pull_request",
    ref: "refs/pull/2/merge",
    head_ref: "own",
    base_ref: "main",
  });
  const seenBy = async (step) =>
    (await Promise.all(["main", "fork", "own"].map((key) => step.findCache(key)))).filter(Boolean);
  expect(await Promise.all([main, target, fork, own].map(seenBy))).toEqual([
    ["main"],
    ["main"],
    ["main", "fork"],
    ["main", "own"],
  ]);

  // The smallest limit is a gigabyte, so the oldest entry only claims its size. With "own", it leaves six bytes.
  const caches = "/repos/acme/widgets/actions/cache";
  await world.must(`PUT ${caches}/storage-limit`, { body: { max_cache_size_gb: 1 } });
  await world.write((db) =>
    db
      .updateTable("cache_entries")
      .set({ size_in_bytes: 2 ** 30 - 9 })
      .where("key", "=", "main")
      .execute(),
  );
  const keys = async () => (await world.must(`GET ${caches}s`)).actions_caches.map(({ key }) => key).sort();
  world.advance(1);
  expect((await fork.saveCache("too-big")).text).toContain("leave only 6 bytes");
  await fork.saveCache("second");
  expect(await keys()).toEqual(["main", "own", "second"]);
  await main.saveCache("new");
  expect(await keys()).toEqual(["main", "new", "own"]);
});
