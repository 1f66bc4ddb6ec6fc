import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { importArchive } from "../../commands/archive.ts";
import { backUp, restoreBackup } from "../../commands/backup.ts";
import { parseMasterKey } from "../../platform/crypto/master-key.ts";
import { UserError } from "../../platform/user-error.ts";
import { download, exported, filesIn, packed } from "../../test-support/archives.ts";
import { scratchFolder, snapshotOf, startWorld, World } from "../../test-support/index.ts";
import { addBranch, putFile } from "../../test-support/merges.ts";
import { addPull, forkFor } from "../../test-support/pulls.ts";

const repo = "/repos/acme/widgets";
const both = { repositories: ["widgets", "spare"] };
// Commits are tied to users by their email addresses, which no archive holds.
const users = { users: ["ada", "bo"].map((login) => ({ login, email: `${login}@example.com` })) };
const asset = randomBytes(1_500_000);
const [merged, open, closed, fromSpare, fromOutside] = [2, 3, 4, 5, 6];

async function fill(world) {
  const send = (line, body?, token = "ada") => world.must(line.replace(" ", ` ${repo}`), { token, body });
  await send("DELETE /labels/wontfix");
  await send("POST /labels", { name: "unused", color: "123abc", description: "Zoë's ✓" });
  for (const title of ["One", "Gone"]) await send("POST /milestones", { title, due_on: "2027-01-01T00:00:00Z" });
  await send("DELETE /milestones/2");
  await send("POST /issues", {
    title: "Slow",
    body: "Ask @dee of @acme",
    labels: ["bug"],
    milestone: 1,
    assignees: ["bo"],
  });
  await send("POST /issues/1/reactions", { content: "eyes" }, "cy");

  await addPull(world, { branch: "merged", body: { body: "Fixes #1" } });
  const { head } = await addPull(world, { branch: "open", text: "one\ntwo\n" });
  await addPull(world, { branch: "closed", body: { draft: true } });
  await send("POST /forks", { organization: "acme", name: "spare" });
  await world.runJobs();
  await addBranch(world, "/repos/acme/spare", "spare", "spare.txt");
  await send("POST /pulls", { title: "Spare", head: "acme:spare", head_repo: "spare", base: "main" });
  await forkFor(world, "cy");
  await world.runJobs();
  await world.must("PATCH /repos/cy/widgets", { token: "cy", body: { name: "hideout" } });
  await addPull(world, { from: "/repos/cy/hideout", branch: "outside", token: "cy" });
  await world.must("PATCH /repos/acme/spare", { body: { has_issues: true } });
  await world.must("POST /orgs/acme/issue-types", { body: { name: "Epic", is_enabled: true, color: "pink" } });
  await send("PATCH /issues/1", { type: "Epic" });
  const like = await world.must("POST /repos/acme/spare/issues", {
    body: { title: "Like", body: `As acme/widgets#${open}` },
  });
  await send("POST /issues/1/sub_issues", { sub_issue_id: like.id });
  await send("POST /issues/1/dependencies/blocked_by", { issue_id: like.id });
  await world.must("POST /repos/acme/vault/issues", { body: { title: "Plans", body: `See acme/widgets#${merged}` } });

  await send(`POST /issues/${open}/comments`, { body: "First" });
  const comment = await send("POST /issues/1/comments", { body: "Second" }, "bo");
  world.advance(60);
  await send(`PATCH /issues/comments/${comment.id}`, { body: "Edited" });
  await send(`POST /issues/comments/${comment.id}/reactions`, { content: "+1" });
  await send("PUT /issues/1/lock", { lock_reason: "spam" });
  const comments = [{ path: "open.txt", line: 2, body: "Why?" }];
  const review = await send(`POST /pulls/${open}/reviews`, { event: "REQUEST_CHANGES", body: "No", comments });
  const [{ id }] = await send(`GET /pulls/${open}/comments`);
  await send(`POST /pulls/${open}/comments/${id}/replies`, { body: "Because" }, "bo");
  await send(`POST /pulls/comments/${id}/reactions`, { content: "heart" });
  await send(`PUT /pulls/${open}/reviews/${review.id}/dismissals`, { message: "Answered" });
  await send(`POST /pulls/${open}/reviews`, { body: "Unsent", comments }, "dee");
  await send(`POST /pulls/${open}/requested_reviewers`, { reviewers: ["ada"], team_reviewers: ["core"] }, "bo");
  const onCommit = await send(`POST /commits/${head.sha}/comments`, { body: "Neat", path: "open.txt", position: 1 });
  await send(`POST /comments/${onCommit.id}/reactions`, { content: "rocket" });
  // Only records keep the reviewed commit from here on.
  const sha = await addBranch(world, repo, "rewritten", "open.txt", "one\nthree\n");
  await send("PATCH /git/refs/heads/open", { sha, force: true }, "bo");
  await send(`PATCH /pulls/${closed}`, { state: "closed" });
  await send("DELETE /git/refs/heads/closed");
  await send(`PUT /pulls/${merged}/merge`, { merge_method: "squash" });

  await send("PUT /immutable-releases");
  const release = await send("POST /releases", { tag_name: "v2", name: "Two", draft: true });
  const upload = { body: asset, headers: { "Content-Type": "application/zip" } };
  await world.must(`POST ${release.upload_url.replace("{?name,label}", "?name=app.zip&label=App")}`, upload);
  await send(`PATCH /releases/${release.id}`, { draft: false });
  await send(`POST /releases/${release.id}/reactions`, { content: "hooray" });
  await send(`DELETE /releases/${(await send("POST /releases", { tag_name: "burnt" })).id}`);
  await send("DELETE /git/refs/tags/burnt");
  await send("POST /releases", { tag_name: "v3", make_latest: "false" });
  await send("POST /releases", { tag_name: "v4", draft: true });
  await world.runJobs();
  const autoMerge = { auto_merge: JSON.stringify({ merge_method: "merge" }), auto_merge_by_id: 1 };
  await world.write((db) => db.updateTable("pulls").set(autoMerge).where("head_ref", "=", "outside").execute());
  return head.sha;
}

let origin: World;
let archive: Buffer;
let reviewed: string;
beforeAll(async () => {
  origin = await World.open({ snapshot: await snapshotOf() });
  reviewed = await fill(origin);
  archive = await download(origin, await exported(origin, both));
});
afterAll(() => origin.close());

const restore = (world, bytes) => importArchive(world.forgeline.services.store, Readable.from([bytes]));

async function imported(bytes = archive) {
  const world = await startWorld({ seed: users });
  const summary = await restore(world, bytes);
  for (const user of [...summary.matchedUsers, ...summary.createdAccounts].filter((login) => login !== "acme"))
    await world.issue({ kind: "classic", user, token: user, scopes: ["repo", "admin:org"] });
  // An import queues its jobs by the real clock.
  world.advance(Math.ceil(Math.max(0, Date.now() - Date.parse(world.now)) / 1000));
  await world.runJobs();
  return { world, summary };
}

async function downloaded(world, url = "/acme/widgets/releases/download/v2/app.zip") {
  const response = await world.fetch(new Request(new URL(url, "http://forge.test")));
  const next = response.headers.get("location");
  return next ? downloaded(world, next) : Buffer.from(await response.arrayBuffer());
}

/** Ids differ between servers, and so do the URLs that hold them. A repository or a user is known by its name. */
function comparable(key, value) {
  if (/(^|_)id$/.test(key) && key !== "commit_id" && key !== "original_commit_id") return value === null ? null : "id";
  if (/url$|^href$|^verification$/.test(key)) return undefined;
  // Test merges are made again.
  if (value?.state === "open" && value.merge_commit_sha) return { ...value, merge_commit_sha: "test merge" };
  if (value?.ref?.endsWith("/merge")) return value.ref;
  return value?.full_name ?? value?.login ?? value;
}

const answersOf = async (world, paths, token = "ada") => {
  const answers = {};
  for (const path of paths)
    answers[path] = JSON.parse(JSON.stringify(await world.must(`GET ${repo}/${path}`, { token }), comparable));
  return answers;
};

const ofPull = ["", "/commits", "/files", "/reviews", "/comments", "/requested_reviewers"];
const paths = [
  ...["labels", "milestones?state=all", "issues?state=all", "issues?state=all&mentioned=dee", "issues/1/reactions"],
  ...["issues/comments", "comments", "pulls/comments", "releases", "releases/latest", "immutable-releases"],
  ...[merged, open, closed, fromSpare].flatMap((number) => ofPull.map((part) => `pulls/${number}${part}`)),
  ...[`pulls/${fromOutside}/files`, "git/matching-refs/", "commits/main/pulls"],
  ...[1, open, closed, fromSpare].map((number) => `issues/${number}/timeline`),
  "issues/events?per_page=100",
  ...["issues/1/sub_issues", "issues/1/dependencies/blocked_by"],
];

test("the API answers after an import as it did before the export", async () => {
  const { world } = await imported();
  const all = [...paths, `git/commits/${reviewed}`];
  expect(await answersOf(world, all)).toEqual(await answersOf(origin, all));
  const drafts = [`pulls/${open}/reviews`];
  expect(await answersOf(world, drafts, "dee")).toEqual(await answersOf(origin, drafts, "dee"));
  for (const token of ["ada", "dee"])
    expect(JSON.stringify(await answersOf(world, drafts, token)).includes("Unsent")).toBe(token === "dee");
  expect((await downloaded(world)).equals(asset)).toBe(true);
  const edits = (one) => one.write((db) => db.selectFrom("issue_comments").select("edited_at").orderBy("id").execute());
  expect(await edits(world)).toEqual([{ edited_at: null }, { edited_at: origin.now }]);
});

test("imported pull requests follow, take reviews and merge, and numbers and tags stay used", async () => {
  const { world, summary } = await imported();
  const send = (line, body?) => world.request(line.replace(" ", ` ${repo}`), { token: "ada", body });
  expect(summary.leftOut["acme/widgets"]).toContainEqual(
    expect.objectContaining({ what: expect.stringMatching(/^The forks/), count: 1 }),
  );
  expect(summary.leftOut["acme/widgets"]).toContainEqual({
    what: "Auto-merge of pull requests",
    count: 1,
    names: [`#${fromOutside}`],
  });
  const pushed = await putFile(world, "/repos/acme/spare", "spare", "more.txt", "more");
  expect((await send(`GET /pulls/${fromSpare}`)).body.head.sha).toBe(pushed);
  const outside = { state: "open", mergeable: true, auto_merge: null, head: { label: "cy:outside", repo: null } };
  expect((await send(`GET /pulls/${fromOutside}`)).body).toMatchObject(outside);
  for (const number of [open, fromSpare, fromOutside]) {
    expect((await send(`POST /pulls/${number}/reviews`, { event: "COMMENT", body: "Good" })).status).toBe(200);
    expect((await send(`PUT /pulls/${number}/merge`, {})).body.merged).toBe(true);
    await world.runJobs();
  }
  expect((await send("GET /contents/")).body.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["open.txt", "more.txt", "outside.txt"]),
  );
  expect((await send("POST /issues", { title: "Next" })).body.number).toBe(7);
  expect((await send("POST /milestones", { title: "Next" })).body.number).toBe(3);
  expect((await send("POST /releases", { tag_name: "burnt" })).text).toContain("immutable release");
  expect((await send("DELETE /git/refs/tags/v2")).text).toContain("immutable release");
});

test("an archive names no repository that is not in it", async () => {
  const texts = Object.entries(await filesIn(archive)).filter(([path]) => path.endsWith(".json"));
  expect(JSON.stringify(await origin.must(`GET ${repo}/issues/${merged}/timeline`))).toContain("acme/vault");
  expect(texts.join()).not.toMatch(/hideout|vault|Plans/);
});

test.for([
  ["exclude_releases", { pulls: 5, releases: [] }],
  ["exclude_attachments", { pulls: 5, releases: ["v2 0", "v3 0", "v4 draft 0"] }],
  ["exclude_git_data", { pulls: 0, releases: ["v2 draft 1", "v3 draft 0", "v4 draft 0"] }],
  ["exclude_metadata", { pulls: 0, releases: [] }],
])("%s is honoured, and the import says so", async ([flag, expected]) => {
  const { world, summary } = await imported(await download(origin, await exported(origin, { ...both, [flag]: true })));
  const releases = (await world.must(`GET ${repo}/releases`)).map(
    ({ tag_name, draft, assets }) => `${tag_name}${draft ? " draft" : ""} ${assets.length}`,
  );
  expect({ pulls: (await world.must(`GET ${repo}/pulls?state=all`)).length, releases: releases.sort() }).toEqual(
    expected,
  );
  expect(summary.notes.join()).toContain(flag);
  if (flag === "exclude_metadata") expect(await world.must(`GET ${repo}/git/matching-refs/pull`)).toEqual([]);
});

test("damaged records are refused with their cause, and leave nothing", async () => {
  const files = await filesIn(archive);
  const edited = (list, from, to) => {
    const path = `metadata/widgets/${list}-000001.json`;
    return { [path]: files[path].toString().replace(from, to) };
  };
  const world = await startWorld({ seed: users });
  for (const [changes, cause] of [
    [edited("labels", '"123abc"', '"red"'), "six hexadecimal digits"],
    [edited("issues", '"milestone": 1', '"milestone": 2'), "milestone 2, which no earlier file holds"],
    [edited("issues", /"merge_base_sha": "\w+"/, `"merge_base_sha": "${"0".repeat(40)}"`), "which is missing"],
    [edited("issues", '"head_repository": "spare"', '"head_repository": "lab"'), "not in the archive"],
    [edited("reviews", `"pull": ${open}`, '"pull": 1'), "not a pull request"],
    [edited("review-threads", `"pull": ${open}`, `"pull": ${merged}`), "different pull requests"],
    [edited("timeline", '"repository": "spare"', '"repository": "lab"'), "not in the archive"],
    [edited("releases", '"v3"', '"v2"'), "release of v2 appears twice"],
    [{ "release-assets/widgets/1": "other" }, "does not match"],
    [{ "release-assets/widgets/1": undefined }, "lacks release-assets/widgets/1"],
    [{ "metadata/widgets/wikis-000001.json": "[]" }, "does not belong"],
  ]) {
    const damaged = Object.entries({ ...files, ...changes }).filter(([, content]) => content !== undefined);
    const error = await restore(world, await packed(Object.fromEntries(damaged))).catch((reason) => reason);
    expect(error, cause).toBeInstanceOf(UserError);
    expect(error.message).toContain(cause);
    expect((await world.request("GET /users/acme")).status).toBe(404);
  }
});

test("a backup keeps it all, with the key that signs merges", async () => {
  const masterKey = parseMasterKey(Buffer.alloc(32, 1).toString("base64"), "The key");
  const [from, to, file] = [scratchFolder(), scratchFolder(), join(scratchFolder(), "backup.db")];
  const before = await World.open({ data: from, masterKey });
  onTestFinished(() => before.close());
  await restore(before, archive);
  await before.issue({ kind: "classic", user: "ada", token: "ada", scopes: ["repo", "admin:org"] });
  const first = await before.must(`PUT ${repo}/pulls/${fromSpare}/merge`, { body: {} });
  await before.runJobs();
  await backUp({ data: from }, file);
  await restoreBackup({ data: to }, file, masterKey);
  const after = await World.open({ data: to, masterKey });
  onTestFinished(() => after.close());

  for (const path of paths)
    expect(await after.must(`GET ${repo}/${path}`)).toEqual(await before.must(`GET ${repo}/${path}`));
  expect((await downloaded(after)).equals(asset)).toBe(true);
  const second = await after.must(`PUT ${repo}/pulls/${open}/merge`, { body: {} });
  for (const { sha } of [first, second])
    expect((await after.must(`GET ${repo}/git/commits/${sha}`)).verification.verified).toBe(true);
});
