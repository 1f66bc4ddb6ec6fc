import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { expect, test, vi } from "vitest";
import { cli } from "./environment.ts";
import { driverFor } from "./gh/driver.ts";
import { toolPath } from "./programs.ts";
import { recipe } from "./recipe.ts";
import { startServer } from "./server.ts";

const repo = "/repos/acme/vault";
const warningLevel = 40;

/** An npm registry with two packages. It is also Renovate's proxy, to refuse and record requests for any other host. */
async function startRegistry(onTestFinished) {
  const strays = [];
  const registry = createServer(({ url }, response) => {
    const name = /^\/(cog|spring)$/.exec(url)?.[1];
    if (!name) strays.push(url);
    const versions = Object.fromEntries(["1.0.0", "1.1.0"].map((version) => [version, { name, version }]));
    response.writeHead(name ? 200 : 404, { "Content-Type": "application/json" });
    response.end(JSON.stringify({ name, versions, "dist-tags": { latest: "1.1.0" } }));
  });
  registry.on("connect", ({ url }, socket) => {
    strays.push(url);
    socket.destroy();
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void registry.close());
  return { url: `http://127.0.0.1:${registry.address().port}`, strays };
}

/** cog 1.0.0 gets an alert, from an advisory that is imported after the snapshot. */
async function raiseAlert(server, must) {
  const ranges = [{ type: "SEMVER", events: [{ introduced: "0" }, { fixed: "1.1.0" }] }];
  const affected = [{ package: { ecosystem: "npm", name: "cog" }, ranges }];
  const advisory = { id: "GHSA-2c3f-4g5h-6j7m", modified: "2025-11-10T09:00:00Z", summary: "Cogs slip", affected };
  const file = `${server.home}/advisory.json`;
  await writeFile(file, JSON.stringify(advisory));
  await must(`PUT ${repo}/vulnerability-alerts`);
  await must(`POST ${repo}/dependency-graph/snapshots`, {
    version: 0,
    job: { id: "1", correlator: "build" },
    sha: (await must(`GET ${repo}/commits/main`)).sha,
    ref: "refs/heads/main",
    detector: { name: "lock-reader", version: "1.0.0", url: "https://ci.example/" },
    scanned: "2026-01-01T12:00:00Z",
    manifests: { npm: { name: "package.json", resolved: { cog: { package_url: "pkg:npm/cog@1.0.0" } } } },
  });
  await server.run("node", [cli, "import", "advisories", file, "--data", server.data]);
  await vi.waitUntil(async () => (await must(`GET ${repo}/dependabot/alerts`)).length > 0, { timeout: 30_000 });
}

async function start(onTestFinished) {
  const [server, registry] = await Promise.all([startServer(), startRegistry(onTestFinished)]);
  const { must } = driverFor(server);
  const manifest = JSON.stringify({ dependencies: { cog: "1.0.0", spring: "1.0.0" } }, null, 2);
  await must(`PUT ${repo}/contents/package.json`, { message: "Add dependencies", content: btoa(manifest) });
  const env = {
    PATH: toolPath("renovate", server.env.PATH),
    REGISTRY_URL: registry.url,
    HTTP_PROXY: registry.url,
    HTTPS_PROXY: registry.url,
    NO_PROXY: `127.0.0.1,${new URL(server.url).hostname}`,
    LOG_FORMAT: "json",
    LOG_LEVEL: "debug",
    NODE_COMPILE_CACHE: `${server.home}/compiled`,
    RENOVATE_BASE_DIR: `${server.home}/renovate`,
    // Its native module is not built, as the tools are installed without their scripts.
    RENOVATE_X_IGNORE_RE2: "true",
    RENOVATE_LABELS: "dependencies",
    RENOVATE_ASSIGNEES: "bo",
    RENOVATE_REVIEWERS: "bo",
  };

  async function renovate() {
    const script = recipe("renovate.md", "As a user");
    const { code, stdout, stderr } = await server.run("sh", ["-ec", script], { env, mayFail: true });
    const lines = stdout.split("\n").filter((line) => line.startsWith("{"));
    const log = lines.map((line) => JSON.parse(line));
    expect(log.filter(({ level }) => level >= warningLevel)).toEqual([]);
    expect(code, stderr).toBe(0);
    expect(registry.strays).toEqual([]);
    expect(log.map(({ msg }) => msg)).toContain("Detected GitHub Enterprise Server, version: 3.19.0");
  }

  const dashboards = async () => (await must(`GET ${repo}/issues?state=all`)).filter((one) => !one.pull_request);
  return {
    server,
    must,
    env,
    renovate,
    async onboard(login) {
      await renovate();
      expect(await must(`GET ${repo}/pulls`)).toMatchObject([
        { number: 1, title: "Configure Renovate", user: { login } },
      ]);
      await must(`PUT ${repo}/pulls/1/merge`);
    },
    async openUpdates(login) {
      await raiseAlert(server, must);
      await renovate();
      const pulls = await must(`GET ${repo}/pulls?direction=asc`);
      expect(pulls).toMatchObject(
        ["cog to v1.1.0 [SECURITY]", "spring to v1.1.0"].map((update) => ({
          title: `Update dependency ${update}`,
          user: { login },
          labels: [{ name: "dependencies" }],
        })),
      );
      expect(pulls[0].body).toContain("Cogs slip");
      expect(await dashboards()).toMatchObject([
        {
          title: "Dependency Dashboard",
          user: { login },
          body: expect.stringMatching(/cog-vulnerability.*spring-1\.x/s),
        },
      ]);
      return pulls;
    },
    /** spring's check has passed, and cog's has not. */
    async expectOnlySpringMerged(login) {
      expect(await must(`GET ${repo}/pulls/3`)).toMatchObject({ merged: true, merged_by: { login } });
      expect(await must(`GET ${repo}/pulls/2`)).toMatchObject({ state: "open" });
      const { content } = await must(`GET ${repo}/contents/package.json`);
      expect(JSON.parse(atob(content)).dependencies).toEqual({ cog: "1.0.0", spring: "1.1.0" });
      expect(await must(`GET ${repo}/branches`)).toMatchObject([
        { name: "main" },
        { name: "renovate/npm-cog-vulnerability" },
      ]);
      const issues = await dashboards();
      expect(issues).toMatchObject([{ number: 4, state: "open", body: expect.stringContaining("cog-vulnerability") }]);
      expect(issues[0].body).not.toContain("spring-1.x");
    },
  };
}

test.concurrent("as a user, Renovate onboards, opens an update and a security update, and merges the one that passes", async (context) => {
  const { must, renovate, onboard, openUpdates, expectOnlySpringMerged } = await start(context.onTestFinished);
  await onboard("ada");
  const [cog, spring] = await openUpdates("ada");
  // Renovate goes by name, so it comes to the failure first.
  await must(`POST ${repo}/statuses/${cog.head.sha}`, { context: "ci", state: "failure" });
  await must(`POST ${repo}/statuses/${spring.head.sha}`, { context: "ci", state: "success" });
  await renovate();

  await expectOnlySpringMerged("ada");
  // It calls for people only when it cannot merge by itself.
  expect(await must(`GET ${repo}/pulls/${cog.number}`)).toMatchObject({
    assignees: [{ login: "bo" }],
    requested_reviewers: [{ login: "bo" }],
  });
});

test.concurrent("as an app, Renovate makes signed commits, and auto-merge waits for the required check", async (context) => {
  const { server, must, env, renovate, onboard, openUpdates, expectOnlySpringMerged } = await start(
    context.onTestFinished,
  );
  const bot = "renovate[bot]";
  const script = `forgeline() { node "${cli}" "$@" --data "${server.data}"; }
    ${recipe("renovate.md", "As an app")} echo "$RENOVATE_TOKEN"`;
  env.RENOVATE_TOKEN = (await server.run("sh", ["-ec", script])).stdout.trim().split("\n").at(-1);
  await onboard(bot);
  await must(`PATCH ${repo}`, { allow_auto_merge: true });
  await must(`PUT ${repo}/branches/main/protection`, {
    required_status_checks: { strict: true, contexts: ["ci"] },
    enforce_admins: true,
    required_pull_request_reviews: null,
    restrictions: null,
  });
  await must(`POST ${repo}/branches/main/protection/required_signatures`);
  const [cog, spring] = await openUpdates(bot);
  for (const pull of [cog, spring]) expect(pull.auto_merge).toMatchObject({ enabled_by: { login: bot } });

  const check = { name: "ci", head_sha: spring.head.sha, conclusion: "success" };
  expect((await server.api(`POST ${repo}/check-runs`, check, env.RENOVATE_TOKEN)).status).toBe(201);
  await vi.waitUntil(async () => (await must(`GET ${repo}/pulls/${spring.number}`)).merged, { timeout: 30_000 });
  await renovate();

  await expectOnlySpringMerged(bot);
  // The branch must be up to date, so the other update was made again on top of the merge.
  const { head, auto_merge } = await must(`GET ${repo}/pulls/${cog.number}`);
  expect(auto_merge).not.toBeNull();
  expect(await must(`GET ${repo}/commits/${head.sha}`)).toMatchObject({
    author: { login: bot },
    commit: { verification: { verified: true } },
    parents: [{ sha: (await must(`GET ${repo}/commits/main`)).sha }],
  });
});
