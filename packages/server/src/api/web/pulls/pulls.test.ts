import { expect, test } from "vitest";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { seedWorkflow, workflowFile } from "../../../test-support/runs.ts";
import { startWorld } from "../../../test-support/world.ts";

const [repo, api, page] = ["/repos/acme/widgets", "/repos/acme/widgets/pulls/1", "/acme/widgets/pull/1"];
const markup = "<img src=x onerror=alert(1)>";
const messageAt = async (world, ref) => (await world.must(`GET ${repo}/commits/${ref}`)).commit.message;
const protect = (world, body) =>
  world.must(`PUT ${repo}/branches/main/protection`, {
    body: {
      enforce_admins: false,
      required_pull_request_reviews: null,
      required_status_checks: null,
      restrictions: null,
      ...body,
    },
  });

test("a pull request is opened from its form, and its pages keep users' text as text", async () => {
  const world = await startWorld();
  await world.must(`POST ${repo}/issues`, { body: { title: `Slow ${markup}` } });
  await putFile(world, repo, "main", ".github/pull_request_template.md", "Say why.\r\n");
  const sha = await addBranch(world, repo, "a/b%c", "new.txt");
  const bo = await signIn(world, "bo");
  expect((await bo.get("/acme/widgets/pull/new/a/b%25c")).path).toBe("/acme/widgets/compare/main...a/b%25c?expand=1");
  const refused = await bo.post("/acme/widgets/pull/create", { base: "main", head: "main", title: markup });
  expect([refused.status, refused.text]).toEqual([422, expect.stringMatching(/No commits between.*Say why\./)]);
  expect(refused.html).toContain('value="&lt;img');

  const opened = await refused.submit("Create as a draft", { head: "a/b%c", body: `Fixes #1 ${markup}` });
  expect(opened.path).toBe("/acme/widgets/pull/2");
  expect(await world.must(`GET ${repo}/pulls/2`)).toMatchObject({ draft: true, title: markup });
  expect(opened.links).toEqual(expect.arrayContaining(["/acme/widgets/issues/1", "/acme/widgets/tree/a/b%25c"]));
  await world.must(`POST ${repo}/statuses/${sha}`, {
    body: { state: "failure", context: markup, description: markup, target_url: "https://ci.example/1" },
  });
  const [commits, checks] = [await bo.get(`${opened.path}/commits`), await bo.get(`${opened.path}/checks`)];
  expect(commits.links).toContain(`/acme/widgets/commit/${sha}`);
  expect([checks.text, checks.links]).toEqual([
    expect.stringContaining("1 failing"),
    expect.arrayContaining(["https://ci.example/1"]),
  ]);
  for (const { html } of [await bo.get(opened.path), commits, checks]) expect(html).not.toContain(markup);

  const asked = await (await opened.submit("Ready for review")).submit("Request", { reviewer: "acme/core" });
  await (await asked.submit("Request", { reviewer: "ada" })).submit("/reviewers/remove", { reviewer: "acme/core" });
  expect(await world.must(`GET ${repo}/pulls/2`)).toMatchObject({
    draft: false,
    requested_reviewers: [{ login: "ada" }],
    requested_teams: [],
  });
  const stranger = await asked.submit("Request", { reviewer: "nobody-here" });
  expect([stranger.status, stranger.html]).toEqual([422, expect.stringContaining('value="nobody-here"')]);
  const closed = await asked.submit("Close pull request");
  expect(closed.text).toContain("Closed without being merged");
  await (await closed.submit("Reopen pull request")).submit("Convert to draft");
  expect(await world.must(`GET ${repo}/pulls/2`)).toMatchObject({ state: "open", draft: true });

  const comments = [{ path: "new.txt", line: 1, body: markup }];
  const review = await world.must(`POST ${repo}/pulls/2/reviews`, {
    body: { event: "REQUEST_CHANGES", body: markup, comments },
  });
  await world.must(`POST ${repo}/pulls/2/reviews`, {
    token: "dee",
    body: { comments: [{ ...comments[0], body: "Unsent" }] },
  });
  const [comment] = await world.must(`GET ${repo}/pulls/2/comments`);
  const { html, text } = await bo.get(review.html_url);
  for (const { html_url } of [review, comment]) expect(html).toContain(`id="${html_url.split("#")[1]}"`);
  expect(text).toMatch(/Write new.txt.*ada requested changes/);
  expect(html).not.toMatch(/<img[^>]*onerror|Unsent/);
  expect((await (await signIn(world, "dee")).get(opened.path)).text).toContain("Unsent");
  expect((await bo.get(page)).path).toBe("/acme/widgets/issues/1");

  await addPull(world, { repo: "/repos/acme/vault" });
  const cy = await signIn(world, "cy");
  for (const end of ["", "/commits", "/checks"]) {
    const [hidden, absent] = [await cy.get(`/acme/vault/pull/1${end}`), await cy.get(`/acme/absent/pull/1${end}`)];
    expect([hidden.status, hidden.html]).toEqual([404, absent.html]);
  }
});

test("the merge box lists what a merge would be refused for, to those who could learn it", async () => {
  const world = await startWorld();
  const { head } = await addPull(world);
  await protect(world, {
    required_pull_request_reviews: { required_approving_review_count: 1, require_last_push_approval: true },
    required_status_checks: { strict: false, contexts: ["build"] },
  });
  const rules = [{ type: "required_deployments", parameters: { required_deployment_environments: ["staging"] } }];
  const conditions = { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } };
  await world.must(`PUT ${repo}/environments/staging`);
  const ruleset = await world.must(`POST ${repo}/rulesets`, {
    body: { name: "Ship", enforcement: "active", conditions, rules },
  });
  await world.runJobs();
  const [ada, bo] = [await signIn(world, "ada"), await signIn(world, "bo")];
  const reasons = [
    "At least 1 approving review is required by reviewers with write access.",
    "New changes require approval from someone other than the last pusher.",
    'Required status check "build" is expected.',
    "Missing successful active staging deployment.",
  ];
  const listed = ({ text }) => reasons.map((reason) => text.includes(reason));
  const refusal = await world.request(`PUT ${api}/merge`, { token: "bo" });
  expect(listed({ text: refusal.body.message })).toEqual([true, true, true, true]);
  const blocked = await bo.get(page);
  expect(listed(blocked)).toEqual([true, true, true, true]);
  expect(blocked.text).toMatch(/\(ruleset Ship\).*build expected\s*Required/);
  expect(listed(await visitor(world).get(page))).toEqual([true, false, true, true]);
  // The ruleset has no bypass, not even for an administrator.
  for (const { forms } of [blocked, await ada.get(page)]) expect(forms).not.toContain(`${page}/merge`);
  const fields = { merge_method: "merge", sha: head.sha };
  expect((await bo.post(`${page}/merge`, { ...fields, bypass: "on" })).status).toBe(405);

  await world.must(`PATCH ${repo}`, { body: { visibility: "private" } });
  const weak = await signIn(
    world,
    await world.issue({ kind: "workflow", repository: "acme/widgets", permissions: { pull_requests: "read" } }),
  );
  const seen = await weak.get(page);
  expect(seen.text).toContain("Merging is blocked");
  expect(seen.html + (await weak.get(`${page}/checks`)).html).not.toMatch(/build|staging|approving/);
  for (const end of ["merge", "auto-merge", "update", "ready", "reviewers"])
    expect([end, (await weak.post(`${page}/${end}`, { ...fields, reviewer: "ada" })).status]).toEqual([end, 403]);

  await world.must(`DELETE ${repo}/rulesets/${ruleset.id}`);
  const offered = await ada.get(page);
  expect((await offered.submit("Confirm merge")).status).toBe(405);
  expect((await offered.submit("Confirm merge", { bypass: "on" })).text).toContain("Merged and closed");
  expect((await world.must(`GET ${api}`)).merged_by.login).toBe("ada");
});

test("it is updated and merged at the head that was shown, with sign-off, and its branch is deleted", async () => {
  const world = await startWorld();
  await addPull(world);
  await putFile(world, repo, "main", "later.txt", "later");
  await world.runJobs();
  const bo = await signIn(world, "bo");
  const stale = await bo.get(page);
  expect(stale.forms).not.toContain(`${page}/update`);
  await world.must(`PATCH ${repo}`, {
    body: { allow_update_branch: true, web_commit_signoff_required: true, allow_rebase_merge: false },
  });
  const behind = await bo.get(page);
  expect(behind.text).not.toContain("Rebase and merge");
  await behind.submit("Update with a rebase");
  expect(await messageAt(world, "topic")).toBe("Write topic.txt");
  await putFile(world, repo, "main", "later.txt", "still later");
  await world.runJobs();
  await (await bo.get(page)).submit("Update branch");
  expect(await messageAt(world, "topic")).toMatch(/^Merge branch 'main' into topic\n\nSigned-off-by: Bo Example/);
  await world.runJobs();

  expect((await stale.submit("Confirm merge", { sha: "" })).status).toBe(422);
  const moved = await stale.submit("Confirm squash and merge", { commit_title: "Mine", commit_message: "One\nTwo" });
  expect([moved.status, moved.text]).toEqual([409, expect.stringContaining("Head branch was modified")]);
  const merged = await moved.submit("Confirm squash and merge");
  expect(await messageAt(world, "main")).toMatch(/^Mine\n\nOne\nTwo\n\nSigned-off-by: Bo Example <.+>$/);

  const tip = await tipOf(world, repo, "topic");
  const deleted = await merged.submit("Delete branch");
  expect((await world.request(`GET ${repo}/branches/topic`)).status).toBe(404);
  await deleted.submit("Restore branch");
  expect(await tipOf(world, repo, "topic")).toBe(tip);
  await putFile(world, repo, "topic", "more.txt", "unmerged");
  expect((await merged.submit("Delete branch")).status).toBe(409);
});

test("a fork's run is approved, and auto-merge waits for its job", async () => {
  const world = await startWorld();
  await seedWorkflow(
    world,
    workflowFile({ test: { "runs-on": "self-hosted" } }, { name: "CI", on: "pull_request" }),
    "ci.yml",
  );
  await protect(world, { required_status_checks: { strict: true, contexts: ["test"] } });
  await world.must(`PATCH ${repo}`, { body: { allow_auto_merge: true } });
  await addPull(world, { from: await forkFor(world, "cy"), token: "cy" });
  await world.runJobs();
  const [bo, cy] = [await signIn(world, "bo"), await signIn(world, "cy")];
  const [{ id }] = (await world.must(`GET ${repo}/actions/runs`)).workflow_runs;
  expect((await cy.get(page)).text).not.toContain("Approve and run");
  expect((await cy.post(`${page}/runs/${id}/approve`)).status).toBe(403);
  const approved = await (await bo.get(page)).submit("Approve and run");
  await world.runJobs();
  expect((await bo.get(`${page}/checks`)).text).toMatch(/CI \/ test queued.*Required/);

  const waiting = await approved.submit("Enable auto-merge", { auto_method: "squash" });
  expect((await world.must(`GET ${api}`)).auto_merge).toMatchObject({
    merge_method: "squash",
    enabled_by: { login: "bo" },
  });
  await waiting.submit("Disable auto-merge");
  expect((await world.must(`GET ${api}`)).auto_merge).toBeNull();
});
