import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../../commands/archive.ts";
import { objectDocument } from "../../../platform/input/input-document.ts";
import { addAdvisories, osvPackage, widgetScripting } from "../../../test-support/advisories.ts";
import { download, exported } from "../../../test-support/archives.ts";
import { configure } from "../../../test-support/code-security.ts";
import { raiseDependencyAlert, submitPurls } from "../../../test-support/dependencies.ts";
import { graphql } from "../../../test-support/graphql.ts";
import { listening } from "../../../test-support/listening.ts";
import { signIn } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const alerts = `${widgets}/dependency-bot/alerts`;
const at = (...versions) => ({ "package-lock.json": versions.map((version) => `pkg:npm/%40acme/widgets@${version}`) });
const dismissal = { state: "dismissed", dismissed_reason: "not_used", dismissed_comment: "No labels here." };
const advisory = (id, affected, more = {}) => ({ id, modified: "2025-12-01T09:00:00Z", affected, ...more });
const numbersIn = async (world, path) => (await world.must(`GET ${path}`)).map(({ number }) => number);

async function start() {
  const world = await startWorld();
  await addAdvisories(world, [widgetScripting]);
  await world.must(`PUT ${widgets}/vulnerability-alerts`);
  return world;
}

test("an alert opens, is dismissed, reopened, fixed and reintroduced, and hooks hear of each", async () => {
  const { world, hear, send } = await listening(widgets);
  const alert = `${widgets}/dependabot/alerts/1`;
  const statusOf = async (body) => (await world.request(`PATCH ${alert}`, { token: "bo", body })).status;
  await addAdvisories(world, [widgetScripting]);
  await send(`PUT ${widgets}/vulnerability-alerts`);

  await submitPurls(world, "acme/widgets", at("0.9.0", "1.2.0", "1.3.0", "1.4.2"));
  const [created] = await hear("dependabot_alert.created");
  expect(created.alert).toEqual(await send(`GET ${alert}`));
  expect(created.alert).toMatchObject({
    state: "open",
    dependency: { package: { ecosystem: "npm", name: "@acme/widgets" }, manifest_path: "package-lock.json" },
    security_advisory: { ghsa_id: widgetScripting.id, severity: "medium", epss: { percentage: 0.00045 } },
    security_vulnerability: {
      vulnerable_version_range: ">= 1.0.0, < 1.4.2",
      first_patched_version: { identifier: "1.4.2" },
    },
  });

  expect(await statusOf({ state: "dismissed" })).toBe(422);
  for (const _ of [1, 2]) await send(`PATCH ${alert}`, dismissal, "bo");
  await submitPurls(world, "acme/widgets", at("1.3.0"));
  expect(await hear("dependabot_alert.dismissed")).toMatchObject([{ sender: { login: "bo" } }]);
  expect(await send(`GET ${alert}`)).toMatchObject({ ...dismissal, dismissed_by: { login: "bo" } });
  expect(await send(`PATCH ${alert}`, { state: "open" })).toMatchObject({ dismissed_by: null, dismissed_reason: null });
  await hear("dependabot_alert.reopened");

  await submitPurls(world, "acme/widgets", at("1.4.2"));
  expect(await hear("dependabot_alert.fixed")).toMatchObject([{ alert: { state: "fixed", fixed_at: world.now } }]);
  expect(await statusOf({ state: "open" })).toBe(409);
  await submitPurls(world, "acme/widgets", at("1.0.0"));
  expect(await hear("dependabot_alert.reintroduced")).toMatchObject([{ alert: { number: 1, fixed_at: null } }]);

  const withdrawn = "2025-12-01T09:00:00Z";
  await addAdvisories(world, [{ ...widgetScripting, modified: withdrawn, withdrawn, affected: [] }]);
  await hear("dependabot_alert.auto_dismissed");
  expect(await statusOf(dismissal)).toBe(409);
  await addAdvisories(world, [{ ...widgetScripting, modified: "2025-12-02T09:00:00Z" }]);
  await hear("dependabot_alert.auto_reopened");
});

test("an advisory that comes or changes later is matched by each ecosystem's names and versions", async () => {
  const world = await start();
  const cases = [
    ["PyPI", "Acme_Widgets", "2.0", "pkg:pypi/acme.widgets@2.0rc1", "pkg:pypi/acme-widgets@2.0.post1"],
    ["Maven", "com.acme:core", "1.10", "pkg:maven/com.acme/core@1.9?type=jar", "pkg:maven/org.acme/core@1.9"],
    [
      "Go",
      "example.com/acme/spin",
      "0.3.0",
      "pkg:golang/example.com/acme/spin@v0.2.1",
      "pkg:golang/example.com/acme/spin",
    ],
    ["crates.io", "spin", "1.0.0", "pkg:cargo/spin@1.0.0-beta.1", "pkg:npm/spin@0.1.0"],
    ["GitHub Actions", "acme/setup", "2", "pkg:githubactions/acme/setup@v1", `pkg:github/acme/setup@${"a".repeat(40)}`],
  ];
  const fixedIn = (version) =>
    cases.map(([system, name, fixed]) => osvPackage(system, name, { introduced: "0" }, { fixed: version ?? fixed }));
  await submitPurls(world, "acme/widgets", { old: cases.map((each) => each[3]), safe: cases.map((each) => each[4]) });
  const open = async () =>
    (await world.must(`GET ${alerts}?state=open`)).map(
      ({ dependency }) => `${dependency.manifest_path} ${dependency.package.name}`,
    );
  expect(await open()).toEqual([]);

  await addAdvisories(world, [advisory("OSV-1", fixedIn())]);
  await world.runJobs();
  expect((await open()).sort()).toEqual(cases.map(([, name]) => `old ${name}`).sort());

  await addAdvisories(world, [advisory("OSV-1", fixedIn("1.11").slice(1, 2), { modified: world.now })]);
  await world.runJobs();
  expect(await world.must(`GET ${alerts}?state=open`)).toMatchObject([
    { security_vulnerability: { package: { name: "com.acme:core" }, first_patched_version: { identifier: "1.11" } } },
  ]);
  expect(await numbersIn(world, `${alerts}?state=fixed`)).toHaveLength(4);
});

test("alerts are hidden and stand still while they are off, and catch up however they are turned on", async () => {
  const world = await start();
  const body = { security_and_analysis: { dependency_bot_alerts: { status: "enabled" } } };
  const ways = [
    () => world.must(`PUT ${widgets}/vulnerability-alerts`),
    () => world.must(`PATCH ${widgets}`, { body }),
    () => configure(world, { dependency_bot_alerts: "enabled" }, { scope: "all" }),
  ];
  for (const [index, turnOn] of ways.entries()) {
    await world.must(`DELETE ${widgets}/vulnerability-alerts`);
    await submitPurls(world, "acme/widgets", { [`lock-${index}`]: ["pkg:npm/%40acme/widgets@1.2.0"] });
    for (const path of [alerts, `${alerts}/1`])
      expect((await world.request(`GET ${path}`, { token: "ada" })).status).toBe(403);
    expect(await numbersIn(world, "/orgs/acme/dependency-bot/alerts")).toEqual([]);
    await turnOn();
    await world.runJobs();
    expect(await numbersIn(world, `${alerts}?state=open`)).toEqual([index + 1]);
  }

  await world.must(`PATCH ${widgets}`, { body: { archived: true } });
  await addAdvisories(world, [{ ...widgetScripting, id: "OSV-2" }]);
  await world.runJobs();
  expect(await numbersIn(world, `${alerts}?state=open`)).toEqual([3]);
  await world.must(`PATCH ${widgets}`, { body: { archived: false } });
  await world.runJobs();
  expect(await numbersIn(world, `${alerts}?state=open`)).toEqual([4, 3]);
});

test("lists filter, sort and page, and show each caller only what they may see", async () => {
  const world = await start();
  await world.must("PUT /repos/acme/vault/vulnerability-alerts");
  await addAdvisories(world, [advisory("MAL-1", [osvPackage("PyPI", "Acme_Spin", { introduced: "0" })])]);
  const spin = { package_url: "pkg:pypi/acme-spin@1", scope: "development", relationship: "indirect" };
  await submitPurls(world, "acme/widgets", { ...at("1.2.0"), "poetry.lock": [spin] });
  await submitPurls(world, "acme/vault", at("1.2.0"));
  world.advance(60);
  await world.must(`PATCH ${alerts}/1`, { body: dismissal });

  for (const [query, numbers] of Object.entries({
    "": [2, 1],
    "direction=asc": [1, 2],
    "sort=updated": [1, 2],
    "sort=epss_percentage": [1, 2],
    "state=fixed,dismissed": [1],
    "severity=critical,low": [2],
    "ecosystem=npm,go": [1],
    "package=ACME.spin": [2],
    "manifest=poetry.lock": [2],
    "scope=development": [2],
    "has=patch": [1],
    "epss_percentage=<0.5": [1],
  }))
    expect(await numbersIn(world, `${alerts}?${query}`), query).toEqual(numbers);
  for (const query of ["state=closed", "epss_percentage=2", "after=nonsense"])
    expect((await world.request(`GET ${alerts}?${query}`, { token: "ada" })).status, query).toBe(422);
  const first = await world.request(`GET ${alerts}?per_page=1&sort=epss_percentage`, { token: "ada" });
  expect(await numbersIn(world, /<([^>]+)>; rel="next"/.exec(first.headers.get("link"))[1])).toEqual([2]);

  const reposIn = async (holder, token, query = "") =>
    (await world.must(`GET ${holder}/dependency-bot/alerts${query}`, { token })).map(
      ({ repository }) => repository.name,
    );
  const publicOnly = await world.issue({ kind: "classic", user: "ada", scopes: ["public_repo"] });
  const narrow = await world.issue({ kind: "classic", user: "ada", scopes: ["security_events"] });
  expect(await reposIn("/orgs/acme", narrow)).toEqual(["vault", "widgets", "widgets"]);
  expect(await reposIn("/orgs/acme", publicOnly)).toEqual(["widgets", "widgets"]);
  expect(await reposIn("/orgs/acme", "ada", "?runtime_risk=internet-exposed")).toEqual([]);
  expect(await reposIn("/enterprises/acme-corp", "bo", "?ecosystem=npm")).toEqual(["vault", "widgets"]);
  expect(await reposIn("/enterprises/acme-corp", "dee")).toEqual([]);
  expect((await world.request(`GET ${alerts}`, { token: "dee" })).status).toBe(403);
  await world.must("PUT /orgs/acme/security-managers/teams/docs");
  expect(await reposIn("/orgs/acme", "dee")).toHaveLength(3);
  await world.must("DELETE /repos/acme/vault");
  expect(await reposIn("/orgs/acme", "ada")).toEqual(["widgets", "widgets"]);
});

test("GraphQL and the pages show and dismiss the same alerts", async () => {
  const world = await startWorld();
  await raiseDependencyAlert(world);
  const ask = async (fields, token = "bo") =>
    (await graphql(world, `{ repository(owner: "acme", name: "widgets") { ${fields} } }`, { token })).data.repository;
  const open = `hasVulnerabilityAlertsEnabled vulnerabilityAlerts(first: 5, states: [OPEN]) { nodes {
    id vulnerableManifestFilename vulnerableRequirements securityAdvisory { ghsaId }
    securityVulnerability { severity package { ecosystem } firstPatchedVersion { identifier } } } }`;
  const { hasVulnerabilityAlertsEnabled, vulnerabilityAlerts } = await ask(open);
  expect(hasVulnerabilityAlertsEnabled).toBe(true);
  expect(vulnerabilityAlerts.nodes).toMatchObject([
    {
      vulnerableManifestFilename: "yarn.lock",
      vulnerableRequirements: "= 1.2.0",
      securityAdvisory: { ghsaId: widgetScripting.id },
      securityVulnerability: { severity: "MODERATE", package: { ecosystem: "NPM" } },
    },
  ]);
  expect(await ask(open, "cy")).toEqual({ hasVulnerabilityAlertsEnabled: false, vulnerabilityAlerts: null });

  const input = `repositoryVulnerabilityAlertId: "${vulnerabilityAlerts.nodes[0].id}", dismissReason: NO_BANDWIDTH`;
  await graphql(world, `mutation { dismissRepositoryVulnerabilityAlert(input: { ${input} }) { clientMutationId } }`);
  expect(await world.must(`GET ${alerts}/1`)).toMatchObject({ state: "dismissed", dismissed_reason: "no_bandwidth" });
  expect((await ask(open)).vulnerabilityAlerts.nodes).toEqual([]);

  const bo = await signIn(world, "bo");
  const page = "/acme/widgets/security/dependencies";
  expect((await bo.get(`${page}?state=closed`)).links).toContain(`${page}/1`);
  await bo.post(`${page}/1`, {});
  expect((await bo.get(page)).links).toContain(`${page}/1`);
  await bo.post(`${page}/1`, { reason: "inaccurate", comment: "Not our widgets." });
  expect(await ask("vulnerabilityAlert(number: 1) { state dismissComment dismisser { login } }")).toEqual({
    vulnerabilityAlert: { state: "DISMISSED", dismissComment: "Not our widgets.", dismisser: { login: "bo" } },
  });
});

test("security updates are a feature that needs the alerts", async () => {
  const world = await start();
  const fixes = `${widgets}/automated-security-fixes`;
  expect(await world.must(`GET ${fixes}`)).toEqual({ enabled: false, paused: false });
  await world.must(`PUT ${fixes}`);
  expect(await world.must(`GET ${fixes}`)).toEqual({ enabled: true, paused: true });
  expect((await world.must(`GET ${widgets}`)).security_and_analysis.dependency_bot_security_updates.status).toBe(
    "enabled",
  );

  await world.must(`DELETE ${widgets}/vulnerability-alerts`);
  await world.must(`DELETE ${fixes}`);
  expect((await world.request(`PUT ${fixes}`, { token: "ada" })).status).toBe(422);
  expect(await world.must(`GET ${fixes}`)).toEqual({ enabled: false, paused: false });
});

test("an archive carries snapshots, and the alerts whose advisories the other server has", async () => {
  const origin = await start();
  const other = advisory("OTHER-1", [osvPackage("npm", "zip", { introduced: "0" })]);
  await addAdvisories(origin, [other]);
  await submitPurls(origin, "acme/widgets", { ...at("1.2.0"), tools: ["pkg:npm/zip@1.0.0", "pkg:deb/debian/git@2"] });
  const dismissed = await origin.must(`PATCH ${alerts}/1`, { token: "bo", body: dismissal });
  const archive = await download(origin, await exported(origin, { repositories: ["widgets"] }));

  const world = await startWorld({ seed: { users: [{ login: "ada" }] } });
  await addAdvisories(world, [widgetScripting]);
  const { leftOut } = await importArchive(world.forgeline.services.store, Readable.from([archive]));
  await world.issue({ kind: "classic", user: "ada", token: "ada", scopes: ["repo"] });
  // An import queues its jobs by the real clock.
  world.advance(Math.ceil(Math.max(0, Date.now() - Date.parse(world.now)) / 1000));
  await world.runJobs();

  expect(leftOut["acme/widgets"]).toContainEqual(expect.objectContaining({ names: ["other-1"] }));
  expect(await world.must(`GET ${alerts}`)).toMatchObject([{ ...dismissed, dismissed_by: { login: "bo" } }]);
  const packagesIn = async (one) => (await one.must(`GET ${widgets}/dependency-graph/sbom`)).sbom.packages;
  expect(await packagesIn(world)).toEqual(await packagesIn(origin));
  await addAdvisories(world, [other]);
  await world.runJobs();
  expect(await numbersIn(world, `${alerts}?state=open`)).toEqual([3]);
});

test("a seed's dependencies have their alerts at once", async () => {
  const world = await startWorld();
  const repositories = [{ full_name: "ada/shop", private: true, archived: true, dependencies: at("1.2.0") }];
  await world.seed(objectDocument("seed", { repositories, advisories: [widgetScripting] }));
  expect(await numbersIn(world, "/repos/ada/shop/dependency-bot/alerts?state=open")).toEqual([1]);
});
