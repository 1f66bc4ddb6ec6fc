import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../../commands/archive.ts";
import { downloadArchive, exported } from "../../../test-support/index.ts";
import { listening } from "../../../test-support/listening.ts";
import { putFile, tipOf } from "../../../test-support/merges.ts";
import { signIn } from "../../../test-support/pages.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { packSarif, sarifLog, sarifResult, sarifUpload } from "../../../test-support/sarif.ts";
import { startWorld } from "../../../test-support/world.ts";
import { runSarifProcessing } from "./process.ts";

const api = `${widgets}/code-scanning`;

async function scan(world, results, { branch = "main", category = "", repo = widgets } = {}) {
  const run = { results, automationDetails: { id: `${category}/today` } };
  const body = sarifUpload(await tipOf(world, repo, branch), run, `refs/heads/${branch}`);
  const { url } = await world.must(`POST ${repo}/code-scanning/sarifs`, { body });
  await world.runJobs();
  return world.must(`GET ${url}`);
}

const states = async (world, query = "") =>
  (await world.must(`GET ${api}/alerts?direction=asc&${query}`)).map(
    ({ number, state, most_recent_instance }) => `${number} ${state} ${most_recent_instance.location.start_line}`,
  );
const evalAt = (line, more = {}) => sarifResult("no-eval", "a.js", line, more);
const dismissal = { state: "dismissed", dismissed_reason: "won't fix", dismissed_comment: "Later" };

test("an alert follows its line, is fixed, comes back and stays dismissed, and hooks hear of each", async () => {
  const { world, hear, posts, send } = await listening(widgets);
  async function write(text) {
    await putFile(world, widgets, "main", "a.js", text);
    await world.runJobs();
    posts.length = 0;
  }
  const heard = (...actions) => hear(...actions.map((action) => `code_scanning_alert.${action}`));
  await write("eval(a)\neval(b)\n");
  await scan(world, [evalAt(2), evalAt(1)]);
  expect((await heard("created", "created"))[0]).toMatchObject({
    ref: "refs/heads/main",
    commit_oid: await tipOf(world, widgets),
    sender: { login: "ada" },
  });
  expect(await send(`PATCH ${api}/alerts/1`, dismissal, "bo")).toMatchObject({
    ...dismissal,
    dismissed_by: { login: "bo" },
  });
  await heard("closed_by_user");

  // Another call takes the first line, and must not inherit the dismissal.
  await write("eval(c)\r\n\r\n  eval(b)\r\n");
  await scan(world, [evalAt(1), evalAt(3)]);
  await heard("created", "fixed");
  expect(await states(world)).toEqual(["1 fixed 1", "2 open 3", "3 open 1"]);

  await write("eval(c)\neval(b)\n\n\neval(a)\n");
  await scan(world, [evalAt(1), evalAt(2), evalAt(5)]);
  await heard("reopened");
  expect(await states(world, "state=closed")).toEqual(["1 dismissed 5"]);
  expect(await send(`PATCH ${api}/alerts/1`, { state: "open" })).toMatchObject({ state: "open", dismissed_by: null });
  await heard("reopened_by_user");

  // It is fixed on a ref only once every category lacks it, and each ref has its own state.
  await scan(world, [evalAt(2)], { category: "strict/js" });
  await scan(world, []);
  await heard("fixed", "fixed");
  await send(`POST ${widgets}/git/refs`, { ref: "refs/heads/next", sha: await tipOf(world, widgets) });
  await scan(world, [evalAt(1)], { branch: "next" });
  await hear("create", "push", "code_scanning_alert.appeared_in_branch");
  expect(await states(world, "state=open")).toEqual(["2 open 2"]);
  expect(await states(world, "ref=next")).toEqual(["3 open 1"]);
  expect(await send(`GET ${api}/alerts/3`)).toMatchObject({ state: "fixed", fixed_at: world.now });
  expect(await send(`GET ${api}/alerts/2/instances`)).toMatchObject([
    { category: "", state: "fixed" },
    { category: "strict/js", state: "open" },
  ]);
  // What a deleted branch has left does not pass to one that takes its name.
  await send(`DELETE ${widgets}/git/refs/heads/next`);
  await send(`POST ${widgets}/branches/main/rename`, { new_name: "next" });
  expect(await states(world, "state=open")).toEqual(["2 open 2"]);
});

test("files as scanners write them, and what is wrong with others", async () => {
  const world = await startWorld();
  const commit_sha = await tipOf(world, widgets);
  const post = (more) =>
    world.request(`POST ${api}/sarifs`, {
      token: "bo",
      body: { commit_sha, ref: "refs/heads/main", sarif: packSarif("{}"), ...more },
    });
  async function processed(file, more = {}) {
    const { url } = (await post({ sarif: packSarif(file), ...more })).body;
    expect((await world.must(`GET ${url}`)).processing_status).toBe("pending");
    await world.runJobs();
    return world.must(`GET ${url}`);
  }
  const at = (artifactLocation) => [{ physicalLocation: { artifactLocation } }];
  const rule = {
    id: "js/xss",
    shortDescription: { text: "Script injection" },
    messageStrings: { flow: { text: "{0} reaches {{html}}\0" } },
    defaultConfiguration: { level: "error" },
    properties: { "security-severity": "9.1", tags: ["security"] },
  };
  const deep = {
    tool: {
      driver: { name: "Deep", semanticVersion: "2.0.0", guid: "AB-12" },
      extensions: [{ name: "pack", rules: [rule] }],
    },
    originalUriBaseIds: { ROOT: { uri: "file:///C:/My%20work/" }, SRC: { uri: "src/", uriBaseId: "ROOT" } },
    artifacts: [{ location: { uri: "spin.ts", uriBaseId: "SRC" } }],
    results: [
      {
        rule: { index: 0, toolComponent: { index: 0 } },
        message: { id: "flow", arguments: ["turns"] },
        locations: at({ index: 0 }),
        partialFingerprints: { primaryLocationLineHash: "ab:1" },
      },
    ],
  };
  const results = [
    sarifResult("a", "c:\\My work\\docs\\gone.md", 0),
    sarifResult("b", "file:///home/ci/widgets/README.md", 1, { level: "note", ruleIndex: 0 }),
    sarifResult("c", "./LICENSE", 1, { suppressions: [{ kind: "inSource" }] }),
    sarifResult("d", "./LICENSE", 1, { suppressions: [{ kind: "external", status: "rejected" }] }),
    sarifResult("e", "LICENSE", 1, { kind: "pass" }),
  ];
  const tool = { driver: { name: "Spinlint", rules: [{ id: "a" }] } };
  const log = sarifLog(
    deep,
    { tool, results },
    { results: [{ ruleId: "f", message: { text: "Nowhere" } }] },
    { results: null },
  );
  const file = Buffer.from(`\ufeff${JSON.stringify(log)}`, "utf16le");
  const { analyses_url } = await processed(file, { checkout_uri: "file:///c%3A/My%20work" });
  const analyses = await world.must(`GET ${analyses_url}`);
  expect(analyses).toMatchObject([
    { results_count: 4 },
    { results_count: 1, rules_count: 1, tool: { version: "2.0.0" } },
  ]);
  const alerts = await world.must(`GET ${api}/alerts?direction=asc`);
  expect(
    alerts.map(({ rule, most_recent_instance: { location } }) => `${rule.id} ${rule.severity} ${location.path}`),
  ).toEqual([
    "js/xss error src/spin.ts",
    "a warning docs/gone.md",
    "b note README.md",
    "d warning LICENSE",
    "f warning ",
  ]);
  expect(alerts[0].most_recent_instance.message.text).toBe("turns reaches {html}");
  for (const query of ["severity=critical", "tool_name=deep", "tool_guid=AB-12"])
    expect(await states(world, query)).toEqual(["1 open 1"]);

  const back = await world.request(`GET ${analyses[1].url}`, {
    token: "bo",
    headers: { Accept: "application/sarif+json" },
  });
  expect(back.headers.get("content-type")).toBe("application/sarif+json");
  expect(back.body.runs[0].results).toMatchObject([{ ruleId: "js/xss", properties: { "github/alertNumber": 1 } }]);

  // The tool's fingerprint outweighs the line.
  const printed = (line, primaryLocationLineHash) =>
    sarifResult("js/xss", "src/spin.ts", line, { partialFingerprints: { primaryLocationLineHash } });
  await processed(`\ufeff${JSON.stringify(sarifLog({ ...deep, results: [printed(1, "cd:1"), printed(9, "ab:1")] }))}`);
  const before = await states(world);
  expect([before[0], before.at(-1)]).toEqual(["1 open 9", "6 open 1"]);

  for (const [bad, reason] of [
    ["{", "is not JSON"],
    [{ version: "2.0.0", runs: [] }, "version is not valid SARIF"],
    [sarifLog({}, { results: [evalAt(1, { level: "fatal" })] }), "runs[1].results[0].level is not valid SARIF"],
    [sarifLog({ invocations: [{ executionSuccessful: false }] }), "the tool failed"],
    [sarifLog(...Array(21).fill({})), "may have at most 20"],
  ]) {
    const status = await processed(typeof bad === "string" ? bad : JSON.stringify(bad));
    expect(status).toEqual({
      processing_status: "failed",
      analyses_url: null,
      errors: [expect.stringContaining(reason)],
    });
  }
  expect(await states(world)).toEqual(before);
  const bomb = Buffer.concat(Array(65).fill(Buffer.from(packSarif(Buffer.alloc(2 ** 20)), "base64"))).toString(
    "base64",
  );
  const refused = [
    { sarif: btoa("{}") },
    { sarif: bomb },
    { ref: "refs/heads/none" },
    { ref: "refs/pull/9/head" },
    { commit_sha: "1".repeat(40) },
    { ref: "main" },
  ];
  const statuses = [];
  for (const more of refused) statuses.push((await post(more)).status);
  expect(statuses).toEqual([400, 413, 404, 404, 404, 422]);
});

test("deleting analyses from the latest back undoes each", async () => {
  const world = await startWorld();
  const [a, b, c] = ["a", "b", "c"].map((rule) => sarifResult(rule, "README.md", 1));
  const times = [];
  for (const results of [[a, b], [b], [a, c]]) {
    world.advance(60);
    times.push(world.now);
    await scan(world, results);
  }
  const [third, second] = await world.must(`GET ${api}/analyses`);
  expect([third.deletable, second.deletable]).toEqual([true, false]);
  const refusal = async (url) => (await world.request(`DELETE ${url}`, { token: "ada" })).body.message;
  expect(await refusal(second.url)).toBe("Analysis specified is not deletable.");
  const { next_analysis_url } = await world.must(`DELETE ${third.url}`);
  expect(await world.must(`GET ${api}/alerts`)).toMatchObject([
    { number: 2, state: "open" },
    { number: 1, state: "fixed", fixed_at: times[1] },
  ]);
  const last = await world.must(`DELETE ${next_analysis_url}`);
  expect([last.next_analysis_url, await states(world)]).toEqual([null, ["1 open 1", "2 open 1"]]);
  const [url] = last.confirm_delete_url.split("?");
  expect(await refusal(url)).toContain("confirm_delete");
  expect(await world.must(`DELETE ${url}?confirm_delete`)).toEqual({
    next_analysis_url: null,
    confirm_delete_url: null,
  });
  await scan(world, [a]);
  expect(await states(world)).toEqual(["4 open 1"]);
});

test("an archive carries analyses, alerts and dismissals, and later scans go on from them", async () => {
  const origin = await startWorld();
  const [a, b, c, d] = ["a", "b", "c", "d"].map((rule) => sarifResult(rule, "README.md", 1));
  for (const results of [[a, b], [b], [a, c]]) {
    origin.advance(60);
    await scan(origin, results);
  }
  await scan(origin, [c], { category: "strict" });
  await origin.must(`PATCH ${api}/alerts/1`, { token: "bo", body: dismissal });
  const archive = await downloadArchive(origin, await exported(origin, { repositories: ["widgets"] }));
  const world = await startWorld({ seed: { users: [{ login: "ada" }] } });
  await importArchive(world.forgeline.services.store, Readable.from([archive]));
  await world.issue({ kind: "classic", user: "ada", token: "ada", scopes: ["repo"] });
  async function read(each) {
    const answers = [];
    for (const list of ["alerts", "alerts/3/instances", "analyses"])
      answers.push(await each.must(`GET ${api}/${list}`));
    return JSON.stringify(answers, (_, value) => value?.login ?? value);
  }
  expect(await read(world)).toBe(await read(origin));
  for (const each of [origin, world]) await each.must(`DELETE ${api}/analyses/3`);
  expect(await read(world)).toBe(await read(origin));
  await scan(world, [a, d]);
  expect(await states(world)).toEqual(["1 dismissed 1", "2 fixed 1", "3 open 1", "4 open 1"]);
});

test("a job that is stopped between slices goes on, and makes no alert twice", async () => {
  const world = await startWorld();
  const results = Array.from({ length: 150 }, (_, line) => evalAt(line + 1));
  await world.must(`POST ${api}/sarifs`, { body: sarifUpload(await tipOf(world, widgets), { results }) });
  const [{ services }, closing] = [world.forgeline, new AbortController()];
  let writes = 0;
  const write = (...args) => services.write(...args).finally(() => ++writes === 2 && closing.abort());
  await expect(runSarifProcessing({ uploadId: 1 }, { ...services, write }, closing.signal)).rejects.toThrow();
  expect(await world.must(`GET ${api}/analyses`)).toEqual([]);
  await world.runJobs();
  await scan(world, results.slice(0, 20));
  expect(await states(world, "per_page=1&page=150")).toEqual(["150 fixed 150"]);
  expect(await states(world, "per_page=1&page=151")).toEqual([]);
  expect(await states(world, "state=open")).toHaveLength(20);
});

test("who sees and dismisses alerts, and what a configuration decides", async () => {
  const world = await startWorld();
  const vault = "/repos/acme/vault";
  const status = async (line, token, body) => (await world.request(line, { token, body })).status;
  const body = sarifUpload(await tipOf(world, vault), {});
  expect(await status(`POST ${vault}/code-scanning/sarifs`, "ada", body)).toBe(403);
  const settings = { name: "Strict", code_security: "enabled", code_scanning_delegated_alert_dismissal: "enabled" };
  const configuration = `/orgs/acme/code-security/configurations/${(await world.must("POST /orgs/acme/code-security/configurations", { body: settings })).id}`;
  await world.must(`POST ${configuration}/attach`, { body: { scope: "private_or_internal" } });
  for (const repo of [widgets, vault]) await scan(world, [evalAt(1)], { repo });
  const across = async (token) =>
    (await world.must("GET /orgs/acme/code-scanning/alerts", { token })).map(({ repository }) => repository.name);
  const narrow = (scope) => world.issue({ kind: "classic", user: "bo", scopes: [scope] });
  expect(await across(await narrow("security_events"))).toEqual(["vault", "widgets"]);
  expect(await across(await narrow("public_repo"))).toEqual(["widgets"]);
  expect([await across("dee"), await status(`GET ${api}/alerts`, "dee"), await status(`GET ${api}/alerts`)]).toEqual([
    [],
    403,
    401,
  ]);

  const patch = `PATCH ${vault}/code-scanning/alerts/1`;
  expect([await status(patch, "bo", dismissal), await status(patch, "ada", { state: "dismissed" })]).toEqual([
    403, 422,
  ]);
  await world.must("PUT /orgs/acme/security-managers/teams/docs");
  expect([await across("dee"), await status(patch, "dee", dismissal)]).toEqual([["vault", "widgets"], 200]);
  await world.must(`PATCH ${configuration}`, { body: { code_security: "disabled" } });
  expect([await across("ada"), await status(`GET ${vault}/code-scanning/alerts`, "ada")]).toEqual([["widgets"], 403]);

  const [bo, page] = [await signIn(world, "bo"), "/acme/widgets/security/code-scanning"];
  expect((await bo.get(page)).links).toContain(`${page}/1`);
  await bo.post(`${page}/1`, { reason: "used in tests", comment: "A fixture" });
  expect((await bo.get(`${page}/1`)).text).toContain("A fixture");
  expect(await states(world)).toEqual(["1 dismissed 1"]);
});

test("a seed's scans", async () => {
  const seedWith = (sarif) => ({
    users: [{ login: "ada" }],
    tokens: [{ token: "ada", user: "ada", scopes: ["repo"] }],
    repositories: [{ full_name: "ada/tool", private: true, files: { "a.js": "eval(a)" }, code_scanning: [{ sarif }] }],
  });
  const world = await startWorld({ seed: seedWith(sarifLog({ results: [evalAt(1)] })) });
  expect(await world.must("GET /repos/ada/tool/code-scanning/alerts")).toMatchObject([{ rule: { id: "no-eval" } }]);
  await expect(startWorld({ seed: seedWith({ runs: [] }) })).rejects.toThrow("version is not valid SARIF");
});
