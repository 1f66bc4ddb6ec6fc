import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { listening } from "../../../test-support/listening.ts";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { dispatch, RunDriver, seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const build = { build: { "runs-on": "self-hosted" } };
const events = [
  ...["branch_protection_rule", "check_run", "check_suite", "create", "delete", "fork", "issue_comment", "issues"],
  ...["label", "milestone", "public", "release", "status", "watch"],
];

const listen = (world, on, name = "CI") => seedWorkflow(world, workflowFile(build, { on, name }), `${name}.yml`);
const runs = async (world, query = "") =>
  (await world.must(`GET ${widgets}/actions/runs?per_page=100${query}`)).workflow_runs.reverse();
const jobToken = (world, permissions) => world.issue({ kind: "workflow", repository: "acme/widgets", permissions });

/** The `github` context of each queued job. */
async function claimAll(world) {
  const [runner, contexts] = [await startRunner(world), []];
  for (let job = await runner.claim(); job; job = await runner.claim()) {
    contexts.push(job.contexts.github);
    await world.must(`POST /ext/runner/jobs/${job.id}/finish`, {
      token: runner.token,
      body: { conclusion: "success" },
    });
  }
  return contexts;
}

test("each event starts a run on its own ref, whose event is what a webhook gets", async () => {
  const { world, send, posts } = await listening(widgets);
  await send(`PATCH ${widgets}`, { private: true });
  await listen(world, events);
  await world.write((db) => db.updateTable("apps").set({ permissions: '{"checks":"write"}' }).execute());
  const app = await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" });
  const main = await tipOf(world, widgets);

  await send(`PATCH ${widgets}`, { private: false });
  const topic = await addBranch(world, widgets, "topic", "a.txt");
  await send(`POST ${widgets}/statuses/${topic}`, { state: "success" });
  await send(`POST ${widgets}/check-runs`, { name: "lint", head_sha: topic, conclusion: "success" }, app);
  const draft = { tag_name: "v2", name: "Second", target_commitish: "topic", draft: true };
  const release = await send(`POST ${widgets}/releases`, draft);
  await send(`PATCH ${widgets}/releases/${release.id}`, { draft: false });
  await send(`DELETE ${widgets}/git/refs/heads/topic`);
  await send(`POST ${widgets}/labels`, { name: "slow" });
  await send(`POST ${widgets}/milestones`, { title: "Spring" });
  await send(`POST ${widgets}/issues`, { title: "It wobbles" }, "cy");
  await send(`POST ${widgets}/issues/1/comments`, { body: "Still" }, "cy");
  await send("PUT /user/starred/acme/widgets", undefined, "cy");
  await send(`POST ${widgets}/forks`, {}, "cy");
  const off = { required_status_checks: null, enforce_admins: null, required_pull_request_reviews: null };
  await send(`PUT ${widgets}/branches/main/protection`, { ...off, restrictions: null });
  await world.runJobs();
  const delivered = posts.splice(0);

  const contexts = await claimAll(world);
  const shown = (await runs(world)).map(({ display_title, actor }, index) => {
    const { event_name, event, ref, sha } = contexts[index];
    expect(delivered).toContainEqual([event_name, event]);
    return [event_name, event.action, ref, sha, display_title, actor.login];
  });
  const onMain = (name, action, title = "CI", actor = "ada") => [name, action, "refs/heads/main", main, title, actor];
  expect(shown).toEqual([
    onMain("public"),
    ["create", undefined, "refs/heads/topic", main, "CI", "ada"],
    onMain("status"),
    onMain("check_run", "created", "CI", "deploy-bot[bot]"),
    onMain("check_run", "completed", "CI", "deploy-bot[bot]"),
    onMain("check_suite", "completed", "CI", "deploy-bot[bot]"),
    ["create", undefined, "refs/tags/v2", topic, "CI", "ada"],
    ["release", "published", "refs/tags/v2", topic, "Second", "ada"],
    ["release", "released", "refs/tags/v2", topic, "Second", "ada"],
    onMain("delete"),
    onMain("label", "created"),
    onMain("milestone", "created"),
    onMain("issues", "opened", "It wobbles", "cy"),
    onMain("issue_comment", "created", "It wobbles", "cy"),
    onMain("watch", "started", "CI", "cy"),
    onMain("fork", undefined, "CI", "cy"),
    onMain("branch_protection_rule", "created"),
  ]);
  // The runs' own checks have completed by now, and started nothing.
  await world.runJobs();
  expect(await runs(world)).toHaveLength(shown.length);

  const [run, ...others] = await runs(world, "&event=milestone");
  const { data } = await graphql(world, `{ node(id: "${run.node_id}") { ... on WorkflowRun { event } } }`);
  expect([data.node.event, others]).toEqual(["milestone", []]);
});

test("types select activities, only the default branch's file counts, and a job sees what is gone by then", async () => {
  const world = await startWorld();
  const send = (line, body, token = "ada") => world.must(line, { body, token });
  await listen(world, {
    issues: { types: ["labeled", "typed", "untyped", "transferred", "deleted"] },
    issue_comment: { types: "created" },
  });
  await addBranch(world, widgets, "next", ".github/workflows/next.yml", workflowFile(build, { on: "issues" }));
  await seedWorkflow(world, "on: issues\njobs: {", "broken.yml");
  // An outsider's event runs none of their code, so it needs no approval.
  await send(`PUT ${widgets}/actions/permissions/fork-pr-contributor-approval`, {
    approval_policy: "all_external_contributors",
  });

  const moved = await send(`POST ${widgets}/issues`, { title: "Moved", labels: ["bug"], type: "Bug" });
  await send(`PATCH ${moved.url}`, { type: null });
  const pull = await addPull(world, { body: { title: "Faster" } });
  await send(`POST ${widgets}/issues/${pull.number}/labels`, { labels: ["bug"] });
  await send(`POST ${widgets}/issues/${pull.number}/comments`, { body: "/test" }, "cy");
  const vault = await send("GET /repos/acme/vault");
  const transfer = `transferIssue(input: { issueId: "${moved.node_id}", repositoryId: "${vault.node_id}" })`;
  await graphql(world, `mutation { ${transfer} { clientMutationId } }`);
  // More workflows than one transaction starts.
  for (let n = 0; n < 3; n++) {
    const jobs = { a: { strategy: { matrix: { n: [...Array(200).keys()] } } } };
    await seedWorkflow(world, workflowFile(jobs, { on: { issues: { types: "deleted" } } }), `A${n}.yml`);
  }
  const gone = await send(`POST ${widgets}/issues`, { title: "Gone" });
  await graphql(world, `mutation { deleteIssue(input: { issueId: "${gone.node_id}" }) { clientMutationId } }`);
  expect(await runs(world, "&event=issues")).not.toContainEqual(
    expect.objectContaining({ path: ".github/workflows/CI.yml", display_title: "Gone" }),
  );
  await world.runJobs();

  const heard = (await claimAll(world)).map(({ event }) => event);
  expect(heard).toMatchObject([
    { action: "labeled", label: { name: "bug" } },
    { action: "typed", type: { name: "Bug" } },
    { action: "untyped", type: { name: "Bug" } },
    { action: "created", issue: { title: "Faster", pull_request: {} }, sender: { login: "cy" } },
    { action: "transferred" },
    { action: "deleted", issue: { title: "Gone" } },
  ]);
  expect(JSON.stringify(heard)).not.toContain("vault");
  expect((await runs(world, "&event=issues")).filter(({ path }) => /next|broken/.test(path))).toEqual([]);
});

test("a job's token starts no run but by a dispatch, even through what the server does for it later", async () => {
  const world = await startWorld();
  await putFile(world, widgets, "main", "CODEOWNERS", "owned.txt @ada\n");
  const pull = await addPull(world);
  await world.must(`POST ${widgets}/issues`, { body: { title: "It wobbles" } });
  await world.runJobs();
  const pulls = { types: ["synchronize", "closed", "review_requested"] };
  const on = Object.fromEntries([...events, "push", "workflow_dispatch"].map((event) => [event, null]));
  await listen(world, { ...on, pull_request_target: pulls });
  await listen(world, { workflow_run: { workflows: "CI" } }, "After");
  const write = ["contents", "issues", "statuses", "checks", "actions"].map((name) => [name, "write"]);
  const token = await jobToken(world, Object.fromEntries(write));
  const send = (line, body) => world.must(line, { token, body });

  const sha = await putFile(world, widgets, "topic", "owned.txt", "text", token);
  await send(`POST ${widgets}/statuses/${sha}`, { state: "success" });
  await send(`POST ${widgets}/check-runs`, { name: "lint", head_sha: sha, conclusion: "success" });
  await send(`POST ${widgets}/releases`, { tag_name: "v2" });
  await send(`POST ${widgets}/issues/2/comments`, { body: "On it" });
  await world.runJobs();
  expect((await send(`GET ${widgets}/pulls/${pull.number}`)).requested_reviewers).toMatchObject([{ login: "ada" }]);
  await send(`POST ${widgets}/merges`, { base: "main", head: "topic", commit_message: "Fixes #2, fixes #1" });
  await world.runJobs();
  await (await dispatch(world, { file: "CI.yml", token })).finish("build");
  await world.runJobs();

  for (const number of [1, 2]) expect((await send(`GET ${widgets}/issues/${number}`)).state).toBe("closed");
  expect(await runs(world)).toMatchObject([{ event: "workflow_dispatch" }]);
});

test("workflow_run follows other workflows by name and branch, three levels deep", async () => {
  const { world, posts } = await listening(widgets);
  await listen(world, "workflow_dispatch", "C++");
  const completed = { types: "completed", branches: "main" };
  await listen(world, { workflow_run: { ...completed, workflows: ["C++", "P*"] } }, "Ping");
  await listen(world, { workflow_run: { ...completed, workflows: "Ping" } }, "Pong");
  await addBranch(world, widgets, "topic", "a.txt");
  await (await dispatch(world, { file: "C++.yml", ref: "topic" })).finish("build");
  await dispatch(world, { file: "C++.yml", token: "bo" });

  const followers = [];
  for (let round = 0; round < 5; round++) {
    followers.push(...(await claimAll(world)).filter(({ event_name }) => event_name === "workflow_run"));
    await world.runJobs();
  }

  expect(followers.map(({ workflow, actor, event }) => [workflow, actor, event.workflow_run.name])).toEqual([
    ["Ping", "bo", "C++"],
    ["Pong", "bo", "Ping"],
    ["Ping", "bo", "Pong"],
  ]);
  expect(posts).toContainEqual(["workflow_run", followers[0].event]);
});

test("a follower can cancel the run that it follows, which a re-run does not request again", async () => {
  const world = await startWorld();
  const concurrency = { group: "one", "cancel-in-progress": true };
  await seedWorkflow(world, workflowFile(build, { concurrency }));
  const on = { workflow_run: { workflows: "CI", types: "requested" } };
  await seedWorkflow(world, workflowFile(build, { name: "After", on, concurrency }), "after.yml");
  const first = await dispatch(world);
  await world.runJobs();
  expect(await first.state()).toBe("cancelled");

  await new RunDriver(world, (await runs(world))[1].id).finish("build");
  await first.post("rerun");
  await world.runJobs();
  expect(await runs(world)).toMatchObject([{ status: "queued" }, { event: "workflow_run" }]);
});
