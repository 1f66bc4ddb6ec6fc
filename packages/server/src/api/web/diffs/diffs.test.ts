import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { addBranch } from "../../../test-support/merges.ts";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { startWorld } from "../../../test-support/world.ts";

const api = "/repos/acme/widgets";
const planted = "<img src=x onerror=alert(1)>";
const code = `const first = "${planted}";\nconst second = 2;\n`;
const anchorOf = (path) => `diff-${createHash("sha256").update(path).digest("hex")}`;

/** Follows the link on a line. */
const atLine = (browser, page, name) =>
  browser.get(page.path.replace(/\?.*/, "") + page.links.find((link) => link.endsWith(`${name}#new-comment`)));

async function commitTree(world, parent, tree) {
  const post = (path, body) => world.must(`POST ${api}/git/${path}`, { token: "bo", body });
  const base_tree = (await world.must(`GET ${api}/git/commits/${parent}`, { token: "bo" })).tree.sha;
  const made = await post("trees", {
    base_tree,
    tree: tree.map((entry) => ({ mode: "100644", type: "blob", ...entry })),
  });
  return (await post("commits", { message: `Change ${planted}\n\nAnd say why.`, tree: made.sha, parents: [parent] }))
    .sha;
}

test("a review is drafted on lines, stays private, and is submitted for the commit that was shown", async () => {
  const world = await startWorld();
  const path = "a <b>&%20 é.ts";
  const pull = await addPull(world, { path: encodeURIComponent(path), text: code });
  const [address, rest] = [`/acme/widgets/pull/${pull.number}/files`, `${api}/pulls/${pull.number}`];
  const [ada, bo] = [await signIn(world, "ada"), await signIn(world, "bo")];

  const job = await world.issue({ kind: "workflow", repository: "acme/widgets", permissions: { checks: "write" } });
  const annotations = [{ path, start_line: 1, end_line: 1, annotation_level: "warning", message: `Unused ${planted}` }];
  const run = { name: "lint", head_sha: pull.head.sha, output: { title: "Lint", summary: "One", annotations } };
  await world.must(`POST ${api}/check-runs`, { token: job, body: run });

  const page = await ada.get(address);
  expect(page.text).toMatch(/const first.*from lint\s*Unused.*const second/);
  expect(page.html).toContain(`<tr class="add" id="${anchorOf(path)}R2">`);
  expect(page.html).toContain('<span class="hljs-keyword">const</span>');
  expect(page.text).toContain(planted);
  expect(page.html).not.toMatch(/<img src=x|<b>|name="comment"/);
  expect((await ada.get(`${address}.diff`)).html).toContain("+const second = 2;");

  const refused = await (await atLine(ada, page, "R1")).submit("Add single comment", { comment: "Kept", line: "9" });
  expect([refused.status, refused.text]).toEqual([422, expect.stringMatching(/must be part of the diff.*Kept/)]);
  await (await atLine(ada, page, "R1")).submit("Add single comment", { comment: `Alone ${planted}` });
  await (await atLine(ada, page, "R2")).submit("Start a review", { comment: "Drafted" });
  await (await atLine(ada, page, "R2")).submit("Add to your review", { comment: "Also drafted" });
  const drafted = await (await ada.get(address)).submit("Reply", { body: "A drafted reply" });
  expect(drafted.text).toMatch(/3 pending comments.*Alone.*A drafted reply.*second = 2;.*Drafted.*Also drafted/);
  expect(drafted.html).not.toContain("onerror=alert(1)>");
  for (const other of [bo, visitor(world)]) expect((await other.get(address)).text).not.toMatch(/drafted|pending/i);

  const push = async (content) => {
    const { object } = await world.must(`GET ${api}/git/ref/heads/topic`, { token: "bo" });
    const sha = await commitTree(world, object.sha, [{ path, content }]);
    await world.must(`PATCH ${api}/git/refs/heads/topic`, { token: "bo", body: { sha } });
    await world.runJobs();
    return sha;
  };
  const shownCommit = await push(code.replace("first", "other"));
  const shown = await ada.get(address);
  expect(shown.text).toMatch(/line 1\s*Outdated.*const first.*Alone/);
  await push(`${code}// Unseen\n`);
  await shown.submit("Submit review", { event: "APPROVE", body: "Good" });
  const reviews = await world.must(`GET ${rest}/reviews`, { token: "bo" });
  expect(reviews.at(-1)).toMatchObject({ state: "APPROVED", body: "Good", commit_id: shownCommit });
  const comments = await world.must(`GET ${rest}/comments`, { token: "bo" });
  expect(comments.map((one) => [one.path, one.original_line])).toEqual([1, 2, 2, 1].map((line) => [path, line]));

  const resolved = await (await bo.get(address)).submit("Resolve");
  expect([resolved.path, resolved.text]).toEqual([address, expect.stringContaining("Resolved by bo")]);
  expect((await resolved.submit("Unresolve")).text).not.toContain("Resolved by");
  const own = await resolved.submit("Submit review", { event: "APPROVE", body: "Mine" });
  expect([own.status, own.text]).toEqual([422, expect.stringMatching(/Can not approve your own.*Mine/)]);
  const started = await (await atLine(bo, resolved, "R3")).submit("Start a review", { comment: "Never mind" });
  expect((await started.submit("Delete")).text).toContain("0 pending comments");
  expect((await started.submit("Discard review")).text).not.toContain("pending comment");

  const { token } = await world.must("POST /admin/users/ada/authorizations", { token: "ada", body: { scopes: [] } });
  const weak = await signIn(world, token);
  expect((await weak.get(address)).html).not.toMatch(/new-comment|Submit review|Resolve/);
  const line = { comment: "Weak", intent: "draft", path: encodeURIComponent(path), line: "1", commit_id: shownCommit };
  for (const [to, fields] of [
    [address, line],
    [address, { event: "COMMENT", body: "Weak" }],
    [address.replace("files", "threads/1/reply"), { body: "Weak", comment_id: String(comments[0].id) }],
  ])
    expect(await weak.post(to, fields)).toMatchObject({
      status: expect.toBeOneOf([403, 404]),
      text: expect.stringContaining("Weak"),
    });
  expect(await world.must(`GET ${rest}/reviews`, { token: "ada" })).toHaveLength(reviews.length);
});

test("a commit shows each kind of change, cuts what is huge, and takes comments", async () => {
  const world = await startWorld();
  const main = (await world.must(`GET ${api}/commits/main`, { token: "bo" })).sha;
  const [moved, script] = [{ content: "stays the same\n" }, { path: "run.sh", content: "true\n" }];
  const parent = await commitTree(world, main, [
    { path: "old.txt", ...moved },
    script,
    { path: "a.ts", content: "gone\n" },
  ]);
  const binary = await world.must(`POST ${api}/git/blobs`, {
    token: "bo",
    body: { content: "AAE=", encoding: "base64" },
  });
  const sha = await commitTree(world, parent, [
    { path: "old.txt", sha: null },
    { path: "new.txt", ...moved },
    { ...script, mode: "100755" },
    { path: "a.ts", content: code },
    { path: "binary", sha: binary.sha },
    { path: "long.txt", content: `${"line\n".repeat(1100)}the end` },
    ...Array.from({ length: 150 }, (_, index) => ({ path: `z/${1000 + index}`, content: "" })),
  ]);
  const status = { state: "failure", context: "lint", target_url: "https://ci.example.com/1" };
  await world.must(`POST ${api}/statuses/${sha}`, { token: "bo", body: status });
  const [bo, address] = [await signIn(world, "bo"), `/acme/widgets/commit/${sha}`];

  const page = await bo.get(address);
  for (const text of [
    planted,
    "And say why.",
    "unsigned",
    "lint",
    "155 changed files",
    "old.txt → new.txt",
    "mode 100644 → 100755",
    "is binary",
    "is empty",
    "cut short",
  ])
    expect(page.text).toContain(text);
  expect(page.html).not.toMatch(/<img src=x|the end/);
  expect(page.links).toEqual(
    expect.arrayContaining([`/acme/widgets/commit/${parent}`, "?file=long.txt", `?page=2#${anchorOf("z/1149")}`]),
  );
  expect((await bo.get(`${address}?file=long.txt`)).text).toContain("the endNo newline");
  expect((await bo.get(`${address}?page=2`)).html).toContain(`id="${anchorOf("z/1149")}"`);
  const patch = await bo.get(`${address}.patch`);
  expect([patch.headers.get("content-type"), patch.html]).toEqual([
    "text/plain; charset=utf-8",
    expect.stringContaining("+the end"),
  ]);

  await (await atLine(bo, page, "L1")).submit("Comment on this line", { comment: "Why remove it?" });
  const after = await page.submit("Comment on this commit", { body: "**Fine**" });
  const comments = await world.must(`GET ${api}/commits/${sha}/comments`, { token: "bo" });
  expect(comments).toMatchObject([{ path: "a.ts", position: 1 }, { path: null }]);
  for (const { html_url } of comments) expect(after.html).toContain(`id="${new URL(html_url).hash.slice(1)}"`);
  expect(after.text).toMatch(/gone.*Why remove it\?.*const first.*2 comments.*Fine/);
  expect((await bo.get(`/acme/widgets/commit/${"0".repeat(40)}`)).status).toBe(404);
});

test("a comparison across forks opens a pull request, and private pages are absent ones", async () => {
  const world = await startWorld();
  await addBranch(world, await forkFor(world, "bo"), "fix/é", "fix.ts", code, "bo");
  const bo = await signIn(world, "bo");

  const page = await bo.get(`/acme/widgets/compare?${new URLSearchParams({ base: "main", head: "bo:fix/é" })}`);
  expect(page.text).toMatch(/1 commit ahead.*1 changed file.*const second/);
  const { permalink_url, diff_url, commits } = await world.must(`GET ${api}/compare/main...bo:fix/%C3%A9`, {
    token: "bo",
  });
  expect(page.links).toContain(`/bo/widgets/commit/${commits[0].sha}`);
  const pinned = await bo.get(permalink_url);
  expect([pinned.text.includes("const second"), pinned.text.includes("Create pull request")]).toEqual([true, false]);
  expect((await bo.get(diff_url)).html).toContain("+const second");
  expect((await bo.get("/acme/widgets/compare/main")).text).toContain("nothing to compare");
  expect(await bo.get("/acme/widgets/compare/main...absent")).toMatchObject({
    status: 404,
    text: expect.stringContaining("cannot be compared"),
  });
  await page.submit("Create pull request");
  expect(await world.must(`GET ${api}/pulls`, { token: "bo" })).toMatchObject([{ head: { label: "bo:fix/é" } }]);

  const { number } = await addPull(world, { repo: "/repos/acme/vault", token: "ada" });
  const [ada, stranger] = [await signIn(world, "ada"), visitor(world)];
  for (const path of [
    "commit/main",
    "commit/main.diff",
    "compare",
    "compare/topic",
    `pull/${number}/files`,
    `pull/${number}/files.diff`,
  ]) {
    expect((await ada.get(`/acme/vault/${path}`)).status).toBe(200);
    const hidden = await stranger.get(`/acme/vault/${path}`);
    expect([hidden.status, hidden.html]).toEqual([404, (await stranger.get(`/acme/absent/${path}`)).html]);
  }
});
