import { expect, test } from "vitest";
import { addBranch, putFile } from "../../../test-support/merges.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { RunDriver, seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";

async function worldWith(files) {
  const world = await startWorld();
  for (const [name, on] of Object.entries(files))
    await seedWorkflow(world, workflowFile({ [name]: { "runs-on": "self-hosted" } }, { name, on }), `${name}.yml`);
  const runner = await startRunner(world, { repo: "acme/widgets" });
  let lastId = 0;
  /** The runs since the last call, oldest first. */
  async function newRuns() {
    await world.runJobs();
    const runs = (await world.must(`GET ${repo}/actions/runs`)).workflow_runs.filter(({ id }) => id > lastId);
    lastId = runs[0]?.id ?? lastId;
    return runs.reverse();
  }
  const started = async () => (await newRuns()).map(({ name }) => name);
  /** Plays the next job, and returns its `github` context. */
  async function play() {
    const job = await runner.claim();
    await job.finish({ conclusion: "success" });
    return job.contexts.github;
  }
  return { world, runner, newRuns, started, play };
}

test("a pull request runs on its merge, and the check on its head blocks and allows merging", async () => {
  const { world, newRuns, play } = await worldWith({ ci: "pull_request" });
  const protection = { enforce_admins: true, required_pull_request_reviews: null, restrictions: null };
  const required_status_checks = { strict: false, contexts: ["ci"] };
  await world.must(`PUT ${repo}/branches/main/protection`, { body: { ...protection, required_status_checks } });
  await world.must(`PATCH ${repo}`, { body: { allow_auto_merge: true } });
  const { head, node_id } = await addPull(world);
  const [first] = await newRuns();
  expect(first).toMatchObject({
    event: "pull_request",
    display_title: "Write topic.txt",
    head_branch: "topic",
    head_sha: head.sha,
    head_commit: { id: head.sha },
    head_repository: { full_name: "acme/widgets" },
    pull_requests: [{ number: 1 }],
    actor: { login: "bo" },
  });
  const { merge_commit_sha: firstMerge } = await world.must(`GET ${repo}/pulls/1`);
  await new RunDriver(world, first.id).finish("ci", "failure");
  expect((await world.request(`PUT ${repo}/pulls/1/merge`, { token: "ada", body: {} })).text).toContain("is failing");

  const fix = await putFile(world, repo, "topic", "fix.txt", "fix", "bo");
  const [second] = await newRuns();
  const filters = `event=pull_request&branch=topic&head_sha=${fix}`;
  expect((await world.must(`GET ${repo}/actions/runs?${filters}`)).workflow_runs).toMatchObject([{ id: second.id }]);
  const { merge_commit_sha } = await world.must(`GET ${repo}/pulls/1`);
  const query = `mutation { enablePullRequestAutoMerge(input: { pullRequestId: "${node_id}" }) { clientMutationId } }`;
  expect((await world.must("POST /graphql", { body: { query } })).errors).toBeUndefined();
  expect(await play()).toMatchObject({
    event_name: "pull_request",
    event: { action: "synchronize", number: 1, after: fix },
    ref: "refs/pull/1/merge",
    ref_name: "1/merge",
    ref_protected: false,
    sha: merge_commit_sha,
    head_ref: "topic",
    base_ref: "main",
  });
  expect(await newRuns()).toEqual([]);
  expect((await world.must(`GET ${repo}/pulls/1`)).merged).toBe(true);

  await new RunDriver(world, first.id).post("rerun");
  expect(await play()).toMatchObject({ sha: firstMerge, event: { action: "opened" } });
});

test("types, filters, skip markers and conflicts decide what starts", async () => {
  const { world, started } = await worldWith({
    any: "pull_request",
    docs: { pull_request: { paths: ["docs/**"] } },
    labels: { pull_request: { types: ["labeled"] } },
    releases: { pull_request: { branches: ["topic", "release/*"] } },
    target: "pull_request_target",
  });
  await addPull(world);
  await world.must(`POST ${repo}/issues/1/labels`, { body: { labels: ["bug"] } });
  expect((await started()).sort()).toEqual(["any", "labels", "target"]);

  await putFile(world, repo, "topic", "docs/a.md", "a", "bo");
  expect(await started()).toEqual(["target", "any", "docs"]);
  // The whole pull request counts, and not the last push.
  await putFile(world, repo, "topic", "b.txt", "b", "bo");
  expect(await started()).toEqual(["target", "any", "docs"]);
  const body = { message: "Rest [skip ci]", content: "", branch: "topic" };
  await world.must(`PUT ${repo}/contents/c.txt`, { body });
  expect(await started()).toEqual(["target"]);

  await putFile(world, repo, "main", "topic.txt", "another", "ada");
  expect(await started()).toEqual([]);
  await putFile(world, repo, "topic", "d.txt", "d", "bo");
  expect(await started()).toEqual(["target"]);
});

test("reviews run on the merge, closing on what is left of it, and the target on the default branch", async () => {
  const { world, started, play } = await worldWith({
    closed: { pull_request: { types: ["closed"] } },
    comment: "pull_request_review_comment",
    review: { pull_request_review: { types: ["submitted"] } },
    target: { pull_request_target: { types: ["opened"], branches: ["next"] } },
  });
  await addBranch(
    world,
    repo,
    "next",
    ".github/workflows/target.yml",
    workflowFile({ old: {} }, { on: "pull_request_target" }),
    "ada",
  );
  const { sha: tip } = await world.must(`GET ${repo}/commits/main`);
  const { head } = await addPull(world, { body: { base: "next" } });
  expect(await started()).toEqual(["target"]);
  expect(await play()).toMatchObject({ ref: "refs/heads/main", sha: tip, base_ref: "next", head_ref: "topic" });
  expect((await world.must(`GET ${repo}/commits/${head.sha}/check-runs`)).check_runs).toMatchObject([
    { name: "target" },
  ]);

  const comments = [{ path: "topic.txt", line: 1, body: "Why?" }];
  await world.must(`POST ${repo}/pulls/1/reviews`, { body: { event: "COMMENT", comments } });
  expect(await started()).toEqual(["review", "comment"]);
  const merge = { ref: "refs/pull/1/merge", sha: (await world.must(`GET ${repo}/pulls/1`)).merge_commit_sha };
  expect(await play()).toMatchObject({ ...merge, head_ref: "", event: { review: { state: "commented" } } });
  expect(await play()).toMatchObject({ ...merge, event: { comment: { body: "Why?" } } });

  await world.must(`DELETE ${repo}/git/refs/heads/topic`);
  expect(await started()).toEqual(["closed"]);
  expect(await play()).toMatchObject({ ...merge, event: { pull_request: { state: "closed", merged: false } } });

  await addPull(world, { branch: "other" });
  const { sha } = await world.must(`PUT ${repo}/pulls/2/merge`, { body: {} });
  expect(await started()).toEqual(["closed"]);
  expect(await play()).toMatchObject({ ref: "refs/heads/main", sha, event: { pull_request: { merged: true } } });
});

test("an event that waited runs on the newest head, and what a job's token does starts nothing", async () => {
  const world = await startWorld();
  const on = { pull_request: { types: ["opened", "synchronize", "labeled", "closed"] } };
  await seedWorkflow(world, workflowFile({ ci: { "runs-on": "self-hosted" } }, { on, permissions: "write-all" }));
  const runner = await startRunner(world, { repo: "acme/widgets" });
  await addPull(world);
  const sha = await putFile(world, repo, "topic", "more.txt", "more", "bo");
  await world.runJobs();
  const { token, contexts } = await runner.claim();
  const { action, pull_request } = contexts.github.event;
  const { workflow_runs } = await world.must(`GET ${repo}/actions/runs`);
  expect([action, pull_request.head.sha, workflow_runs.length]).toEqual(["opened", workflow_runs[1].head_sha, 2]);
  expect(workflow_runs[0].head_sha).toBe(sha);

  await putFile(world, repo, "topic", "formatted.txt", "tidy", token);
  await world.must(`POST ${repo}/issues/1/labels`, { token, body: { labels: ["bug"] } });
  await world.runJobs();
  await world.must(`PATCH ${repo}/pulls/1`, { token, body: { state: "closed" } });
  await world.runJobs();
  expect((await world.must(`GET ${repo}/actions/runs`)).total_count).toBe(2);
});
