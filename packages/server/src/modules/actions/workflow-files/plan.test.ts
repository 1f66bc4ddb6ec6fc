import { describe, expect, test } from "vitest";
import { parseWorkflow } from "./parse.ts";
import { planJob, planRun } from "./plan.ts";

const expr = (source) => `\${{ ${source} }}`;
const fine = { success: true, failure: false, cancelled: false };
const contexts = {
  github: { ref_name: "main", actor: "ada" },
  inputs: { dry: false, minutes: "5" },
  vars: { LABELS: '["self-hosted", "gpu"]' },
  needs: { setup: { result: "success", outputs: { matrix: '{"node": [20, 22]}', none: "[]" } } },
};

async function workflowWith(job, file = {}) {
  const jobs = { build: { "runs-on": "linux", steps: [{ run: "make" }], ...job } };
  const workflow = await parseWorkflow("ci.yml", JSON.stringify({ on: "push", jobs, ...file }, null, 1));
  expect(workflow.error).toBeUndefined();
  return workflow;
}
const plan = async (job, standing = fine, file = {}) =>
  planJob(await workflowWith(job, file), "build", contexts, standing);
const range = (length) => Array.from({ length }, (_, n) => n);

describe("a job", () => {
  test("has defaults", async () => {
    expect(await plan({})).toEqual([
      {
        name: "build",
        labels: ["linux"],
        group: null,
        environment: null,
        timeoutMinutes: 360,
        permissions: null,
        matrix: null,
        failFast: true,
        maxParallel: null,
        continueOnError: false,
        concurrency: null,
        steps: [{ name: "Run make" }],
      },
    ]);
  });

  test.each([
    [undefined, [true, false, false, false]],
    [true, [true, false, false, false]],
    [false, [false, false, false, false]],
    ["github.ref_name == 'MAIN' && !inputs.dry", [true, false, false, false]],
    [expr("inputs.dry"), [false, false, false, false]],
    ["github.actor != 'always()'", [true, false, false, false]],
    ["always()", [true, true, true, true]],
    ["failure()", [false, true, false, false]],
    [expr("!cancelled()"), [true, true, true, false]],
    ["success('setup')", [true, true, true, false]],
    ["always() && needs.setup.result == 'failure'", [false, false, false, false]],
  ])("with the condition %j runs after success, failure, a skip and cancelling: %j", async (condition, expected) => {
    const standings = [{}, { success: false, failure: true }, { success: false }, { cancelled: true }];
    const plans = await Promise.all(standings.map((standing) => plan({ if: condition }, { ...fine, ...standing })));

    expect(plans.map((legs) => (legs === "skipped" ? false : legs.length === 1 || legs))).toEqual(expected);
  });

  test.each([
    [{ "runs-on": ["a", expr("github.actor")] }, { labels: ["a", "ada"] }],
    [{ "runs-on": expr("fromJSON(vars.LABELS)") }, { labels: ["self-hosted", "gpu"] }],
    [{ "runs-on": { group: "big" } }, { labels: [], group: "big" }],
    [{ "runs-on": { group: "big", labels: "gpu" } }, { labels: ["gpu"], group: "big" }],
    [{ environment: "production" }, { environment: "production" }],
    [{ environment: { name: expr("github.ref_name"), url: expr("steps.a.outputs.url") } }, { environment: "main" }],
    [{ "timeout-minutes": expr("inputs.minutes") }, { timeoutMinutes: 5 }],
    [{ "timeout-minutes": 1e30 }, { timeoutMinutes: 7200 }],
    [{ "continue-on-error": expr("!inputs.dry") }, { continueOnError: true }],
    [{ name: `${expr("github.actor")} on ${expr("'}}'")}` }, { name: "ada on }}" }],
    [{ concurrency: "deploy" }, { concurrency: { group: "deploy", cancelInProgress: false } }],
    [{ concurrency: { group: "deploy", queue: "max" } }, { concurrency: { queue: "max" } }],
    [{ "runs-on": { group: "org/big" } }, { group: "big" }],
    [{ name: expr("case(inputs.dry, 'a', contains(fromJSON(vars.LABELS), 'GPU'), 'b', 'c')") }, { name: "b" }],
    [{ name: expr("join(needs.*.result, '-')") }, { name: "success" }],
    [{ name: expr("toJSON(inputs)") }, { name: '{\n  "dry": false,\n  "minutes": "5"\n}' }],
    [{ env: expr("inputs") }, { env: { dry: false, minutes: "5" } }],
    [{ env: expr(`fromJSON('{"A": "\${{ b }}"}')`) }, { env: { A: `${expr("'${{'")} b }}` } }],
    [
      { steps: [{ uses: "a/b@v1" }, { name: expr("github.actor"), run: "x" }, { name: expr("runner.os"), run: "x" }] },
      { steps: [{ name: "Run a/b@v1" }, { name: "ada" }, { name: expr("runner.os") }] },
    ],
  ])("reads %j", async (job, leg) => {
    expect(await plan(job)).toMatchObject([leg]);
  });

  test("has its own permissions in the place of the file's", async () => {
    const granted = async (permissions) =>
      (await plan({ permissions }, fine, { permissions: "write-all" }))[0].permissions;

    expect(await granted(undefined)).toMatchObject({ contents: "write", issues: "write", metadata: "read" });
    expect(await granted("read-all")).toMatchObject({ contents: "read", issues: "read" });
    expect(await granted({})).toEqual({ metadata: "read" });
    expect(await granted({ "pull-requests": "write", issues: "none", "id-token": "write" })).toEqual({
      metadata: "read",
      pull_requests: "write",
      id_token: "write",
    });
  });

  test.each([
    [{ "runs-on": expr("vars.MISSING") }, /names no label/],
    [{ concurrency: { group: "a", queue: "max", "cancel-in-progress": true } }, /cannot go with/],
    [{ "timeout-minutes": expr("github.actor") }, /must be a number above 0/],
    [{ strategy: { matrix: expr("fromJSON(github.actor)") } }, /parsing JSON/],
    [{ strategy: { matrix: expr("github.actor") } }, /must be a mapping/],
    [{ strategy: { matrix: { a: expr("fromJSON(needs.setup.outputs.none)") } } }, /one value or more/],
    [{ strategy: { matrix: { a: [1], exclude: [{ b: 1 }] } } }, /excludes "b"/],
    [{ strategy: { matrix: { a: range(16), b: range(16), include: [{ a: "more" }] } } }, /at most 256/],
    [{ strategy: { matrix: Object.fromEntries(range(30).map((n) => [`k${n}`, range(10)])) } }, /at most 256/],
    [{ name: expr(`${"format('{0}{0}{0}{0}{0}{0}{0}{0}', ".repeat(15)}'x'${")".repeat(15)}`) }, /too much text/],
  ])("names what is wrong with case %#", async (job, cause) => {
    const { error } = await plan(job);

    expect(error).toMatch(/^ci.yml:4: In the job "build": /);
    expect(error).toMatch(cause);
  });
});

describe("a matrix", () => {
  test("excludes, then extends the combinations that fit or adds new ones", async () => {
    const matrix = {
      os: ["linux", "mac"],
      node: [20, 22],
      exclude: [{ os: "mac", node: 20 }],
      include: [{ tier: 2 }, { os: "linux", tier: 1 }, { os: "bsd" }, { os: "bsd", node: 22 }],
    };

    const legs = await plan({
      "runs-on": expr("matrix.os"),
      strategy: { matrix, "fail-fast": false, "max-parallel": 2 },
    });

    expect(legs.map(({ name, labels, matrix }) => [name, labels[0], matrix.tier])).toEqual([
      ["build (linux, 20)", "linux", 1],
      ["build (linux, 22)", "linux", 1],
      ["build (mac, 22)", "mac", 2],
      ["build (bsd)", "bsd", undefined],
      ["build (bsd, 22)", "bsd", undefined],
    ]);
    expect(legs[0]).toMatchObject({ failFast: false, maxParallel: 2 });
  });

  test.each([
    [
      {
        node: [18, 20],
        os: ["linux", "Windows"],
        exclude: [
          { node: "18", os: "linux" },
          { NODE: 20, os: "windows" },
        ],
      },
      [
        { node: 18, os: "Windows" },
        { node: 20, os: "linux" },
      ],
    ],
    [{ os: ["Linux"], include: [{ os: "linux", tier: 1 }] }, [{ os: "Linux", tier: 1 }]],
    [
      { on: [{ os: "a", v: [1, 2] }], include: [{ on: { v: ["1"] }, tier: 1 }] },
      [{ on: { os: "a", v: [1, 2] }, tier: 1 }],
    ],
    [{ fast: [true, false], exclude: [{ fast: "" }, { fast: "true" }] }, [{ fast: true }]],
  ])("compares each leaf of %j as == does", async (matrix, expected) => {
    expect((await plan({ strategy: { matrix } })).map((leg) => leg.matrix)).toEqual(expected);
  });

  test("may come from another job's output, or from `include` alone", async () => {
    const names = async (matrix) =>
      (await plan({ name: `Node ${expr("matrix.node")} #${expr("strategy.job-index")}`, strategy: { matrix } })).map(
        ({ name }) => name,
      );

    expect(await names(expr("fromJSON(needs.setup.outputs.matrix)"))).toEqual(["Node 20 #0", "Node 22 #1"]);
    expect(await names({ include: [{ node: 18 }, { node: 24 }] })).toEqual(["Node 18 #0", "Node 24 #1"]);
  });

  test("may have 256 legs", async () => {
    expect(await plan({ strategy: { matrix: { a: range(16), b: range(16) } } })).toHaveLength(256);
  });
});

test("a run takes its title and its concurrency group from the file", async () => {
  const concurrency = { group: `ci-${expr("github.ref_name")}`, "cancel-in-progress": expr("!inputs.dry") };
  const workflow = await workflowWith({}, { "run-name": `By ${expr("github.actor")}`, concurrency });

  expect(await planRun(workflow, contexts)).toEqual({
    title: "By ada",
    concurrency: { group: "ci-main", cancelInProgress: true, queue: "single" },
  });
  expect(await planRun(await workflowWith({}), contexts)).toEqual({ title: null, concurrency: null });
});
