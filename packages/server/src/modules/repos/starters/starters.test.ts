import { expect, test } from "vitest";
import { graphql, startTime, startWorld } from "../../../test-support/index.ts";
import { licenseName } from "../licenses.ts";
import { matchLicense } from "./license-matching.ts";
import { findLicenseText, licenseTexts } from "./license-texts.ts";

const raw = { headers: { accept: "application/vnd.github.raw" } };
const textOf = (key) => findLicenseText(key).body.replace("[year]", "2019-2024").replace("[fullname]", "Acme, Inc.");

test("each licence is told from the others, under the name that answers give it", () => {
  for (const { id, title } of licenseTexts) expect([matchLicense(textOf(id)), licenseName(id)]).toEqual([id, title]);
});

test("a licence is recognized with its holder's name or without its appendix, but not with terms of its own", () => {
  const bsd = textOf("bsd-3-clause")
    .replace(/^BSD.*/, "")
    .replace("the copyright holder nor", "Acme Widget Works nor")
    .replace("COPYRIGHT HOLDER OR CONTRIBUTORS", "COPYRIGHT OWNER OR CONTRIBUTORS");
  const [apache] = textOf("apache-2.0").split("APPENDIX");

  expect([bsd, apache].map(matchLicense)).toEqual(["BSD-3-Clause", "Apache-2.0"]);
  expect(matchLicense(`${textOf("wtfpl")}\n${textOf("mit")}`)).toBeUndefined();
});

test("licences and ignore templates are served, and start a new repository", async () => {
  const world = await startWorld();
  const keys = async (query) => (await world.must(`GET /licenses${query}`)).map(({ key }) => key);
  expect(await keys("")).toEqual(expect.arrayContaining(["mit", "unlicense"]));
  expect(await keys("?featured=true")).not.toContain("unlicense");
  expect(await world.must("GET /gitignore/templates")).toEqual(expect.arrayContaining(["C++", "Kotlin", "Node"]));
  for (const path of ["licenses/constructor", "gitignore/templates/..%2FLICENSE"])
    expect((await world.request(`GET /${path}`)).status).toBe(404);

  for (const field of ["license_template", "gitignore_template"]) {
    const { status, body } = await world.request("POST /user/repos", {
      token: "ada",
      body: { name: "cogs", [field]: "nope" },
    });
    expect([status, body.errors[0].field]).toEqual([422, field]);
  }
  await world.must("PATCH /user", { body: { name: "Ada $& [year]" } });
  const body = { name: "cogs", license_template: "MIT", gitignore_template: "C++" };
  const { license } = await world.must("POST /user/repos", { body });

  expect(await world.must(`GET ${new URL(license.url).pathname}`)).toMatchObject({ ...license, spdx_id: "MIT" });
  expect((await world.must("GET /repos/ada/cogs/contents")).map(({ name }) => name)).toEqual([".gitignore", "LICENSE"]);
  expect((await world.request("GET /repos/ada/cogs/license", raw)).text).toContain(
    `Copyright (c) ${startTime.slice(0, 4)} Ada $& [year]\n`,
  );
  expect((await world.request("GET /repos/ada/cogs/contents/.gitignore", raw)).text).toBe(
    (await world.request("GET /gitignore/templates/C%2B%2B", raw)).text,
  );
  const { data } = await graphql(world, '{ license(key: "gpl-3.0") { nickname body } licenses { key } }');
  expect(data.license).toEqual({ nickname: "GNU GPLv3", body: findLicenseText("gpl-3.0").body });
  expect(data.licenses.map(({ key }) => key)).toEqual(await keys(""));
});

test("the licence and the community profile follow the default branch, and the owner's public defaults", async () => {
  const world = await startWorld();
  const put = (repo, path, content) =>
    world.must(`PUT /repos/acme/${repo}/contents/${path}`, {
      body: { message: "Add", content: Buffer.from(content).toString("base64") },
    });
  const profile = () => world.must("GET /repos/acme/cogs/community/profile");
  await world.must("POST /orgs/acme/repos", { body: { name: "cogs", license_template: "", gitignore_template: null } });
  expect(await profile()).toMatchObject({ health_percentage: 0, files: { license: null, readme: null } });

  const { commit } = await put("cogs", "docs/Contributing.rst", "Be kind");
  await put("cogs", "LICENCE.md", Buffer.from(`\ufeff# ${textOf("0bsd").replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(await world.must("GET /repos/acme/cogs/license")).toMatchObject({
    path: "LICENCE.md",
    license: { key: "0bsd" },
  });
  expect((await world.request(`GET /repos/acme/cogs/license?ref=${commit.sha}`)).status).toBe(404);

  await world.must("POST /orgs/acme/repos", { body: { name: ".github", private: true, auto_init: true } });
  await put(".github", "CODE_OF_CONDUCT.md", "Adapted from the Contributor\r\nCovenant.");
  await put(".github", ".github/ISSUE_TEMPLATE/bug.md", "What happened?");
  await put(".github", "SECURITY.md", "Write to us.");
  expect(await profile()).toMatchObject({ health_percentage: 25, files: { code_of_conduct: null } });

  await world.must("PATCH /repos/acme/.github", { body: { private: false } });
  expect(await profile()).toMatchObject({
    health_percentage: 62,
    documentation: expect.stringMatching(/acme\/cogs\/tree\/main\/docs$/),
    files: {
      license: { key: "0bsd" },
      readme: null,
      code_of_conduct: { key: "contributor_covenant" },
      issue_template: { html_url: expect.stringMatching(/acme\/.github\/tree\/main\/.github\/ISSUE_TEMPLATE$/) },
    },
  });
  const { data } = await graphql(world, '{ repository(owner: "acme", name: "cogs") { securityPolicyUrl } }');
  expect(data.repository.securityPolicyUrl).toMatch(/acme\/.github\/blob\/main\/SECURITY.md$/);
});
