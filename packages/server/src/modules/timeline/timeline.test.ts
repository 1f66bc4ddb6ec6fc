import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../commands/archive.ts";
import { download, exported } from "../../test-support/archives.ts";
import { addBranch, tipOf } from "../../test-support/merges.ts";
import { addPull } from "../../test-support/pulls.ts";
import { startWorld } from "../../test-support/world.ts";

const [widgets, vault] = ["/repos/acme/widgets", "/repos/acme/vault"];
const names = (items) => items.map(({ event }) => event);
const open = (world, repo, body = {}, token = "ada") =>
  world.must(`POST ${repo}/issues`, { token, body: { title: "Wobble", ...body } });
const timeline = (world, { number }, token = "ada", repo = widgets) =>
  world.must(`GET ${repo}/issues/${number}/timeline?per_page=100`, { token });
const only = async (event, ...args) => (await timeline(...args)).filter((item) => item.event === event);
const fineGrained = (world, permissions) =>
  world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions });

test("an issue's events keep what they told of, and its timeline follows its comments", async () => {
  const world = await startWorld({ dialect: "github" });
  const issue = await open(world, widgets);
  expect(await timeline(world, issue)).toEqual([]);
  const patch = (body) => world.must(`PATCH ${issue.url}`, { body });
  const milestone = await world.must(`POST ${widgets}/milestones`, { body: { title: "v1" } });
  await patch({ title: "Shake", labels: ["bug"], assignees: ["bo"], milestone: 1 });
  await world.must(`PATCH ${widgets}/labels/bug`, { body: { new_name: "fault" } });
  await world.must(`PATCH ${milestone.url}`, { body: { title: "v2" } });
  const say = (token, body) => world.must(`POST ${issue.comments_url}`, { token, body: { body } });
  const [kept, spam] = [await say("dee", "Ask @bo, not @acme or @nobody"), await say("cy", "Spam")];
  await world.must(`PATCH ${kept.url}`, { token: "dee", body: { body: "Ask @bo" } });
  await world.must(`DELETE ${spam.url}`);
  await patch({ state: "closed", state_reason: "not_planned", labels: [], assignees: [], milestone: null });
  await world.must(`PUT ${issue.url}/lock`, { body: { lock_reason: "spam" } });
  await world.must(`DELETE ${issue.url}/lock`);
  await patch({ state: "open" });

  const items = await timeline(world, issue);
  expect(items).toMatchObject([
    { event: "renamed", rename: { from: "Wobble", to: "Shake" }, performed_via_github_app: null },
    { event: "labeled", label: { name: "bug" }, actor: { login: "ada" } },
    { event: "assigned", assignee: { login: "bo" }, assigner: { login: "ada" } },
    { event: "milestoned", milestone: { title: "v1" } },
    { event: "commented", id: kept.id, body: "Ask @bo", actor: { login: "dee" }, performed_via_github_app: null },
    { event: "mentioned", actor: { login: "bo" } },
    { event: "subscribed", actor: { login: "bo" } },
    { event: "comment_deleted" },
    { event: "closed", state_reason: "not_planned", commit_id: null },
    { event: "unlabeled", label: { name: "fault" } },
    { event: "unassigned" },
    { event: "demilestoned", milestone: { title: "v2" } },
    { event: "locked", lock_reason: "spam" },
    { event: "unlocked" },
    { event: "reopened" },
  ]);
  const events = await world.must(`GET ${issue.events_url}`);
  expect(events).toEqual(items.filter(({ event }) => event !== "commented"));
  expect(await world.must(`GET ${issue.timeline_url}?per_page=4&page=2`)).toEqual(items.slice(4, 8));
  expect(names(await world.must(`GET ${widgets}/issues/events`))).toEqual(names(events).reverse());
  expect(await world.must(`GET ${events[0].url}`)).toMatchObject({ ...events[0], issue: { title: "Shake" } });
  for (const path of [`${widgets}/issues/events/${events[3].id + 1}`, `${vault}/issues/events/${events[0].id}`])
    expect((await world.request(`GET ${path}`)).status).toBe(404);

  await world.must("DELETE /admin/users/bo");
  expect(await only("mentioned", world, issue)).toMatchObject([{ actor: { login: "ghost" } }]);
  await world.runJobs();
  expect(await only("mentioned", world, issue)).toMatchObject([{ actor: { login: "ghost" } }]);
});

test("a cross-reference is made once, and counts only for those who may read its source", async () => {
  const world = await startWorld();
  const [target, secret] = [await open(world, widgets, { body: "This is #1" }), await open(world, vault)];
  await open(world, widgets, {
    body: "`#1` a#1 &#1; <!-- #1 --> https://other.example/acme/widgets/issues/1#1\n```\n#1\n```",
  });
  await open(world, widgets, { body: "acme/vault#1" }, "cy");
  expect([await timeline(world, target), await timeline(world, secret, "ada", vault)]).toEqual([[], []]);

  await world.must(`POST ${secret.comments_url}`, { body: { body: "See Acme/Widgets#1, @cy" } });
  const source = await open(world, widgets, { body: `(${target.html_url}) and #1` }, "bo");
  await world.must(`POST ${source.comments_url}`, { body: { body: "#1 again" } });
  expect(await timeline(world, target)).toMatchObject([
    { event: "cross-referenced", source: { issue: { id: secret.id, repository: { name: "vault" } } } },
    { event: "cross-referenced", actor: { login: "bo" }, source: { issue: { id: source.id } } },
  ]);
  expect(names(await timeline(world, secret, "ada", vault))).toEqual(["commented"]);
  for (const token of ["cy", await fineGrained(world, { pull_requests: "read" })]) {
    const page = await world.request(`GET ${target.timeline_url}?per_page=1`, { token });
    expect([page.body[0].source.issue.id, page.headers.get("link")]).toEqual([source.id, null]);
  }
  await world.must(`DELETE ${vault}`);
  expect(await timeline(world, target)).toHaveLength(1);
});

test("a token sees only its kind of event, and a secret team only shows to those who may see it", async () => {
  const world = await startWorld();
  await open(world, vault, { labels: ["bug"] });
  const pull = await addPull(world, { repo: vault, token: "ada" });
  await world.must("POST /orgs/acme/teams", { body: { name: "Hidden", privacy: "secret" } });
  await world.must("PUT /orgs/acme/teams/hidden/repos/acme/vault");
  await world.must(`POST ${pull.url}/requested_reviewers`, { body: { team_reviewers: ["core", "hidden"] } });
  const list = (token) => world.must(`GET ${vault}/issues/events`, { token });
  const [hidden, , labeled] = await list("ada");
  expect(hidden).toMatchObject({ requested_team: { slug: "hidden" }, review_requester: { login: "ada" } });
  expect((await list("bo")).map((event) => event.requested_team?.slug)).toEqual(["core", undefined]);
  expect((await world.request(`GET ${hidden.url}`, { token: "bo" })).status).toBe(404);

  const forIssues = await fineGrained(world, { issues: "read" });
  const forPulls = await fineGrained(world, { pull_requests: "read" });
  expect([names(await list(forIssues)), names(await list(forPulls))]).toEqual([["labeled"], ["review_requested"]]);
  expect((await world.request(`GET ${labeled.url}`, { token: forPulls })).status).toBe(403);
  expect((await world.request(`GET ${vault}/issues/2/timeline`, { token: forIssues })).status).toBe(403);
});

test("a pull request's timeline runs from its commits to its merge", async () => {
  const world = await startWorld();
  const pull = await addPull(world);
  const draft = `/ext${widgets}/pulls/1/draft`;
  await world.must(`PUT ${draft}`, { token: "bo" });
  await world.must(`DELETE ${draft}`, { token: "bo" });
  for (const method of ["POST", "DELETE"])
    await world.must(`${method} ${pull.url}/requested_reviewers`, { body: { reviewers: ["dee"] } });
  const review = await world.must(`POST ${pull.url}/reviews`, { body: { body: "Fine" } });
  expect(await only("reviewed", world, pull)).toEqual([]);
  await world.must(`POST ${pull.url}/reviews/${review.id}/events`, { body: { event: "APPROVE" } });
  await world.must(`PUT ${pull.url}/reviews/${review.id}/dismissals`, { body: { message: "Too soon" } });
  expect(await only("committed", world, pull)).toMatchObject([{ sha: pull.head.sha, message: "Write topic.txt" }]);
  const sha = await addBranch(world, widgets, "other", "other.txt");
  await world.must(`PATCH ${widgets}/git/refs/heads/topic`, { token: "bo", body: { sha, force: true } });
  expect(await only("committed", world, pull)).toMatchObject([{ sha }]);
  await world.must(`PATCH ${pull.url}`, { body: { base: "feature/faster" } });
  const merge = await world.must(`PUT ${pull.url}/merge`);
  await world.runJobs();
  await world.must(`DELETE ${widgets}/git/refs/heads/topic`);
  await world.must(`POST ${widgets}/git/refs`, { body: { ref: "refs/heads/topic", sha } });

  expect(await timeline(world, pull)).toMatchObject([
    { event: "convert_to_draft" },
    { event: "ready_for_review" },
    { event: "review_requested", requested_reviewer: { login: "dee" } },
    { event: "review_request_removed" },
    { event: "reviewed", id: review.id, state: "dismissed", body: "Fine" },
    { event: "review_dismissed", dismissed_review: { state: "approved", dismissal_message: "Too soon" } },
    { event: "committed", sha },
    { event: "head_ref_force_pushed", commit_id: sha, actor: { login: "bo" } },
    { event: "base_ref_changed" },
    { event: "merged", commit_id: merge.sha, actor: { login: "ada" } },
    { event: "closed" },
    { event: "referenced", commit_id: merge.sha },
    { event: "head_ref_deleted" },
    { event: "head_ref_restored" },
  ]);
});

test("auto-merge, and a base that is merged away, leave their events", async () => {
  const world = await startWorld();
  await world.must(`PATCH ${widgets}`, { body: { allow_auto_merge: true, delete_branch_on_merge: true } });
  const lower = await addPull(world);
  const upper = await addPull(world, { branch: "upper", body: { base: "topic" } });
  await world.must(`PUT ${lower.url}/merge`);
  await world.runJobs();
  const rules = { required_status_checks: { strict: false, contexts: ["ci"] }, enforce_admins: true };
  await world.must(`PUT ${widgets}/branches/main/protection`, {
    body: { ...rules, required_pull_request_reviews: null, restrictions: null },
  });
  await world.must(`PUT /ext${widgets}/pulls/2/auto-merge`, { body: { merge_method: "squash" } });
  await world.must(`DELETE /ext${widgets}/pulls/2/auto-merge`);
  expect(names(await world.must(`GET ${upper.issue_url}/events`))).toEqual([
    "automatic_base_change_succeeded",
    "auto_squash_enabled",
    "auto_merge_disabled",
  ]);
});

test("pushed commits reference and close issues, and a push of several is left to a job", async () => {
  const world = await startWorld();
  const issue = await open(world, widgets);
  async function push(repo, branch, messages) {
    let commit = await world.must(`GET ${repo}/git/commits/${await tipOf(world, repo)}`);
    for (const message of messages) {
      const body = { message, tree: commit.tree.sha, parents: [commit.sha] };
      commit = await world.must(`POST ${repo}/git/commits`, { body });
    }
    await world.must(`POST ${repo}/git/refs`, { body: { ref: `refs/heads/${branch}`, sha: commit.sha } });
    return commit.sha;
  }
  const sha = await push(widgets, "fix", ["Fixes #1"]);
  await world.must(`PATCH ${widgets}/git/refs/heads/main`, { body: { sha } });
  const hidden = await push(vault, "work", ["For acme/widgets#1"]);
  expect(await timeline(world, issue)).toMatchObject([
    { event: "referenced", commit_id: sha, actor: { login: "ada" } },
    { event: "closed", commit_id: sha, state_reason: "completed" },
    { event: "referenced", commit_url: expect.stringContaining(`${vault}/commits/${hidden}`) },
  ]);
  for (const token of ["cy", await fineGrained(world, { issues: "read" })])
    expect(await timeline(world, issue, token)).toHaveLength(2);

  const other = await open(world, widgets);
  await push(widgets, "long", ["Start on #2", "More"]);
  expect(await timeline(world, other)).toEqual([]);
  await world.runJobs();
  expect(names(await timeline(world, other))).toEqual(["referenced"]);
});

test("an imported issue has its comments and its closing", async () => {
  const origin = await startWorld();
  const issue = await open(origin, widgets);
  await origin.must(`POST ${issue.comments_url}`, { body: { body: "Gone" } });
  await origin.must(`PATCH ${issue.url}`, { body: { state: "closed" } });
  const archive = await download(origin, await exported(origin, { repositories: ["widgets"], exclude_git_data: true }));
  const world = await startWorld({ seed: {} });
  await importArchive(world.forgeline.services.store, Readable.from([archive]));
  const token = await world.issue({ kind: "classic", user: "ada", scopes: ["repo"] });
  expect(await timeline(world, issue, token)).toMatchObject([
    { event: "commented", body: "Gone" },
    { event: "closed", state_reason: "completed", actor: { login: "ada" } },
  ]);
});
