import { expect, test } from "vitest";
import { addBranch, putFile } from "../../test-support/merges.ts";
import { addPull } from "../../test-support/pulls.ts";
import { widgets } from "../../test-support/ref-rules.ts";
import { startWorld } from "../../test-support/world.ts";

const pull = `${widgets}/pulls/1`;
const watch = (world, token) => world.must(`PUT ${widgets}/subscription`, { token, body: { subscribed: true } });
const inbox = (world, token) => world.must("GET /notifications?all=true", { token });

/** The reason of each user's unread thread, which is then marked as read. */
async function news(world) {
  await world.runJobs();
  const reasons = {};
  for (const token of ["ada", "bo", "cy", "dee"]) {
    for (const { id, reason } of await world.must("GET /notifications", { token })) {
      Object.assign(reasons, { [token]: reason });
      await world.must(`PATCH /notifications/threads/${id}`, { token });
    }
  }
  return reasons;
}

async function feed(world, repo = widgets, token = "ada") {
  const events = await world.must(`GET ${repo}/events`, { token });
  return events.filter(({ type }) => /^(Pull|Issue)/.test(type)).reverse();
}
const kinds = (events) => events.map(({ type, payload }) => `${type} ${payload.action}`);

test("a pull request notifies from its opening to its merge, and the feed follows", async () => {
  const world = await startWorld();
  await watch(world, "cy");
  const { url } = await addPull(world);
  expect(await news(world)).toEqual({ cy: "subscribed" });
  const subject = { type: "PullRequest", title: "Write topic.txt", url, latest_comment_url: url };
  expect((await inbox(world, "cy"))[0].subject).toEqual(subject);

  const body = { reviewers: ["ada"], team_reviewers: ["docs", "core"] };
  await world.must(`POST ${pull}/requested_reviewers`, { token: "bo", body });
  const asked = { ada: "review_requested", dee: "review_requested" };
  expect(await news(world)).toEqual(asked);
  const sha = await putFile(world, widgets, "topic", "more.txt", "more", "bo");
  expect(await news(world)).toEqual(asked);

  for (const state of ["closed", "open"]) await world.must(`PATCH ${pull}`, { body: { state } });
  await news(world);
  await world.must(`PATCH ${widgets}/git/refs/heads/main`, { body: { sha } });
  expect(await news(world)).toEqual({ bo: "author", cy: "subscribed", dee: "review_requested" });
  const events = await feed(world);
  expect(kinds(events)).toEqual(["opened", "closed", "reopened", "merged"].map((one) => `PullRequestEvent ${one}`));
  expect(events[0].payload).toMatchObject({
    number: 1,
    pull_request: { url, head: { sha, repo: { name: "widgets" } } },
  });

  const counted = (name, filter) => `${name}: pullRequests(${filter}) { totalCount nodes { headRepository { name } } }`;
  const lists = [counted("merged", "states: MERGED"), counted("open", "states: [OPEN, CLOSED]")];
  const query = `{ repository(owner: "acme", name: "widgets") { ${lists} ${counted("other", 'headRefName: "x"')} } }`;
  expect((await world.must("POST /graphql", { body: { query } })).data.repository).toMatchObject({
    merged: { totalCount: 1, nodes: [{ headRepository: { name: "widgets" } }] },
    open: { totalCount: 0 },
    other: { totalCount: 0 },
  });
});

test("a review tells nobody until it is submitted, and a deleted comment leaves no trace", async () => {
  const world = await startWorld();
  await addPull(world);
  const comments = [{ path: "topic.txt", line: 1, body: "Ask @acme/docs" }];
  const { id } = await world.must(`POST ${pull}/reviews`, { body: { body: "See, @cy", comments } });
  expect([await news(world), kinds(await feed(world))]).toEqual([{}, ["PullRequestEvent opened"]]);

  await world.must(`POST ${pull}/reviews/${id}/events`, { body: { event: "COMMENT" } });
  expect(await news(world)).toEqual({ bo: "author", cy: "mention", dee: "team_mention" });
  const [comment] = await world.must(`GET ${pull}/comments`);
  const latest = async () => (await inbox(world, "dee"))[0].subject.latest_comment_url;
  expect(await latest()).toBe(comment.url);
  expect((await feed(world)).slice(1)).toMatchObject([
    { type: "PullRequestReviewEvent", payload: { action: "created", review: { id, state: "commented" } } },
    {
      type: "PullRequestReviewCommentEvent",
      payload: { comment: { body: comment.body }, pull_request: { number: 1 } },
    },
  ]);

  const reply = await world.must(`POST ${widgets}/issues/1/comments`, { token: "bo", body: { body: "Done" } });
  expect([await latest(), (await news(world)).ada]).toEqual([reply.url, "comment"]);
  await world.must(`DELETE ${widgets}/pulls/comments/${comment.id}`);
  expect(JSON.stringify(await feed(world))).not.toContain(comment.body);
});

test("a private pull request reaches only its readers, also when it was an issue", async () => {
  const [world, vault] = [await startWorld(), "/repos/acme/vault"];
  await world.must(`POST ${vault}/issues`, { body: { title: "Plans", body: "@bo @cy" } });
  await world.must(`POST ${vault}/issues/1/comments`, { body: { body: "Soon" } });
  await addBranch(world, vault, "topic", "topic.txt");
  await world.must(`POST ${vault}/pulls`, { body: { issue: 1, head: "topic", base: "main" } });
  expect(await news(world)).toEqual({ bo: "mention" });
  expect((await inbox(world, "bo"))[0].subject.type).toBe("PullRequest");

  const seenWith = async (permissions) =>
    kinds(await feed(world, vault, await world.issue({ kind: "workflow", repository: "acme/vault", permissions })));
  expect(await seenWith({ issues: "read" })).toEqual([]);
  expect(await seenWith({ pull_requests: "read" })).toEqual(["IssueCommentEvent created", "PullRequestEvent opened"]);
});

test("watchers hear of a release while it is published", async () => {
  const world = await startWorld();
  for (const token of ["ada", "cy"]) await watch(world, token);
  const { id, url } = await world.must(`POST ${widgets}/releases`, { body: { tag_name: "v2", draft: true } });
  expect(await news(world)).toEqual({});
  const publish = () => world.must(`PATCH ${widgets}/releases/${id}`, { body: { draft: false } });
  await publish();
  expect(await news(world)).toEqual({ cy: "subscribed" });
  expect((await inbox(world, "cy"))[0].subject).toEqual({ type: "Release", title: "v2", url, latest_comment_url: url });

  await world.must(`DELETE ${widgets}/git/refs/tags/v2`);
  expect(await inbox(world, "cy")).toEqual([]);
  await publish();
  expect(await news(world)).toEqual({ cy: "subscribed" });
  await world.must(`DELETE ${widgets}/releases/${id}`);
  expect(await inbox(world, "cy")).toEqual([]);
});
