import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { fileDocument, textDocument } from "../../../platform/input/yaml-document.ts";
import { World } from "../../../test-support/world.ts";

async function emptyWorld() {
  const world = await World.open({});
  onTestFinished(() => world.close());
  return world;
}

const start = `users: [{ login: ada }, { login: bo }, { login: cy }]
organizations: [{ login: o, owners: [ada], members: [bo], issue_types: [{ name: Epic }], teams: [{ name: The Core, repositories: { r: push } }] }]
apps: [{ slug: bot, owner: o, installations: [{ account: o }] }, { slug: idle, owner: o }]
tokens: [{ token: ada, user: ada, scopes: [repo, read:org, notifications] }]
repositories:
  - full_name: o/r
    files: { a.txt: "one\\n", CODEOWNERS: "owned.txt @ada" }
    branches: { early: { a.txt: "early\\n" }, same: }
`;

async function seeded(text, folder) {
  const world = await emptyWorld();
  await world.seed({ ...textDocument("seed.yaml", start + text), folder });
  return { world, get: (path) => world.must(`GET /repos/o/r${path}`, { token: "ada" }) };
}

const by = (login) => ({ user: { login } });

test("issues get their types, parents and blockers, which may come later in the file", async () => {
  const { get } =
    await seeded(`    issues: [{ title: Part, type: epic, parent: "o/s#1", blocked_by: 2 }, { title: Second }]
  - { full_name: o/s, issues: [{ title: Whole }] }
`);
  expect(await get("/issues/1")).toMatchObject({
    type: { name: "Epic" },
    parent_issue_url: expect.stringContaining("/o/s/issues/1"),
    issue_dependencies_summary: { blocked_by: 1 },
  });
  await expect(seeded("    issues: [{ title: A, parent: 2 }, { title: B, parent: 1 }]\n")).rejects.toThrow(/cycle/);
});

test("issues get their labels, people, milestone and state, also in an archived repository", async () => {
  const { get } = await seeded(`    archived: true
    labels: [{ name: Bug, color: "#000000" }, { name: slow, color: 001100, description: Too slow }]
    milestones: [{ title: Old, state: closed }, { title: 1.10, due_on: 31 Jan 2027 }]
    issues:
      - title: First
        author: cy
        labels: [bug, new]
        assignees: bo
        milestone: 1.10
        comments: [{ author: "bot[bot]", body: Seen }, { body: Thanks }]
      - { title: Second, state: closed, state_reason: not planned }
`);

  expect(await get("/issues?state=all&direction=asc")).toMatchObject([
    {
      ...by("cy"),
      number: 1,
      labels: [{ name: "Bug", color: "000000" }, { name: "new" }],
      assignees: [{ login: "bo" }],
      milestone: { number: 2, title: "1.10", due_on: "2027-01-31T00:00:00Z" },
      comments: 2,
    },
    { ...by("ada"), number: 2, state: "closed", state_reason: "not_planned" },
  ]);
  expect(await get("/issues/1/comments")).toMatchObject([by("bot[bot]"), by("ada")]);
  expect(await get("/labels/slow")).toMatchObject({ color: "001100", description: "Too slow" });
  expect(await get("/milestones/1")).toMatchObject({ state: "closed" });
  expect(await get("")).toMatchObject({ archived: true, open_issues_count: 1 });
});

test("pull requests are whole and settled without a job, and tell nobody", async () => {
  const { world, get } = await seeded(`    issues: [{ title: Wrong }]
    pulls:
      - { title: Conflicts later, head: early, draft: true }
      - title: Mend it
        body: "Fixes #1"
        author: bo
        head: mend
        files: { a.txt: "two\\n", .github/workflows/ci.yml: "on: push" }
        state: merged
        merge_method: rebase
      - title: Under review
        author: cy
        head: topic
        files: { owned.txt: "x\\ny\\n" }
        reviewers: [bo]
        team_reviewers: [The Core]
        reviews:
          - author: bo
            state: changes_requested
            comments: [{ path: owned.txt, start_line: 1, line: 2, body: Why? }, { path: owned.txt, body: Rename }]
      - { title: Given up, head: dropped, base: topic, files: { b.txt: b }, state: closed }
`);

  const [merged, open] = [await get("/pulls/3"), await get("/pulls/4")];
  expect(await get("/pulls/2")).toMatchObject({ draft: true, mergeable: false });
  expect(merged).toMatchObject({ merged: true, merged_by: { login: "ada" }, changed_files: 2 });
  expect(await get("/issues/1")).toMatchObject({ state: "closed" });
  expect(open).toMatchObject({
    mergeable: true,
    base: { sha: merged.merge_commit_sha },
    requested_reviewers: [{ login: "ada" }],
    requested_teams: [{ slug: "the-core" }],
  });
  expect(await get("/git/ref/pull/4/merge")).toMatchObject({ object: { sha: open.merge_commit_sha } });
  expect(await get("/pulls/4/commits")).toMatchObject([
    { author: { login: "cy" }, commit: { message: "Under review" } },
  ]);
  expect(await get("/pulls/4/reviews")).toMatchObject([{ ...by("bo"), state: "CHANGES_REQUESTED" }]);
  expect(await get("/pulls/4/comments")).toMatchObject([{ start_line: 1, line: 2 }, { subject_type: "file" }]);
  expect(await get("/pulls/5")).toMatchObject({ state: "closed", merged: false, base: { ref: "topic" } });

  await world.runJobs();
  expect(await get("/pulls/4")).toEqual(open);
  expect(await world.must("GET /notifications", { token: "ada" })).toEqual([]);
  expect(await get("/events")).toEqual([]);
  expect(await get("/actions/runs")).toMatchObject({ total_count: 0 });
});

test("releases get their tags, and assets from text or a file", async () => {
  const folder = mkdtempSync(join(tmpdir(), "seed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const bytes = Buffer.from([0xef, 0xbb, 0xbf, 0, 0xff, 13, 10]);
  writeFileSync(join(folder, "app.bin"), bytes);
  const releases = `    releases:
      - { tag_name: 1.10, assets: [{ file: app.bin }, { name: notes.txt, text: Zoë }] }
      - { tag_name: v2-rc, target_commitish: early, prerelease: yes }
      - { tag_name: v3, draft: true }
`;
  const { world, get } = await seeded(releases, folder);

  const latest = await get("/releases/latest");
  expect(latest).toMatchObject({
    tag_name: "1.10",
    assets: [{ name: "app.bin" }, { size: 4, content_type: "text/plain" }],
  });
  const download = await world.fetch(new Request(latest.assets[0].browser_download_url));
  const file = download.ok ? download : await world.fetch(new Request(download.headers.get("location")));
  expect(Buffer.from(await file.arrayBuffer())).toEqual(bytes);
  expect((await get("/tags")).map(({ name }) => name).sort()).toEqual(["1.10", "v2-rc"]);
  expect((await get("/git/ref/tags/v2-rc")).object.sha).toBe((await get("/branches/early")).commit.sha);
  await expect(seeded(releases)).rejects.toThrow("may not name local files");
  await expect(seeded(releases.replace("app.bin", "."), folder)).rejects.toThrow("is not a file");
  await expect(seeded(releases.replace("app.bin", "gone"), folder)).rejects.toThrow(/:10: .*gone does not exist/);
});

test("a mistake is named with its line, and nothing is written", async () => {
  const world = await emptyWorld();
  const early = "title: T, head: early";
  for (const [text, fault] of [
    ["labels: [{ name: bug }, { name: BUG }]", "labels[1].name: "],
    ["labels: [{ name: x, color: red }]", "labels[0].color: A color is six"],
    ["issues: [{ title: T, author: o }]", 'issues[0].author: There is no user "o"'],
    ['issues: [{ title: T, author: "idle[bot]" }]', "issues[0].author: The app of"],
    ["issues: [{ title: T, milestone: M }]", 'issues[0].milestone: There is no milestone "M"'],
    ["issues: [{ title: T, assignees: [cy] }]", 'issues[0].assignees: "cy" is not'],
    ["issues: [{ title: T, state_reason: completed }]", 'issues[0].state_reason: This needs "state: closed"'],
    ["pulls: [{ title: T, head: gone }]", 'pulls[0].head: There is no branch "gone"'],
    ["pulls: [{ title: T, head: same }]", "pulls[0]: No commits between main and same"],
    [`pulls: [{ ${early}, reviews: [{ author: ada, state: approved }] }]`, "pulls[0].reviews[0]: Can not approve"],
    [
      `pulls: [{ ${early}, reviews: [{ author: bo, comments: [{ path: a.txt, line: 9, body: B }] }] }]`,
      "pulls[0].reviews[0].comments[0].line: ",
    ],
    [`pulls: [{ ${early}, state: merged, merged_by: cy }]`, 'pulls[0].merged_by: "cy" cannot push'],
    [
      `pulls: [{ title: T, head: h, files: { a.txt: x }, state: merged }, { ${early}, state: merged }]`,
      "pulls[1].state: Pull Request",
    ],
    ["releases: [{ tag_name: v1, target_commitish: gone }]", "releases[0].target_commitish: There is no branch"],
    ["releases: [{ tag_name: v1, assets: [{ name: a }] }]", "releases[0].assets[0]: An asset needs either"],
  ]) {
    const seeding = world.seed(textDocument("seed.yaml", `${start}    ${text}`));
    await expect(seeding).rejects.toThrow(`seed.yaml:9: repositories[0].${fault}`);
  }
  const hidden = `${start}    private: true\n    issues: [{ title: T, author: cy }]`;
  await expect(world.seed(textDocument("seed.yaml", hidden))).rejects.toThrow('"cy" cannot read o/r');
  expect((await world.request("GET /users")).body).toEqual([]);
});

test("the demo starts without the git program", async () => {
  vi.stubEnv("PATH", "");
  onTestFinished(() => vi.unstubAllEnvs());
  const world = await emptyWorld();
  const seed = fileDocument(fileURLToPath(new URL("../../../../../../examples/demo.yaml", import.meta.url)));
  await world.seed(seed);

  const get = async (path) => (await world.request(`GET /repos/acme/widgets${path}`)).body;
  expect(await get("/pulls/5")).toMatchObject({ mergeable: true, review_comments: 1 });
  expect(await get("/releases/latest")).toMatchObject({ tag_name: "v1.0.1" });
});
