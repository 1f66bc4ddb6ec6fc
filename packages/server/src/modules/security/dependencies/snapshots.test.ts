import { expect, test } from "vitest";
import { snapshotOfPurls, submitPurls } from "../../../test-support/dependencies.ts";
import { startWorld } from "../../../test-support/world.ts";

const sbomOf = async (world, repo = "widgets") =>
  (await world.must(`GET /repos/acme/${repo}/dependency-graph/sbom`)).sbom;
const namesIn = async (world) => (await sbomOf(world)).packages.slice(1).map(({ name }) => name);
const from = (name, correlator) => ({ detector: { name, version: "1", url: "" }, job: { id: "1", correlator } });

test("the newest snapshot of the default branch counts, for each detector and correlator", async () => {
  const world = await startWorld();
  const submit = (path, name, changes) =>
    submitPurls(world, "acme/widgets", { [path]: [`pkg:npm/${name}@1.0.0`] }, changes);
  const answers = [
    await submit("lock", "first"),
    await submit("lock", "second", { scanned: "2026-01-01T11:00:00.5Z" }),
    await submit("lock", "earlier", { scanned: "2026-01-01T12:00:00+02:00" }),
    await submit("lock", "topic", { ref: "refs/heads/feature/faster", scanned: "2026-01-02T00:00:00Z" }),
  ];
  expect(answers.map(({ result }) => result)).toEqual(["SUCCESS", "SUCCESS", "ACCEPTED", "ACCEPTED"]);
  expect(new Set(answers.map(({ id }) => id)).size).toBe(4);
  expect(await namesIn(world)).toEqual(["second"]);

  await submit("./lock", "merged", from("lock-reader", "test"));
  await submit("lock", "outranked", from("guesser", "nightly"));
  await submit("other", "apart", from("guesser", "build"));
  expect((await namesIn(world)).sort()).toEqual(["apart", "merged", "second"]);

  await submitPurls(world, "acme/widgets", {}, { scanned: world.now });
  expect((await submit("lock", "late")).result).toBe("ACCEPTED");
  expect((await namesIn(world)).sort()).toEqual(["apart", "outranked"]);
});

test("a bad snapshot is refused whole, and a private repository needs its graph on", async () => {
  const world = await startWorld();
  const post = (repo, manifests, changes) =>
    world.request(`POST /repos/acme/${repo}/dependency-graph/snapshots`, {
      token: "ada",
      body: snapshotOfPurls(manifests, changes),
    });
  for (const purl of ["left-pad@1", "pkg:npm", "pkg:npm/%zz@1", "pkg:gem/a%00b@1", `pkg:gem/${"a".repeat(600)}@1`]) {
    const { status, body } = await post("widgets", { lock: ["pkg:npm/fine@1.0.0", purl] });
    expect([status, body.errors[0].message]).toEqual([422, expect.stringContaining(`"lock", "${purl}"`)]);
  }
  expect((await post("widgets", {}, { scanned: "2016-12-31T23:59:60Z" })).status).toBe(422);
  const many = Array.from({ length: 20_001 }, (_, index) => `pkg:npm/p${index}`);
  expect((await post("widgets", { lock: many })).body.errors[0].message).toContain("this has 20001");
  expect(await namesIn(world)).toEqual([]);

  expect((await post("vault", {})).status).toBe(404);
  expect((await world.request("GET /repos/acme/vault/dependency-graph/sbom", { token: "ada" })).status).toBe(404);
  await world.must("PATCH /repos/acme/vault", {
    body: { security_and_analysis: { dependency_graph: { status: "enabled" } } },
  });
  const bulky = { lock: [{ package_url: "pkg:npm/cog@1.0.0", metadata: { license: "x".repeat(6e6) } }] };
  const statuses = [];
  for (const [manifests, job] of [
    [bulky, "a"],
    [bulky, "b"],
    [{}, "a"],
    [bulky, "b"],
  ])
    statuses.push((await post("vault", manifests, from("reader", job))).status);
  expect(statuses).toEqual([201, 422, 201, 201]);
});

test("the SBOM names each package once, under a valid id, and relates only what it names", async () => {
  const world = await startWorld();
  const [app, cog] = ["pkg:npm/%40acme/app@1.0.0", "pkg:maven/com.acme/cog@2.0?type=jar"];
  const licensed = (package_url, license) => ({ package_url, metadata: { license } });
  await submitPurls(world, "acme/widgets", {
    one: [
      {
        ...licensed(app, "(MIT or Apache-2.0)"),
        relationship: "direct",
        dependencies: [cog, cog, app, "pkg:npm/gone@1"],
      },
      { ...licensed(cog, "Ask the author"), relationship: "indirect" },
    ],
    two: ["pkg:npm/@acme/app@1.0.0", licensed("pkg:generic/%E8%BB%B8", "LicenseRef-own"), "pkg:npm/acme-app@1.0.0"],
  });
  const { packages, relationships, ...document } = await sbomOf(world);

  expect(document).toMatchObject({ spdxVersion: "SPDX-2.3", SPDXID: "SPDXRef-DOCUMENT", dataLicense: "CC0-1.0" });
  expect(packages.map(({ name, versionInfo, licenseDeclared }) => [name, versionInfo, licenseDeclared])).toEqual([
    ["acme/widgets", "main", "MIT"],
    ["@acme/app", "1.0.0", "(MIT OR Apache-2.0)"],
    ["com.acme:cog", "2.0", "NOASSERTION"],
    ["軸", "NOASSERTION", "NOASSERTION"],
    ["acme-app", "1.0.0", "NOASSERTION"],
  ]);
  expect(packages[2].externalRefs).toMatchObject([{ referenceLocator: cog }]);
  const names = new Map([[document.SPDXID, "document"], ...packages.map(({ SPDXID, name }) => [SPDXID, name])]);
  expect([...names.keys()]).toEqual(Array(6).fill(expect.stringMatching(/^SPDXRef-[A-Za-z0-9.-]+$/)));
  expect(
    relationships.map(
      (each) => `${names.get(each.spdxElementId)} ${each.relationshipType} ${names.get(each.relatedSpdxElement)}`,
    ),
  ).toEqual([
    "document DESCRIBES acme/widgets",
    "acme/widgets DEPENDS_ON @acme/app",
    "acme/widgets DEPENDS_ON 軸",
    "acme/widgets DEPENDS_ON acme-app",
    "@acme/app DEPENDS_ON com.acme:cog",
  ]);

  await submitPurls(world, "acme/widgets", {});
  expect((await sbomOf(world)).documentNamespace).not.toBe(document.documentNamespace);
});
