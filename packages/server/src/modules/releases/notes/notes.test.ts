import { expect, test } from "vitest";
import { addPull } from "../../../test-support/pulls.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { origin, startWorld } from "../../../test-support/world.ts";

const page = `${origin}/acme/widgets`;

async function setUp() {
  const world = await startWorld();
  return {
    world,
    notes: (body) => world.request(`POST ${widgets}/releases/generate-notes`, { token: "ada", body }),
    release: (body) => world.must(`POST ${widgets}/releases`, { body }),
    save: (path, text) =>
      world.must(`PUT ${widgets}/contents/${path}`, {
        body: { message: "Add", content: Buffer.from(text).toString("base64") },
      }),
  };
}

test("notes list what was merged since the last full release", async () => {
  const { world, notes, release, save } = await setUp();
  async function merge(branch, token, labels) {
    const { number, head } = await addPull(world, { branch, token, body: { title: branch } });
    await world.must(`PATCH ${widgets}/issues/${number}`, { body: { labels } });
    await world.must(`PATCH ${widgets}/git/refs/heads/main`, { body: { sha: head.sha } });
    await world.runJobs();
  }
  await merge("old", "bo", ["bug"]);
  await release({ tag_name: "v1.1" });
  await merge("fix", "bo", ["bug"]);
  await release({ tag_name: "v2-rc", prerelease: true });
  await merge("manual", "ada", ["documentation"]);
  await merge("chore", "ada", ["skip"]);
  await addPull(world, { branch: "open" });

  const [fix, manual] = [`* fix by @bo in ${page}/pull/2`, `* manual by @ada in ${page}/pull/3`];
  const newcomer = `\n## New Contributors\n* @ada made their first contribution in ${page}/pull/3`;
  const link = `\n**Full Changelog**: ${page}/compare/v1.1...v2`;
  expect((await notes({ tag_name: "v2" })).body).toEqual({
    name: "v2",
    body: ["## What's Changed", fix, manual, `* chore by @ada in ${page}/pull/4`, newcomer, link].join("\n"),
  });
  expect((await notes({ tag_name: "v2", previous_tag_name: "v2-rc" })).body.body).not.toContain(fix);
  expect((await notes({ tag_name: "v1.1" })).body.body).toMatch(/@bo made their first.*pull\/1\n\n.*\/commits\/v1.1$/);

  const categories = '[{ title: Fixes, labels: [BUG] }, { title: Rest, labels: ["*"], exclude: { authors: [ada] } }]';
  await save(
    ".github/release.yml",
    `\uFEFFchangelog:\r\n  exclude: { labels: [skip] }\r\n  categories: ${categories}\r\n`,
  );
  const source = "<!-- Release notes generated using configuration in .github/release.yml at v2 -->\n";
  expect(await release({ tag_name: "v2", body: "Hello", generate_release_notes: true })).toMatchObject({
    name: "v2",
    body: ["Hello\n", source, "## What's Changed", "### Fixes", fix, "### Other Changes", manual, newcomer, link].join(
      "\n",
    ),
  });
});

test("a refusal names what is wrong, and publishes nothing", async () => {
  const { world, notes, save } = await setUp();
  await save("typo.yml", "changelog:\n  categoris: []\n");
  await save(".github/release.yaml", "changelog:\n  categories:\n    - labels: [*]\n");
  for (const [body, cause] of [
    [{ configuration_file_path: "typo.yml" }, /typo.yml:2: .*categories/],
    [{ configuration_file_path: "src" }, /no configuration file at src/],
    [{ tag_name: "v1.0.0", previous_tag_name: "v0" }, /no tag named "v0"/],
    [{}, /release.yaml:3: /],
  ])
    expect(await notes({ tag_name: "v2", ...body })).toMatchObject({
      status: 422,
      body: { errors: [{ message: expect.stringMatching(cause) }] },
    });
  const body = { tag_name: "v2", generate_release_notes: true };
  expect((await world.request(`POST ${widgets}/releases`, { token: "ada", body })).status).toBe(422);
  expect(await world.must(`GET ${widgets}/tags`)).toHaveLength(1);
});
