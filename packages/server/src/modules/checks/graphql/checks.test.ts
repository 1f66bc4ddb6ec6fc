import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { startWorld } from "../../../test-support/index.ts";
import { tipOf } from "../../../test-support/merges.ts";
import { runOf } from "../../../test-support/runs.ts";

const ask = (world, name, fields, token = "ada") =>
  graphql(
    world,
    `{ repository(owner: "acme", name: "${name}") { object(expression: "main") { ... on Commit { ${fields} } } } }`,
    { token },
  );

async function read(world, name, fields) {
  const { data, errors } = await ask(world, name, fields);
  expect(errors).toBeUndefined();
  return data.repository.object;
}

const present = (counts) => counts.filter(({ count }) => count > 0);

test("the rollup holds the current statuses and jobs, with their counts and workflow", async () => {
  const [world, repo] = [await startWorld(), "/repos/acme/widgets"];
  const run = await runOf(world, { build: {}, lint: {} });
  await run.finish("build", "failure");
  const sha = await tipOf(world, repo);
  for (const state of ["pending", "success"])
    await world.must(`POST ${repo}/statuses/${sha}`, { body: { state, context: "deploy" } });
  const [job] = (await world.must(`GET ${repo}/commits/main/check-runs?check_name=build`)).check_runs;

  const { status, statusCheckRollup: rollup } = await read(
    world,
    "widgets",
    `status { state context(name: "Deploy") { creator { login } } }
    statusCheckRollup { state contexts(first: 9) { checkRunCount statusContextCount
      checkRunCountsByState { state count } statusContextCountsByState { state count }
      nodes { ... on StatusContext { context state } ... on CheckRun { id name conclusion detailsUrl
        checkSuite { app { slug } workflowRun { databaseId event workflow { state } } } } } } }`,
  );

  expect(status).toEqual({ state: "SUCCESS", context: { creator: { login: "ada" } } });
  expect(rollup).toMatchObject({ state: "FAILURE", contexts: { checkRunCount: 2, statusContextCount: 1 } });
  expect(present(rollup.contexts.checkRunCountsByState).map(({ state }) => state)).toEqual(["FAILURE", "QUEUED"]);
  expect(present(rollup.contexts.statusContextCountsByState)).toEqual([{ state: "SUCCESS", count: 1 }]);
  const workflowRun = { databaseId: run.id, event: "workflow_dispatch", workflow: { state: "ACTIVE" } };
  expect(rollup.contexts.nodes).toMatchObject([
    { id: job.node_id, conclusion: "FAILURE", detailsUrl: job.details_url, checkSuite: { workflowRun } },
    { name: "lint", conclusion: null },
    { context: "deploy", state: "SUCCESS" },
  ]);
});

test("suites, runs and annotations are filtered and paged, and the rollup needs both permissions", async () => {
  const [world, repo] = [await startWorld(), "/repos/acme/vault"];
  const token = await world.issue({ kind: "workflow", repository: "acme/vault", permissions: { checks: "write" } });
  const head_sha = await tipOf(world, repo);
  const annotations = [1, 2].map((line) => ({
    path: "plans.txt",
    start_line: line,
    end_line: line,
    annotation_level: "warning",
    message: `Line ${line}`,
  }));
  for (const conclusion of ["failure", "success"]) {
    const output = { title: "Lint", summary: conclusion, annotations };
    await world.must(`POST ${repo}/check-runs`, { token, body: { name: "lint", head_sha, conclusion, output } });
  }

  const { checkSuites, none } = await read(
    world,
    "vault",
    `none: checkSuites(first: 5, filterBy: { checkName: "absent" }) { totalCount }
    checkSuites(first: 5, filterBy: { checkName: "lint" }) { nodes { conclusion
      failed: checkRuns(first: 5, filterBy: { checkType: ALL, conclusions: [FAILURE] }) { totalCount }
      checkRuns(first: 5) { nodes { summary
        annotations(last: 1) { totalCount nodes { annotationLevel location { start { line } } } } } } } }`,
  );

  const last = { totalCount: 2, nodes: [{ annotationLevel: "WARNING", location: { start: { line: 2 } } }] };
  expect(none.totalCount).toBe(0);
  expect(checkSuites.nodes).toEqual([
    {
      conclusion: "SUCCESS",
      failed: { totalCount: 1 },
      checkRuns: { nodes: [{ summary: "success", annotations: last }] },
    },
  ]);
  for (const granted of ["checks", "statuses"]) {
    const permissions = { contents: "read", [granted]: "read" };
    const partial = await world.issue({ kind: "workflow", repository: "acme/vault", permissions });
    const { errors } = await ask(world, "vault", "oid statusCheckRollup { state }", partial);
    expect(errors).toMatchObject([{ type: "FORBIDDEN", path: ["repository", "object", "statusCheckRollup"] }]);
  }
});
