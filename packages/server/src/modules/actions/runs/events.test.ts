import { expect, test } from "vitest";
import { everywhere, nothingRequired, widgets } from "../../../test-support/ref-rules.ts";
import { Checkout } from "../../../test-support/remotes.ts";
import { dispatch, RunDriver, seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { startRunner } from "../../../test-support/workflows.ts";
import { origin, startWorld } from "../../../test-support/world.ts";

const runs = async (world) => (await world.must(`GET ${widgets}/actions/runs`)).workflow_runs;
const push = (world, message = "Change") =>
  world.must(`PUT ${widgets}/contents/${message}.txt`, { body: { message, content: "eA==" } });

/** A world whose repository has a hook for every event. `heard` gives what has arrived since its last call. */
function hookListener() {
  const posts = [];
  const network = {
    resolve: async () => ["203.0.113.7"],
    async post({ headers, body }) {
      posts.push({ event: headers["X-GitHub-Event"], payload: JSON.parse(body) });
      return { status: 204, headers: {}, body: "" };
    },
  };
  const config = { url: "https://hooks.example/", content_type: "json" };
  return {
    network,
    attach: (world) => world.must(`POST ${widgets}/hooks`, { body: { events: ["push", "create", "delete"], config } }),
    async heard(world) {
      await world.runJobs();
      return posts.splice(0).filter(({ event }) => event !== "ping");
    },
  };
}

const claim = async (world) => (await (await startRunner(world)).claim()).contexts;

test("a job's condition reads the push and the state of its branch", async () => {
  const world = await startWorld();
  const conditions = {
    protected: "github.ref_protected",
    commits: "contains(join(github.event.commits.*.message), 'release')",
    pusher: "github.event.pusher.name == 'ada' && !github.event.forced",
    owner: "github.event.organization.login == 'acme' && github.event.repository.owner.type == 'Organization'",
    server: `github.server_url == '${origin}' && github.api_url == '${origin}' && github.retention_days == 90`,
    other: "github.ref_name != github.event.repository.default_branch",
  };
  const jobs = Object.fromEntries(Object.entries(conditions).map(([key, condition]) => [key, { if: condition }]));
  await seedWorkflow(world, workflowFile(jobs, { on: "push" }));
  await push(world, "tidy");
  await world.must(`PUT ${widgets}/branches/main/protection`, { body: nothingRequired });
  await push(world, "release");

  const always = { pusher: "queued", owner: "queued", server: "queued", other: "skipped" };
  expect(await new RunDriver(world, 1).jobStates()).toEqual({ ...always, protected: "skipped", commits: "skipped" });
  expect(await new RunDriver(world, 2).jobStates()).toEqual({ ...always, protected: "queued", commits: "queued" });
});

test("a runner gets the webhook's payload as the event, less the commits' files", async () => {
  const { network, attach, heard } = hookListener();
  const world = await startWorld({ network, dialect: "github" });
  await attach(world);
  const build = { "runs-on": "self-hosted", strategy: { matrix: { n: [1, 2] } } };
  await seedWorkflow(world, workflowFile({ build }, { on: "push" }));
  await push(world);

  const [{ payload }] = await heard(world);
  const { added, removed, modified, ...commit } = payload.head_commit;
  const { github, strategy } = await claim(world);
  expect(github.event).toEqual({ ...payload, commits: [commit], head_commit: commit });
  expect(github).toMatchObject({ graphql_url: `${origin}/graphql`, secret_source: "Actions", ref_protected: false });
  expect(strategy).toEqual({ "fail-fast": true, "job-index": 0, "job-total": 2, "max-parallel": 2 });
});

test("a dispatch's event has the whole repository and sender, and its inputs as text", async () => {
  const world = await startWorld();
  const on = { workflow_dispatch: { inputs: { dry: { type: "boolean" } } } };
  await seedWorkflow(world, workflowFile({ build: { "runs-on": "self-hosted" } }, { on }));
  await dispatch(world, { token: "bo" });

  expect((await claim(world)).github.event).toMatchObject({
    ref: "refs/heads/main",
    workflow: ".github/workflows/ci.yml",
    inputs: { dry: "false" },
    repository: { html_url: `${origin}/acme/widgets`, owner: { type: "Organization" } },
    organization: { login: "acme" },
    sender: { login: "bo", url: `${origin}/users/bo` },
  });
});

test("a tag's run knows its branch, and the ruleset that protects it", async () => {
  const world = await startWorld();
  const build = { if: "github.ref_protected && github.event.base_ref == 'refs/heads/main'" };
  await seedWorkflow(world, workflowFile({ build }, { on: { push: { tags: "**" } } }));
  const conditions = { ...everywhere, ref_name: { include: ["refs/tags/v*"] } };
  const ruleset = { name: "Releases", target: "tag", enforcement: "active", conditions, rules: [{ type: "deletion" }] };
  await world.must("POST /orgs/acme/rulesets", { body: ruleset });
  const { sha } = await world.must(`GET ${widgets}/commits/main`);
  for (const tag of ["v9", "draft"])
    await world.must(`POST ${widgets}/git/refs`, { body: { ref: `refs/tags/${tag}`, sha } });

  expect(await runs(world)).toMatchObject([{ conclusion: "skipped" }, { head_branch: "v9", status: "queued" }]);
});

test("more than three tags in one push raise no event, although its branches do", async (context) => {
  const { network, attach, heard } = hookListener();
  const local = await (await Checkout.start(context, { network, dialect: "github" })).clone();
  const { world } = local;
  await seedWorkflow(world, workflowFile({ publish: {} }, { on: "push" }));
  await local.git("pull");
  await attach(world);
  const tags = (source, ...names) => names.map((name) => `${source}:refs/tags/${name}`);
  const events = async () => (await heard(world)).map(({ event, payload }) => `${event} ${payload.ref}`);

  await local.git("push", "origin", "HEAD:refs/heads/topic", ...tags("HEAD", "a", "b", "c", "d"));
  expect(await events()).toEqual(["create topic", "push refs/heads/topic"]);
  await local.git("push", "origin", ...tags("", "a", "b", "c", "d"));
  expect(await events()).toEqual([]);
  await local.git("push", "origin", ...tags("HEAD", "x", "y", "z"));
  expect(await events()).toHaveLength(6);
  expect((await runs(world)).map(({ head_branch }) => head_branch).sort()).toEqual(["topic", "x", "y", "z"]);
});

test("a workflow that calls an absent one fails only on the events that it listens to", async () => {
  const world = await startWorld();
  const calling = (on) => `name: Calls\non: ${on}\njobs:\n  call:\n    uses: ./.github/workflows/shared.yml\n`;
  await seedWorkflow(world, calling("pull_request"), "review.yml");
  await seedWorkflow(world, calling("{ push: { paths: [release.txt] } }"), "release.yml");
  await push(world);
  expect(await runs(world)).toEqual([]);

  await push(world, "release");
  const failure_reason = expect.stringMatching(/release.yml:4: .*does not exist/);
  expect(await runs(world)).toMatchObject([{ name: "Calls", conclusion: "startup_failure", failure_reason }]);
});
