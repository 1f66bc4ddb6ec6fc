import { expect, test } from "vitest";
import { protectPattern } from "../../../test-support/protection-rules.ts";
import { dispatch, runOf } from "../../../test-support/runs.ts";
import { startWorld } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";
const production = `${repo}/environments/production`;
const [bo, core] = [
  { type: "User", id: 2 },
  { type: "Team", id: 1 },
];

async function deploying(rules: object) {
  const world = await startWorld();
  const { id } = await world.must(`PUT ${production}`, { body: rules });
  const run = await runOf(world, { ship: { environment: "production" } });
  const review = (token: string, state = "approved", ids = [id], of = run) =>
    of.post("pending_deployments", { environment_ids: ids, state, comment: "Seen." }, token);
  return { world, run, review, id };
}

test("a job waits for a required reviewer, who may be in a team", async () => {
  const { world, run, review, id } = await deploying({ reviewers: [core], can_admins_bypass: false });
  expect([await run.state(), await run.jobStates()]).toEqual(["waiting", { ship: "waiting" }]);
  expect(await world.must(`GET ${run.path}/pending_deployments`, { token: "bo" })).toMatchObject([
    { environment: { id }, current_user_can_approve: true, reviewers: [{ reviewer: { slug: "core" } }] },
  ]);
  for (const token of ["ada", "dee", "cy"]) expect((await review(token)).status).toBe(403);
  expect((await review("bo", "approved", [id, 99])).status).toBe(422);
  expect((await review("bo", "approved", [id, id])).body).toMatchObject([{ environment: "production", ref: "main" }]);
  expect([await run.state(), await run.get("/pending_deployments")]).toEqual(["queued", []]);
  expect(await run.get("/approvals")).toMatchObject([
    { state: "approved", comment: "Seen.", user: { login: "bo" }, environments: [{ id }] },
  ]);
  expect((await review("bo")).status).toBe(422);
});

test("a rejection fails the job, and a re-run asks again", async () => {
  const { run, review } = await deploying({ reviewers: [bo] });
  await review("bo", "rejected");
  expect([await run.state(), (await run.job("ship")).failure_reason]).toEqual([
    "failure",
    expect.stringContaining("rejected"),
  ]);
  await run.post("rerun-failed-jobs");
  expect(await run.state()).toBe("waiting");
});

test("self-review can be prevented, for administrators too", async () => {
  const { world, review, id } = await deploying({ reviewers: [bo], prevent_self_review: true });
  expect((await review("ada")).status).toBe(403);
  expect((await review("bo", "approved", [id], await dispatch(world, { token: "bo" }))).status).toBe(403);
  expect((await review("bo")).status).toBe(200);
});

test("a wait timer holds even an approved job until it has run out", async () => {
  const { world, run, review } = await deploying({ reviewers: [bo], wait_timer: 5 });
  await review("bo");
  expect(await run.get("/pending_deployments")).toMatchObject([{ wait_timer: 5, wait_timer_started_at: world.now }]);
  for (const [seconds, state] of [
    [299, "waiting"],
    [1, "queued"],
  ] as const) {
    world.advance(seconds);
    await world.runJobs();
    expect(await run.state()).toBe(state);
  }
});

test("an administrator may bypass both rules", async () => {
  const { run, review } = await deploying({ reviewers: [bo], wait_timer: 5 });
  await review("ada");
  expect(await run.state()).toBe("queued");
});

test("only a protected branch deploys, once there is one", async () => {
  const { world, run } = await deploying({
    deployment_branch_policy: { protected_branches: true, custom_branch_policies: false },
  });
  await world.must(`POST ${repo}/git/refs`, { body: { ref: "refs/heads/topic", sha: (await run.get()).head_sha } });
  expect(await (await dispatch(world, { ref: "topic" })).state()).toBe("queued");
  const body = {
    required_status_checks: null,
    enforce_admins: false,
    required_pull_request_reviews: null,
    restrictions: null,
  };
  await world.must(`PUT ${repo}/branches/main/protection`, { body });
  expect(await (await dispatch(world, { ref: "topic" })).state()).toBe("failure");
  expect(await (await dispatch(world)).state()).toBe("queued");
  await protectPattern(world, repo, "top*");
  expect(await (await dispatch(world, { ref: "topic" })).state()).toBe("queued");
});

test("deleting the environment fails the jobs that wait, and the next run creates it without rules", async () => {
  const { world, run } = await deploying({ wait_timer: 1 });
  await world.must(`DELETE ${production}`);
  world.advance(60);
  await world.runJobs();
  expect([await run.state(), await (await dispatch(world)).state()]).toEqual(["failure", "queued"]);
  expect((await world.must(`GET ${production}`)).protection_rules).toEqual([]);
});
