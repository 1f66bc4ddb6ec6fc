import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { putFile, tipOf } from "../../../test-support/merges.ts";
import { mutate, nodeFields } from "../../../test-support/mutations.ts";
import { addPull, forkFor } from "../../../test-support/pulls.ts";
import { nothingRequired, widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";

async function read(world, fields, token = "ada") {
  const { data, errors } = await graphql(world, `{ repository(owner: "acme", name: "widgets") { ${fields} } }`, {
    token,
  });
  return errors ? errors[0].message : data.repository;
}
const numbers = ({ nodes }) => nodes.map(({ number }) => number);
const page = "nodes { number }";

test("pull requests are listed by repository, label, author, branch and commit", async () => {
  const world = await startWorld();
  const first = await addPull(world, { branch: "one" });
  await addPull(world, { branch: "two" });
  await addPull(world, { branch: "three", from: await forkFor(world, "cy"), token: "cy" });
  await addPull(world, { repo: "/repos/acme/vault" });
  const labelIds = [(await world.must(`GET ${widgets}/labels/bug`)).node_id];
  await mutate(world, "updatePullRequest", { pullRequestId: first.node_id, title: "First", labelIds });
  await world.must(`PATCH ${widgets}/pulls/2`, { body: { state: "closed" } });
  const { sha } = await world.must(`PUT ${widgets}/pulls/1/merge`, { body: { merge_method: "squash" } });

  for (const [args, expected] of Object.entries({
    "states: MERGED": [1],
    "states: [OPEN, CLOSED]": [2, 3],
    'labels: ["BUG"]': [1],
    'headRefName: "three", baseRefName: "main"': [3],
    "orderBy: { field: CREATED_AT, direction: DESC }": [3, 2, 1],
  }))
    expect(numbers((await read(world, `pullRequests(first: 9, ${args}) { ${page} }`)).pullRequests), args).toEqual(
      expected,
    );

  expect(
    await read(
      world,
      `label(name: "bug") { pullRequests { totalCount } }
      ref(qualifiedName: "two") { all: associatedPullRequests(first: 5) { ${page} } open: associatedPullRequests(states: OPEN) { totalCount } }
      object(oid: "${sha}") { ... on Commit { associatedPullRequests(first: 5) { nodes {
        title state mergeCommit { oid } mergedBy { login } files(first: 5) { nodes { path changeType } } commits(last: 1) { nodes { commit { oid } } }
      } } } }
      issueOrPullRequest(number: 3) { ... on PullRequest { isCrossRepository headRef { name } headRepositoryOwner { login } } }`,
    ),
  ).toEqual({
    label: { pullRequests: { totalCount: 1 } },
    ref: { all: { nodes: [{ number: 2 }] }, open: { totalCount: 0 } },
    object: {
      associatedPullRequests: {
        nodes: [
          {
            title: "First",
            state: "MERGED",
            mergeCommit: { oid: sha },
            mergedBy: { login: "ada" },
            files: { nodes: [{ path: "one.txt", changeType: "ADDED" }] },
            commits: { nodes: [{ commit: { oid: first.head.sha } }] },
          },
        ],
      },
    },
    issueOrPullRequest: { isCrossRepository: true, headRef: { name: "three" }, headRepositoryOwner: { login: "cy" } },
  });
  const ofBo = (token) => nodeFields(world, "User", first.user.node_id, "pullRequests { totalCount }", token);
  expect([await ofBo("ada"), await ofBo("cy")].map(({ pullRequests }) => pullRequests.totalCount)).toEqual([3, 2]);
  expect(await read(world, "pullRequest(number: 9) { id }")).toMatch(/^Could not resolve to a PullRequest/);
});

test("closing references follow the body, and show neither side to who cannot read it", async () => {
  const world = await startWorld();
  const open = (repo) => world.must(`POST ${repo}/issues`, { body: { title: "Wobble" } });
  const [issue, secret] = [await open(widgets), await open("/repos/acme/vault"), await open(widgets)];
  const { node_id: pullRequestId } = await addPull(world, { body: { body: "Fixes #1, fixes acme/vault#1, see #2" } });
  await addPull(world, { repo: "/repos/acme/vault", body: { body: "Closes acme/widgets#1" } });
  const closes = async (token) =>
    (await nodeFields(world, "PullRequest", pullRequestId, "closingIssuesReferences(first: 9) { nodes { id } }", token))
      .closingIssuesReferences.nodes;
  const closers = async (token, args = "") =>
    numbers(
      (
        await read(
          world,
          `issue(number: 1) { all: closedByPullRequestsReferences(first: 9 ${args}) { ${page} } }`,
          token,
        )
      ).issue.all,
    );

  expect(await closes("ada")).toEqual([{ id: issue.node_id }, { id: secret.node_id }]);
  expect([await closes("cy"), await closers("cy"), await closers("ada")]).toEqual([
    [{ id: issue.node_id }],
    [3],
    [3, 2],
  ]);
  await mutate(world, "closePullRequest", { pullRequestId });
  expect([await closers("cy"), await closers("cy", "includeClosedPrs: true")]).toEqual([[], [3]]);
  await mutate(world, "updatePullRequest", { pullRequestId, body: "See #1" });
  expect(await closes("ada")).toEqual([]);
});

test("a list judges each pull request by its own reviews and checks, and a merge obeys", async () => {
  const world = await startWorld();
  const pulls = [
    await addPull(world, { branch: "one" }),
    await addPull(world, { branch: "two" }),
    await addPull(world, { branch: "three" }),
  ];
  await world.must(`PUT ${widgets}/branches/main/protection`, {
    body: {
      ...nothingRequired,
      required_status_checks: { strict: false, contexts: ["build"] },
      required_pull_request_reviews: { required_approving_review_count: 1 },
    },
  });
  const [pullRequestId, rejected] = pulls.map(({ node_id }) => node_id);
  for (const context of ["build", "style"])
    await world.must(`POST ${widgets}/statuses/one`, { body: { context, state: "success" } });
  await mutate(world, "addPullRequestReview", { pullRequestId, event: "APPROVE" });
  await mutate(world, "addPullRequestReview", { pullRequestId: rejected, event: "REQUEST_CHANGES", body: "No" });
  await world.runJobs();

  const { pullRequests, pullRequest } = await read(
    world,
    `pullRequests(first: 9) { nodes { reviewDecision mergeStateStatus } }
    pullRequest(number: 1) { viewerMergeHeadlineText(mergeType: SQUASH)
      statusCheckRollup { contexts(first: 9) { nodes { ... on StatusContext { isRequired(pullRequestNumber: 1) } } } } }`,
  );
  expect(pullRequests.nodes.map(Object.values)).toEqual([
    ["APPROVED", "CLEAN"],
    ["CHANGES_REQUESTED", "BLOCKED"],
    ["REVIEW_REQUIRED", "BLOCKED"],
  ]);
  expect(pullRequest.viewerMergeHeadlineText).toBe("Write one.txt (#1)");
  expect(pullRequest.statusCheckRollup.contexts.nodes.flatMap(Object.values)).toEqual([true, false]);

  const merge = (input, token = "bo") =>
    mutate(
      world,
      "mergePullRequest",
      { pullRequestId, ...input },
      { token, fields: "pullRequest { mergeCommit { author { email } } }" },
    );
  expect(await merge({ pullRequestId: rejected })).toMatch(/requesting changes/);
  expect(await merge({}, "cy")).toMatch(/push access/);
  expect(await merge({ expectedHeadOid: pulls[1].head.sha })).toMatch(/Head branch was modified/);
  expect(await merge({ authorEmail: "ada@example.com" })).toMatch(/Invalid email address/);
  expect((await merge({ authorEmail: "bo@example.com", expectedHeadOid: pulls[0].head.sha })).pullRequest).toEqual({
    mergeCommit: { author: { email: "bo@example.com" } },
  });
});

test("a pending review gathers threads in private, until it is submitted", async () => {
  const world = await startWorld();
  const { node_id: pullRequestId } = await addPull(world, { text: "a\nb\n" });
  const request = (input) => mutate(world, "requestReviewsByLogin", { pullRequestId, ...input });
  await request({ userLogins: ["dee"] });
  await request({ userLogins: ["ada"] });
  await request({ teamSlugs: ["acme/core"], union: true });
  const state = async (token) =>
    nodeFields(
      world,
      "PullRequest",
      pullRequestId,
      `reviews { totalCount } latestReviews(first: 5) { nodes { state } } reviewRequests { totalCount }
      reviewThreads(first: 5) { nodes { line isResolved comments(first: 5) { nodes { body } } } }`,
      token,
    );

  const addThread = (line) =>
    mutate(
      world,
      "addPullRequestReviewThread",
      { pullRequestId, path: "topic.txt", line, body: "Why?" },
      { fields: "thread { id }" },
    );
  expect(await addThread(9)).toMatch(/line must be part of the diff/);
  const [{ thread }] = [await addThread(1), await addThread(2)];
  const reply = (body, token) =>
    mutate(
      world,
      "addPullRequestReviewThreadReply",
      { pullRequestReviewThreadId: thread.id, body },
      { token, fields: "comment { id }" },
    );
  const { comment } = await reply("Or not", "ada");
  expect(await reply("Because", "bo")).toMatch(/Could not resolve/);
  expect(await nodeFields(world, "PullRequestReviewComment", comment.id, "body", "bo")).toMatch(/Could not resolve/);
  expect(await state("cy")).toMatchObject({
    reviews: { totalCount: 0 },
    reviewThreads: { nodes: [] },
    reviewRequests: { totalCount: 1 },
  });
  expect(await state("ada")).toMatchObject({
    reviews: { totalCount: 1 },
    latestReviews: { nodes: [] },
    reviewRequests: { totalCount: 2 },
  });

  await mutate(world, "deletePullRequestReviewComment", { id: comment.id });
  const submitted = await mutate(
    world,
    "submitPullRequestReview",
    { pullRequestId, event: "REQUEST_CHANGES" },
    { fields: "pullRequestReview { id }" },
  );
  const answer = await reply("Becaus", "bo");
  await mutate(
    world,
    "updatePullRequestReviewComment",
    { pullRequestReviewCommentId: answer.comment.id, body: "Because" },
    { token: "bo" },
  );
  expect(await mutate(world, "resolveReviewThread", { threadId: thread.id }, { token: "cy" })).toMatch(/author/);
  await mutate(world, "resolveReviewThread", { threadId: thread.id });
  await mutate(world, "dismissPullRequestReview", {
    pullRequestReviewId: submitted.pullRequestReview.id,
    message: "Done",
  });
  expect(await state("cy")).toMatchObject({
    latestReviews: { nodes: [{ state: "DISMISSED" }] },
    reviewThreads: {
      nodes: [
        { line: 1, isResolved: true, comments: { nodes: [{ body: "Why?" }, { body: "Because" }] } },
        { line: 2, isResolved: false },
      ],
    },
  });
  expect(await world.must(`GET ${widgets}/pulls/1`)).toMatchObject({ review_comments: 3 });
});

const revert = (world, { node_id }, token = "bo") =>
  mutate(world, "revertPullRequest", { pullRequestId: node_id }, { token, fields: "revertPullRequest { number }" });

test.each(["merge", "squash", "rebase"])(
  "a revert undoes a %s, and keeps what came before and after",
  async (merge_method) => {
    const world = await startWorld();
    const pull = await addPull(world);
    await putFile(world, widgets, "topic", "second.txt", "two");
    await putFile(world, widgets, "main", "before.txt", "before");
    await world.must(`PUT ${widgets}/pulls/1/merge`, { body: { merge_method } });
    const tip = await putFile(world, widgets, "main", "after.txt", "after");

    expect(await revert(world, pull)).toEqual({ revertPullRequest: { number: 2 } });
    expect(await world.must(`GET ${widgets}/pulls/2`)).toMatchObject({
      title: 'Revert "Write topic.txt"',
      body: "Reverts acme/widgets#1",
      head: { ref: "revert-1-topic" },
      changed_files: 2,
    });
    expect(await world.must(`GET ${widgets}/commits/revert-1-topic`)).toMatchObject({
      parents: [{ sha: tip }],
      author: { login: "bo" },
      commit: { verification: { verified: true } },
      files: ["second.txt", "topic.txt"].map((filename) => ({ filename, status: "removed" })),
    });
  },
);

test("a revert that is refused leaves no branch", async () => {
  const world = await startWorld();
  const pull = await addPull(world);
  expect(await revert(world, pull)).toMatch(/Only a merged/);
  await world.must(`PATCH ${widgets}/git/refs/heads/main`, { body: { sha: await tipOf(world, widgets, "topic") } });
  expect(await revert(world, pull, "cy")).toMatch(/push access/);
  const conditions = { ref_name: { include: ["refs/heads/revert-*"], exclude: [] } };
  const ruleset = { name: "No reverts", enforcement: "active", conditions, rules: [{ type: "creation" }] };
  await world.must(`POST ${widgets}/rulesets`, { body: ruleset });
  expect(await revert(world, pull)).toMatch(/creations being restricted/);
  await putFile(world, widgets, "main", "topic.txt", "changed");
  expect(await revert(world, pull)).toMatch(/conflict in topic.txt/);
  expect(await world.must(`GET ${widgets}/git/matching-refs/heads/revert`)).toEqual([]);
});

test("templates are found in each of their places", async () => {
  const world = await startWorld();
  await putFile(world, widgets, "main", ".github/PULL_REQUEST_TEMPLATE.md", "\xef\xbb\xbfWhy?\r\n");
  await putFile(world, widgets, "main", "docs/pull_request_template/bug.md", "Fixes");
  expect((await read(world, "pullRequestTemplates { filename body }")).pullRequestTemplates).toEqual([
    { filename: "PULL_REQUEST_TEMPLATE.md", body: "Why?\n" },
    { filename: "bug.md", body: "Fixes" },
  ]);
});
