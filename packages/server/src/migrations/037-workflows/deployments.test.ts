import { expect, test } from "vitest";
import { outcome, Pushes, widgets } from "../../test-support/ref-rules.ts";
import { runOf } from "../../test-support/runs.ts";
import { addDeploymentsOfJobs } from "./deployments.ts";

test("stored jobs get deployments, which satisfy rules and follow the jobs that go on", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const run = await runOf(world, { stage: { environment: "Staging" }, ship: { environment: "production" }, lint: {} });
  await run.finish("stage");
  await run.finish("lint");
  await run.finish("ship", "failure");
  await run.post("rerun-failed-jobs", {}, "bo");
  await world.write(async (db) => {
    await db.deleteFrom("deployments").execute();
    await addDeploymentsOfJobs(db);
  });

  const [again, ...earlier] = await world.must(`GET ${widgets}/deployments`);
  expect([again, ...earlier]).toMatchObject([
    { environment: "production", creator: { login: "bo" } },
    { environment: "production", creator: { login: "ada" } },
    { environment: "Staging", ref: "main" },
  ]);
  const parameters = { required_deployment_environments: ["staging", "production"] };
  await pushes.ruleset([{ type: "required_deployments", parameters }]);
  expect(await outcome(pushes.create("heads/a"))).toBe("Missing successful active production deployment.");
  await run.finish("ship");
  expect(await outcome(pushes.create("heads/a"))).toBe("ok");
  expect((await world.must(`GET ${again.statuses_url}`)).at(-1).state).toBe("queued");
});
