import fc from "fast-check";
import { expect, test } from "vitest";
import { addPull } from "../../test-support/pulls.ts";
import { manySearches, searcherFor } from "../../test-support/record-search.ts";
import { startWorld } from "../../test-support/world.ts";

const widgets = "/repos/acme/widgets";

async function start() {
  const world = await startWorld({ settings: manySearches });
  const searcher = searcherFor(world, "issues", ({ number }) => number);
  const open = (body, token = "ada", repo = widgets) => world.must(`POST ${repo}/issues`, { token, body });
  const finds = async (expected, options?) => expect(await searcher.findEach(expected, options)).toEqual(expected);
  return { world, open, finds, ...searcher };
}

test("terms, qualifiers and operators select and order issues", async () => {
  const { world, open, finds, ask } = await start();
  await world.must(`POST ${widgets}/milestones`, { body: { title: "First Cut" } });
  await open({ title: "fix: spinWidget() wobbles", labels: ["bug", "help wanted"], assignees: ["bo"], milestone: 1 });
  await open({ title: "Slow spin", body: "It wobbles badly, @dee and @acme/docs", labels: ["question"] }, "bo");
  await open({ title: "Paint" }, "cy");
  await world.must(`POST ${widgets}/issues/3/comments`, { token: "dee", body: { body: "Mine wobbles too" } });
  await world.must(`POST ${widgets}/issues/2/reactions`, { body: { content: "heart" } });
  await world.must(`PATCH ${widgets}/issues/3`, { body: { state: "closed", state_reason: "not_planned" } });

  await finds({
    wobbles: [1, 3, 2],
    "WOBBLES in:body,comments": [3, 2],
    "widget in:title": [1],
    '"wobbles badly"': [2],
    '"badly wobbles"': [],
    "fix: spinWidget()": [1],
    "wobbles -slow NOT paint": [1],
    "paint OR slow is:open": [2],
    "label:bug OR label:question author:bo": [2],
    "label:bug,question": [2, 1],
    'label:bug label:"help wanted"': [1],
    "-label:bug no:assignee": [3, 2],
    'milestone:"first cut"': [1],
    "no:label no:milestone": [3],
    'reason:"not planned" closed:2026-01-01': [3],
    "-reason:completed -closed:>2020-01-01": [2, 1],
    "author:@me author:cy": [3, 1],
    "involves:dee": [3, 2],
    "involves:bo": [2, 1],
    "mentions:dee team:acme/docs": [2],
    "commenter:dee comments:1..*": [3],
    "reactions:>0": [2],
    "is:issue sort:created-asc": [1, 2, 3],
    "is:issue sort:reactions-heart": [2, 3, 1],
    "created:<2026-01-01": [],
    "repo:acme/gadgets repo:acme/widgets #2 language:typescript archived:false": [2],
    "org:acme 🚀": [],
    "is:pr": [],
  });
  await finds(
    {
      "( paint OR slow ) (repo:acme/gadgets OR repo:acme/widgets) (in:body OR in:title) type:issue": [3, 2],
      "paint OR slow is:open": [3, 2],
      "-(label:bug OR (author:cy AND is:closed))": [2],
      "author:ada author:cy": [],
    },
    { query: { advanced_search: "true" } },
  );

  const { body } = await ask("wobbles", { headers: { Accept: "application/vnd.service.text-match+json" } });
  expect(body.items.map(({ text_matches }) => text_matches)).toMatchObject([
    [{ object_type: "Issue", property: "title" }],
    [{ object_type: "IssueComment", matches: [{ text: "wobbles", indices: [5, 12] }] }],
    [{ object_type: "Issue", property: "body" }],
  ]);

  await world.must(`PATCH ${widgets}/issues/1`, { body: { title: "Steady" } });
  await world.must(`PATCH ${widgets}/issues/comments/1`, { body: { body: "Mine squeaks" } });
  await world.must(`PATCH ${widgets}`, { body: { name: "things" } });
  await finds({ wobbles: [2], "steady OR squeaks repo:acme/things": [3, 1] });
  await world.must("DELETE /repos/acme/things/issues/comments/1");
  await finds({ squeaks: [] });
});

test("pull requests are found by branch, commit, review, status and link", async () => {
  const { world, open, finds } = await start();
  await open({ title: "Wobble" });
  const fix = await addPull(world, { branch: "fix/wobble", body: { body: "Fixes #1" } });
  const draft = await addPull(world, { branch: "idea", body: { draft: true } });
  const review = (number, token, body) => world.must(`POST ${widgets}/pulls/${number}/reviews`, { token, body });
  await world.must(`POST ${widgets}/pulls/3/requested_reviewers`, {
    body: { reviewers: ["ada"], team_reviewers: ["docs"] },
  });
  await world.must(`POST ${widgets}/statuses/${fix.head.sha}`, { body: { state: "success" } });
  await review(2, "ada", { event: "APPROVE", body: "Splendid" });
  await review(3, "cy", { event: "APPROVE" });
  await review(3, "dee", { body: "Unsent" });

  await finds({
    "is:pr draft:false": [2],
    "head:fix base:main": [2],
    [draft.head.sha.slice(0, 7)]: [3],
    [`${fix.head.sha} ${draft.head.sha}`]: [3, 2],
    "linked:pr": [1],
    "linked:issue": [2],
    "status:success": [2],
    "status:pending": [3],
    "review:approved splendid reviewed-by:ada": [2],
    "review:none": [3],
    "review:required": [],
    "unsent OR reviewed-by:dee": [],
    "review-requested:@me": [3],
    "review-requested:dee team-review-requested:acme/docs": [3],
    "user-review-requested:dee": [],
  });
  await finds({ "review-requested:dee": [], "team-review-requested:acme/docs": [] }, { token: "cy" });

  const required_pull_request_reviews = { required_approving_review_count: 2 };
  const body = {
    required_pull_request_reviews,
    required_status_checks: null,
    enforce_admins: false,
    restrictions: null,
  };
  await world.must(`PUT ${widgets}/branches/main/protection`, { body });
  await review(3, "ada", { event: "REQUEST_CHANGES", body: "No" });
  await world.must(`POST ${widgets}/statuses/${draft.head.sha}`, { body: { state: "error" } });
  await finds({ "review:required": [2], "review:approved": [], "review:changes_requested status:failure": [3] });

  const token = await world.issue({ kind: "workflow", repository: "acme/widgets", permissions: { checks: "write" } });
  for (const [conclusion, status] of [
    [undefined, "pending"],
    ["timed_out", "failure"],
    ["skipped", "success"],
  ]) {
    await world.must(`POST ${widgets}/check-runs`, {
      token,
      body: { name: "test", head_sha: fix.head.sha, conclusion },
    });
    await finds({ [`draft:false status:${status}`]: [2] });
  }

  const { sha } = await world.must(`PUT ${widgets}/pulls/2/merge`, { body: { merge_method: "squash" } });
  await finds({ [`is:merged merged:>=2026-01-01 ${sha}`]: [2], "is:unmerged": [3] });
});

test("a caller finds and counts only the kinds that the token may read", async () => {
  const { world, open, find, ask } = await start();
  await open({ title: "Tangerine" }, "ada", "/repos/acme/vault");
  await open({ title: "Open" });
  await addPull(world, { repo: "/repos/acme/vault", body: { title: "Tangerine", body: "Fixes acme/widgets#1" } });
  const withOnly = async (permissions) => ({
    token: await world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions }),
  });

  expect(await find("tangerine")).toEqual([2, 1]);
  expect(await find("tangerine", await withOnly({ issues: "read" }))).toEqual([1]);
  expect(await find("tangerine", await withOnly({ pull_requests: "read" }))).toEqual([2]);
  expect(await find("linked:pr")).toEqual([1]);
  for (const token of ["cy", ""]) expect(await find("tangerine OR linked:pr", { token })).toEqual([]);
  const [hidden, absent] = [await ask("repo:acme/vault", { token: "cy" }), await ask("repo:acme/no", { token: "cy" })];
  expect([hidden.status, hidden.body]).toEqual([422, absent.body]);

  await world.must("DELETE /repos/acme/vault");
  expect(await find("tangerine")).toEqual([]);
  await world.runJobs();
});

test("a query that cannot be honoured is refused with its cause, and none is a fault", async () => {
  const { ask } = await start();
  for (const [q, cause] of [
    ["project:acme/1", '"project:" is not supported'],
    ["is:queued", '"is:queued" is not valid'],
    ["created:yesterday", "a date or a range"],
    ["label:", "needs a value"],
    ["sort:size", '"sort:size" is not valid'],
    ["a OR", "lacks a term"],
    ["(a OR b", "not closed"],
    [" ", "needs a search term"],
    ["a".repeat(257), "longer than 256"],
    ["a OR b OR c OR d OR e OR f OR g", "More than five"],
  ])
    expect((await ask(q)).body.errors).toMatchObject([{ field: "q", message: expect.stringContaining(cause) }]);
  expect((await ask("author:@me", { token: "" })).status).toBe(422);
  expect((await ask("a", { query: { page: "11", per_page: "100" } })).body.message).toContain("first 1000");
  expect((await ask("a")).headers.get("x-ratelimit-resource")).toBe("search");

  const words = [
    " OR ",
    " NOT ",
    " ",
    '"',
    "\\",
    "-",
    "(",
    ")",
    ",",
    "label:",
    "is:pr",
    "in:title",
    "red",
    "%",
    "\0",
    "é",
  ];
  for (const parts of fc.sample(fc.array(fc.constantFrom(...words)), { seed: 3, numRuns: 80 }))
    expect([200, 422], parts.join("")).toContain((await ask(parts.join(""))).status);
});

test("a qualifier that costs a query for each issue can be repeated only so often", async () => {
  const { ask } = await start();
  for (const [qualifier, max] of Object.entries({ "-review:approved": 5, "linked:pr,issue": 2, "label:bug": 20 })) {
    expect((await ask(`${qualifier} `.repeat(max))).status).toBe(200);
    const { status, text } = await ask(`${qualifier} `.repeat(max + 1));
    expect([status, text]).toEqual([422, expect.stringContaining("can have at most")]);
  }
});
