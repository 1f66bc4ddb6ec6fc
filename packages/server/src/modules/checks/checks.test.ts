import { expect, test } from "vitest";
import { addPull } from "../../test-support/pulls.ts";
import { dispatch, runOf } from "../../test-support/runs.ts";
import { startWorld } from "../../test-support/world.ts";
import { findAccount } from "../accounts/index.ts";
import { addApp, installApp } from "../apps/index.ts";
import { checkRollups } from "./index.ts";

const widgets = "/repos/acme/widgets";

async function setUp() {
  const world = await startWorld();
  await world.write(async (db, tx) => {
    const acme = await findAccount(db, "acme");
    for (const [id, slug, repoIds] of [
      [11, "lint", [1]],
      [12, "scan"],
      [13, "away", [2]],
    ]) {
      await addApp(tx, acme.id, { id, slug, permissions: { checks: "write", statuses: "write" } });
      await installApp(tx, id, acme.id, repoIds);
    }
  });
  const tokens = {
    lint: await world.issue({ kind: "installation", app: "lint", account: "acme" }),
    scan: await world.issue({ kind: "installation", app: "scan", account: "acme" }),
    job: await world.issue({ kind: "workflow", repository: "acme/widgets", permissions: { checks: "write" } }),
    ada: "ada",
  };
  const send = (who, line, body) => world.request(line.replace(" ", ` ${widgets}/`), { token: tokens[who], body });
  const get = (path) => world.must(`GET ${widgets}/${path}`);
  const report = (who, body) =>
    world.must(`POST ${widgets}/check-runs`, { token: tokens[who], body: { name: "lint", head_sha: "main", ...body } });
  const listed = async (path) =>
    (await get(path)).check_runs.map((run) => `${run.name} ${run.conclusion ?? run.status}`);
  const push = async (path) =>
    (await send("ada", `PUT contents/${path}`, { message: "Add", content: "", branch: "feature/faster" })).body.commit;
  return { world, send, get, report, listed, push };
}

test("a suite follows its latest runs, through updates, renames and re-requests", async () => {
  const { send, get, report, listed } = await setUp();
  const first = await report("lint", {});
  const suite = `check-suites/${first.check_suite.id}`;
  const state = () => get(suite).then(({ status, conclusion }) => `${status} ${conclusion}`);
  expect(await get(suite)).toMatchObject({ status: "queued", head_branch: "main", app: { slug: "lint" } });
  expect((await send("lint", `POST check-runs/${first.id}/rerequest`)).status).toBe(422);
  await report("lint", { name: "types", conclusion: "success" });
  expect(await state()).toBe("in_progress null");
  await send("lint", `PATCH check-runs/${first.id}`, {
    conclusion: "timed_out",
    completed_at: "2026-01-01T15:00:00+02:00",
  });
  expect(await get(`check-runs/${first.id}`)).toMatchObject({
    status: "completed",
    completed_at: "2026-01-01T13:00:00Z",
  });
  expect(await state()).toBe("completed timed_out");

  for (const path of [`check-runs/${first.id}`, suite]) {
    expect((await send("scan", `POST ${path}/rerequest`)).status).toBe(403);
    expect((await send("lint", `POST ${path}/rerequest`)).status).toBe(201);
    expect(await state()).toBe("queued null");
  }
  const second = await report("lint", { conclusion: "neutral" });
  expect(await get(suite)).toMatchObject({ conclusion: "success", latest_check_runs_count: 2 });
  await report("scan", { status: "in_progress" });
  expect(await listed("commits/main/check-runs")).toEqual(["lint in_progress", "lint neutral", "types success"]);
  expect(await listed("commits/main/check-runs?app_id=12")).toEqual(["lint in_progress"]);
  expect(await listed("commits/main/check-runs?status=completed&check_name=lint")).toEqual(["lint neutral"]);
  expect(await listed(`${suite}/check-runs?filter=all&check_name=lint`)).toEqual(["lint neutral", "lint timed_out"]);
  expect((await get("commits/main/check-suites?check_name=types")).total_count).toBe(1);

  await send("lint", `PATCH check-runs/${second.id}`, { name: "style" });
  expect(await state()).toBe("completed timed_out");
  const reopened = await send("lint", `PATCH check-runs/${first.id}`, { status: "in_progress" });
  expect(reopened.body).toMatchObject({ conclusion: null, completed_at: null });
});

test("annotations are appended, and a refused write leaves nothing", async () => {
  const { world, send, get, report } = await setUp();
  const note = { path: "a b.ts", start_line: 1, end_line: 1, annotation_level: "notice", message: "Hm" };
  const output = (...annotations) => ({ output: { title: "Notes", summary: "Some", annotations } });
  for (const bad of [
    { head_sha: "f".repeat(40) },
    { status: "completed" },
    { completed_at: "2026-01-01T12:00:00Z" },
    { conclusion: "stale" },
    { details_url: "ftp://ci.example/" },
    output(...Array(51).fill(note)),
    output({ ...note, start_line: 2 }),
    output({ ...note, end_line: 2, start_column: 1 }),
  ]) {
    expect((await send("lint", "POST check-runs", { name: "lint", head_sha: "main", ...bad })).status).toBe(422);
  }
  expect((await get("commits/main/check-suites")).total_count).toBe(0);

  const { id } = await report("lint", output(...Array(50).fill(note)));
  const update = (who) => send(who, `PATCH check-runs/${id}`, output({ ...note, message: "Last" }));
  for (const who of ["scan", "job", "ada"]) expect((await update(who)).status).toBe(403);
  expect((await update("lint")).body.output.annotations_count).toBe(51);
  expect(await get(`check-runs/${id}/annotations?per_page=50&page=2`)).toMatchObject([{ message: "Last" }]);
  expect((await world.request(`GET /repos/acme/vault/check-runs/${id}`, { token: "ada" })).status).toBe(404);

  await world.must("DELETE /ext/apps/lint");
  expect((await get("commits/main/check-runs")).total_count).toBe(0);
});

test("a push makes a suite for each installed app that wants one", async () => {
  const { send, get, push } = await setUp();
  const suitesOf = async ({ sha }) => (await get(`commits/${sha}/check-suites`)).check_suites;
  const first = await push("a");
  await send("ada", "POST git/refs", { ref: "refs/heads/copy", sha: first.sha });
  const pushed = { status: "queued", head_branch: "feature/faster", before: first.parents[0].sha };
  expect(await suitesOf(first)).toMatchObject([{ ...pushed, app: { id: 11 } }, { app: { id: 12 } }]);

  const turnOff = (who, app_id) =>
    send(who, "PATCH check-suites/preferences", { auto_trigger_checks: [{ app_id, setting: false }] });
  expect((await turnOff("scan", 11)).status).toBe(403);
  expect((await turnOff("ada", 13)).status).toBe(422);
  expect((await turnOff("ada", 11)).body.preferences.auto_trigger_checks).toEqual([{ app_id: 11, setting: false }]);
  const second = await push("b");
  expect(await suitesOf(second)).toMatchObject([{ app: { id: 12 } }]);
  for (const status of [201, 200]) {
    expect((await send("lint", "POST check-suites", { head_sha: second.sha })).status).toBe(status);
  }
});

test("a workflow run's suite follows attempts, cancelling and deletion", async () => {
  const { world, send, get, report, listed } = await setUp();
  await report("lint", {});
  const run = await runOf(world, { build: {}, test: { needs: "build" } });
  const suite = `check-suites/${(await run.get()).check_suite_id}`;
  await run.finish("build");
  await run.finish("test", "failure");
  const job = await run.job("test");
  expect(await get(suite)).toMatchObject({ conclusion: "failure", app: { id: 15368 }, rerequestable: false });
  expect(await get(`check-runs/${job.id}`)).toMatchObject({
    url: job.check_run_url,
    html_url: job.html_url,
    name: "test",
  });
  expect((await send("job", `PATCH check-runs/${job.id}`, { conclusion: "success" })).status).toBe(403);
  expect((await send("job", `PATCH check-runs/${job.id}`, { output: { summary: "1 failed" } })).status).toBe(200);
  expect((await send("job", `POST ${suite}/rerequest`)).status).toBe(422);

  await run.post("rerun-failed-jobs");
  expect(await listed(`${suite}/check-runs`)).toEqual(["test queued", "build success"]);
  expect(await listed(`${suite}/check-runs?filter=all`)).toHaveLength(4);
  await run.post("cancel");
  expect(await listed(`${suite}/check-runs`)).toEqual(["test cancelled", "build success"]);
  expect((await get(suite)).conclusion).toBe("cancelled");
  await world.must(`DELETE ${run.path}`);
  for (const path of [suite, `check-runs/${job.id}`]) expect((await send("ada", `GET ${path}`)).status).toBe(404);
});

test("a required check is met by the expected app's statuses and runs together", async () => {
  const { world, send, report, push } = await setUp();
  await runOf(world, { build: {} });
  const { sha: base } = (await send("ada", "GET commits/main")).body;
  await send("ada", "PATCH git/refs/heads/feature/faster", { sha: base, force: true });
  const { sha } = await push("a");
  const required_status_checks = [
    { context: "LINT", integration_id: 11 },
    { context: "build", integration_id: 15368 },
  ];
  const parameters = { required_status_checks, strict_required_status_checks_policy: false };
  await world.must("POST /orgs/acme/rulesets", {
    body: {
      name: "Checked",
      enforcement: "active",
      conditions: { ref_name: { include: ["~DEFAULT_BRANCH"] }, repository_name: { include: ["~ALL"] } },
      rules: [{ type: "required_status_checks", parameters }],
    },
  });
  const advance = async () => (await send("ada", "PATCH git/refs/heads/main", { sha })).body;
  const refusal = async () => (await advance()).message;
  const rollup = async () => (await checkRollups(world.forgeline.services.store.read, 1, [sha, base])).get(sha)?.state;

  expect(await refusal()).toContain('"LINT" is expected');
  await report("scan", { head_sha: sha, conclusion: "success" });
  expect(await refusal()).toContain('"LINT" was not set by the expected app');
  await report("lint", { head_sha: sha, conclusion: "skipped" });
  await send("lint", `POST statuses/${sha}`, { context: "lint", state: "pending" });
  expect([await refusal(), await rollup()]).toEqual([expect.stringContaining('"LINT" is pending'), "pending"]);
  await send("lint", `POST statuses/${sha}`, { context: "lint", state: "success" });

  await (await dispatch(world, { ref: "feature/faster" })).finish("build", "failure");
  await report("job", { name: "build", head_sha: sha, conclusion: "success" });
  expect([await refusal(), await rollup()]).toEqual([expect.stringContaining('"build" is failing'), "failure"]);
  await (await dispatch(world, { ref: "feature/faster" })).finish("build");
  expect([await advance(), await rollup()]).toMatchObject([{ object: { sha } }, "success"]);
});

test("runs, suites and workflow runs name the open pull requests of their branch", async () => {
  const { world, send, get, report } = await setUp();
  const onMain = await runOf(world, { build: {} });
  const { id, number, url, head, base } = await addPull(world);
  const run = await dispatch(world, { ref: "topic" });
  const check = await report("lint", { head_sha: head.sha });
  const paths = [`check-runs/${check.id}`, `check-suites/${check.check_suite.id}`, `actions/runs/${run.id}`];
  const named = () => Promise.all(paths.map(async (path) => (await get(path)).pull_requests));
  const pull = { id, number, url, head: { ref: "topic", sha: head.sha }, base: { ref: "main", sha: base.sha } };
  expect(await named()).toMatchObject([[pull], [pull], [pull]]);
  expect((await onMain.get()).pull_requests).toEqual([]);
  expect((await run.get("?exclude_pull_requests=true")).pull_requests).toEqual([]);
  await send("ada", `PATCH pulls/${number}`, { state: "closed" });
  expect(await named()).toEqual([[], [], []]);
});
