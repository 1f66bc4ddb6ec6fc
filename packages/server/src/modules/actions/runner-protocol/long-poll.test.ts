import { expect, test } from "vitest";
import { runWorkflow, startRunner } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const workflow = "build: { runs-on: waiting, steps: [{ run: make }] }";

test("a claim waits for a job without holding up writes, and a runner that leaves fails its job", async () => {
  const world = await startWorld();
  const { client, token } = await startRunner(world, { repo: "acme/widgets", labels: ["waiting"] });
  const waiting = client.POST("/ext/runner/claim", { body: { wait_seconds: 50 } });
  await runWorkflow(world, workflow);
  const { data: job } = await waiting;
  expect(job).toMatchObject({ name: "build", labels: ["waiting"], from_fork: false, container: null });

  const claim = async (wait_seconds: number) =>
    (await world.request("POST /ext/runner/claim", { token, body: { wait_seconds } })).status;
  expect([await claim(50), await claim(51)]).toEqual([409, 422]);
  await client.POST("/ext/runner/unregister");
  expect(await world.must(`GET /repos/acme/widgets/actions/jobs/${job?.id}`)).toMatchObject({ conclusion: "failure" });
  expect(await claim(0)).toBe(401);
});
