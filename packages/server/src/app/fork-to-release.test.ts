import { expect, onTestFinished, test } from "vitest";
import { objectDocument } from "../platform/input/input-document.ts";
import { listening } from "../test-support/listening.ts";
import { tryMerge } from "../test-support/merging.ts";
import { requireProgram } from "../test-support/programs.ts";
import { forkFor } from "../test-support/pulls.ts";
import { widgets } from "../test-support/ref-rules.ts";
import { Checkout } from "../test-support/remotes.ts";
import { listen } from "./listen.ts";

const ciApp = {
  slug: "ci",
  owner: "acme",
  permissions: { checks: "write" },
  installations: [{ account: "acme", repositories: ["widgets"] }],
};

const lines = (first, last) => [first, "2", "3", "4", "5", "6", "7", "8", last, ""].join("\n");

const failing = 'Required status check "test" is failing.';
const expected = 'Required status check "test" is expected.';
const approval = "At least 1 approving review is required by reviewers with write access.";
const owner = "Waiting on code owner review from acme/core.";
const changes = "1 review requesting changes by reviewers with write access.";

test("a change goes from a fork, past every rule, into a release", async (context) => {
  requireProgram(context, "git");
  const { world, hear, send } = await listening(widgets);
  const { url, close } = await listen(world.forgeline, { host: "127.0.0.1", port: 0 });
  onTestFinished(close);
  const pull = `${widgets}/pulls/2`;
  const review = (token, event, fields = {}) => send(`POST ${pull}/reviews`, { event, ...fields }, token);
  async function expectBlocked(...reasons) {
    const refusal = await tryMerge(world, 2);
    expect(refusal).toMatch(/^405 /);
    for (const reason of [failing, expected, approval, owner, changes])
      expect(refusal.includes(reason), `${reason} in ${refusal}`).toBe(reasons.includes(reason));
    expect(await send(`GET ${pull}`)).toMatchObject({ merged: false, mergeable: true, mergeable_state: "blocked" });
  }

  // bo is in the team Core, which owns the code. ada may approve too, but owns nothing. cy is an outsider.
  await send("PATCH /orgs/acme/teams/core", { privacy: "closed" });
  const maintainer = await new Checkout(world, url).clone("acme/widgets.git", "ada");
  await maintainer.commit({ ".github/CODEOWNERS": "/src/ @acme/core\n", "src/gears.txt": lines("1", "9") });
  await maintainer.git("push");
  await hear("push");
  await send(`POST ${widgets}/releases`, { tag_name: "v1.0.0" });
  await hear("release.created", "release.published", "release.released");
  await send(`POST ${widgets}/issues`, { title: "The first gear slips" }, "dee");
  const fork = await forkFor(world, "cy");
  await hear("issues.opened", "fork");

  const contributor = await maintainer.another().clone(`${fork.slice("/repos/".length)}.git`, "cy");
  async function push(files) {
    const sha = await contributor.commit(files);
    await contributor.git("push", "origin", "HEAD:grip");
    return sha;
  }
  const first = await push({ "src/gears.txt": lines("one", "9") });
  // The base changes the same file meanwhile, so the merge has lines to combine.
  const base = await maintainer.commit({ "src/gears.txt": lines("1", "nine") });
  await maintainer.git("push");
  await send(`PUT ${widgets}/branches/main/protection`, {
    required_status_checks: { strict: false, contexts: ["test"] },
    required_pull_request_reviews: {
      required_approving_review_count: 1,
      dismiss_stale_reviews: true,
      require_code_owner_reviews: true,
    },
    enforce_admins: true,
    restrictions: null,
  });
  await hear("push", "branch_protection_rule.created");
  await world.seed(objectDocument("seed", { apps: [ciApp] }));
  const ci = await world.issue({ kind: "installation", app: "ci", account: "acme" });
  const check = (head_sha, conclusion) =>
    send(`POST ${widgets}/check-runs`, { name: "test", head_sha, conclusion }, ci);
  const checked = ["check_run.created", "check_run.completed", "check_suite.completed"];

  const opening = { title: "Grip the first gear", body: "Fixes #1", head: "cy:grip", base: "main" };
  await send(`POST ${widgets}/pulls`, opening, "cy");
  expect(await hear("pull_request.opened", "pull_request.review_requested")).toMatchObject([
    { number: 2, pull_request: { head: { sha: first, repo: { full_name: "cy/widgets" } } } },
    { requested_team: { slug: "core" } },
  ]);
  await check(first, "failure");
  await hear(...checked);
  await expectBlocked(failing, approval, owner);

  const comments = [{ path: "src/gears.txt", line: 1, body: "Use a capital." }];
  await review("bo", "REQUEST_CHANGES", { body: "Nearly.", comments });
  await hear("pull_request_review.submitted", "pull_request_review_comment.created");
  const second = await push({ "src/gears.txt": lines("One", "9") });
  expect(await hear("pull_request.synchronize")).toMatchObject([{ before: first, after: second }]);
  await check(second, "success");
  await review("ada", "APPROVE");
  await hear(...checked, "pull_request_review.submitted");
  await expectBlocked(changes, owner);

  const stale = await review("bo", "APPROVE");
  await hear("pull_request_review.submitted");
  expect((await send(`GET ${pull}`)).mergeable_state).toBe("clean");
  const third = await push({ "src/grip.txt": "firm\n" });
  // No job has run since the push.
  await expectBlocked(expected, approval, owner);
  expect((await send(`GET ${pull}/reviews/${stale.id}`)).state).toBe("DISMISSED");
  const dismissed = "pull_request_review.dismissed";
  await hear("pull_request.synchronize", dismissed, dismissed, "pull_request.review_requested");

  await check(third, "success");
  await review("ada", "APPROVE");
  await expectBlocked(owner);
  await review("bo", "APPROVE");
  await hear(...checked, "pull_request_review.submitted", "pull_request_review.submitted");
  const { sha } = await send(`PUT ${pull}/merge`, { sha: third }, "bo");
  expect(await hear("push", "pull_request.closed", "issues.closed")).toMatchObject([
    { ref: "refs/heads/main", before: base, after: sha },
    { pull_request: { merged: true, merge_commit_sha: sha, merged_by: { login: "bo" } } },
    { issue: { number: 1, state: "closed", state_reason: "completed" }, sender: { login: "bo" } },
  ]);

  const draft = await send(`POST ${widgets}/releases`, {
    tag_name: "v1.1.0",
    draft: true,
    generate_release_notes: true,
  });
  await send(`POST ${draft.upload_url.replace(/\{.*/, "")}?name=gears.txt`, lines("One", "nine"));
  await send(`PATCH ${widgets}/releases/${draft.id}`, { draft: false });
  await hear("release.created", "create", "push", "release.published", "release.released");
  const release = await send(`GET ${widgets}/releases/latest`);
  expect(release.body).toMatch(/\* Grip the first gear by @cy in \S+\/pull\/2\n/);
  expect(release.body).toContain("@cy made their first contribution");
  expect(release.body).toContain("/compare/v1.0.0...v1.1.0");
  const redirect = await world.request(`GET ${release.assets[0].browser_download_url}`);
  const asset = await world.request(`GET ${redirect.headers.get("location")}`);
  expect(asset.text).toBe(lines("One", "nine"));

  const fresh = await maintainer.another().clone("acme/widgets.git", "dee");
  await fresh.git("fsck", "--strict", "--full");
  await contributor.git("pull", "--no-rebase", "--no-edit", maintainer.folder, "main");
  const tree = await contributor.git("rev-parse", "HEAD^{tree}");
  const found = await fresh.git("rev-parse", "HEAD", "v1.1.0^{commit}", "HEAD^1", "HEAD^2", "HEAD^{tree}");
  expect(found.split("\n")).toEqual([sha, sha, base, third, tree]);
});
