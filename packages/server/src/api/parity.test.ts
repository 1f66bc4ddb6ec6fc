// A change has the same effects whichever API makes it. Each case makes it in two equal worlds, and compares all
// that their webhooks, feeds and inboxes then hold.
import { typeDefs } from "@forgeline/contract/graphql-schema";
import { buildSchema } from "graphql";
import { expect, test } from "vitest";
import { nodeId } from "../kernel/http/node-id.ts";
import { raiseDependencyAlert } from "../test-support/dependencies.ts";
import { graphql } from "../test-support/graphql.ts";
import { Checkout } from "../test-support/remotes.ts";
import { RunDriver, seedWorkflow, workflowFile } from "../test-support/runs.ts";
import { startWorld } from "../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const users = ["ada", "bo", "cy", "dee"];

/** Keeps each webhook delivery, and sends nothing. */
function recordingNetwork() {
  const deliveries = [];
  return {
    deliveries,
    resolve: async () => ["203.0.113.7"],
    async post({ headers, body }) {
      deliveries.push({ event: headers["X-GitHub-Event"], payload: JSON.parse(body) });
      return { status: 204, headers: {}, body: "" };
    },
  };
}

/** Adds a hook for all of acme's events. The function that it returns gives the effects of what came after. */
async function observe(world, { deliveries }) {
  const config = { url: "https://ci.example/", content_type: "json" };
  await world.must("POST /orgs/acme/hooks", { body: { events: ["*"], config } });
  await world.runJobs();
  deliveries.length = 0;
  const ofEachUser = async (path) =>
    Object.fromEntries(
      await Promise.all(users.map(async (user) => [user, await world.must(`GET ${path(user)}`, { token: user })])),
    );
  return async () => {
    await world.runJobs();
    return {
      webhooks: deliveries,
      publicFeed: await world.must("GET /events"),
      ownFeeds: await ofEachUser((user) => `/users/${user}/events`),
      inboxes: await ofEachUser(() => "/notifications?all=true"),
    };
  };
}

const webhooksIn = ({ webhooks }) =>
  webhooks.map(
    ({ event, payload }) => `${[event, payload.action].filter(Boolean).join(".")} by ${payload.sender.login}`,
  );

const feedIn = ({ ownFeeds }) =>
  Object.values(ownFeeds).flatMap((feed) => feed.map(({ type, actor }) => `${type} by ${actor.login}`));

const task = nodeId("IT", 5, 1);
const part = `${widgets}/issues/3`;
const acme = nodeId("O", 5);

/** By mutation. `rest` is the request that makes the same change as `input`. */
const mutationCases = {
  createRepository: [
    {
      what: "in an organization",
      token: "ada",
      input: { name: "sprockets", visibility: "PUBLIC", ownerId: acme, description: "Toothed", hasWikiEnabled: false },
      rest: ["POST /orgs/acme/repos", { name: "sprockets", description: "Toothed", has_wiki: false }],
      webhooks: ["repository.created by ada"],
      feed: ["CreateEvent by ada"],
    },
    {
      what: "by a member, for a team",
      token: "bo",
      input: { name: "sprockets", visibility: "PRIVATE", ownerId: acme, teamId: nodeId("T", 5, 1) },
      rest: ["POST /orgs/acme/repos", { name: "sprockets", private: true, team_id: 1 }],
      webhooks: ["repository.created by bo", "team.added_to_repository by bo"],
      feed: ["CreateEvent by bo"],
    },
    {
      what: "in the caller's account",
      token: "cy",
      input: { name: "sprockets", visibility: "PUBLIC" },
      rest: ["POST /user/repos", { name: "sprockets" }],
      webhooks: [],
      feed: ["CreateEvent by cy"],
    },
    {
      what: "refused after the repository was inserted",
      token: "ada",
      input: { name: "sprockets", visibility: "PUBLIC", ownerId: acme, teamId: nodeId("T", 5, 99) },
      rest: ["POST /orgs/acme/repos", { name: "sprockets", team_id: 99 }],
      refused: true,
      webhooks: [],
      feed: [],
    },
  ],
};

const [issue, comment] = [`${widgets}/issues/1`, `${widgets}/issues/comments/1`];
const [bug, topic] = [`${widgets}/labels/bug`, `${widgets}/git/ref/heads/topic`];
const pull = `${widgets}/pulls/2`;
const [review, reviewComment] = [(id) => `${pull}/reviews/${id}`, (id) => `${widgets}/pulls/comments/${id}`];
const remark = { path: "tools/time.sh", line: 1, body: "Why?" };
const [main, faster] = [`${widgets}/commits/main#sha`, `${widgets}/commits/feature/faster#sha`];
const [protection, rule] = [`${widgets}/branches/main/protection`, nodeId("BPR", 1, 1)];
const unset = {
  required_status_checks: null,
  enforce_admins: null,
  required_pull_request_reviews: null,
  restrictions: null,
};

/** One story, as mutation, input, REST request, its body and the token. A path stands for that record's id, or its `#field`. */
// biome-ignore format: one line for each step
const story = [
  ["createLabel", { repositoryId: widgets, name: "old", color: "ff0000" }, `POST ${widgets}/labels`, { name: "old", color: "ff0000" }],
  ["updateLabel", { id: `${widgets}/labels/old`, name: "new" }, `PATCH ${widgets}/labels/old`, { new_name: "new" }],
  ["deleteLabel", { id: `${widgets}/labels/new` }, `DELETE ${widgets}/labels/new`],
  ["createIssue", { repositoryId: widgets, title: "Slow", body: "@dee" }, `POST ${widgets}/issues`, { title: "Slow", body: "@dee" }],
  ["updateIssue", { id: issue, title: "Too slow" }, `PATCH ${issue}`, { title: "Too slow" }],
  ["addLabelsToLabelable", { labelableId: issue, labelIds: [bug] }, `POST ${issue}/labels`, { labels: ["bug"] }],
  ["removeLabelsFromLabelable", { labelableId: issue, labelIds: [bug] }, `DELETE ${issue}/labels/bug`],
  ["addLabelsToLabelable", { labelableId: issue, labelIds: [bug] }, `POST ${issue}/labels`, { labels: ["bug"] }],
  ["clearLabelsFromLabelable", { labelableId: issue }, `DELETE ${issue}/labels`],
  ["addAssigneesToAssignable", { assignableId: issue, assigneeIds: ["/users/bo"] }, `POST ${issue}/assignees`, { assignees: ["bo"] }],
  ["replaceActorsForAssignable", { assignableId: issue, actorLogins: ["dee"] }, `PATCH ${issue}`, { assignees: ["dee"] }],
  ["removeAssigneesFromAssignable", { assignableId: issue, assigneeIds: ["/users/dee"] }, `DELETE ${issue}/assignees`, { assignees: ["dee"] }],
  ["addComment", { subjectId: issue, body: "@cy" }, `POST ${issue}/comments`, { body: "@cy" }],
  ["updateIssueComment", { id: comment, body: "Hello" }, `PATCH ${comment}`, { body: "Hello" }],
  ["deleteIssueComment", { id: comment }, `DELETE ${comment}`],
  ["addReaction", { subjectId: issue, content: "HEART" }, `POST ${issue}/reactions`, { content: "heart" }],
  ["removeReaction", { subjectId: issue, content: "HEART" }, `DELETE ${issue}/reactions/1`],
  ["lockLockable", { lockableId: issue }, `PUT ${issue}/lock`],
  ["unlockLockable", { lockableId: issue }, `DELETE ${issue}/lock`],
  ["closeIssue", { issueId: issue }, `PATCH ${issue}`, { state: "closed" }],
  ["reopenIssue", { issueId: issue }, `PATCH ${issue}`, { state: "open" }],
  ["createRef", { repositoryId: widgets, name: "refs/heads/topic", oid: main }, `POST ${widgets}/git/refs`, { ref: "refs/heads/topic", sha: main }],
  ["updateRef", { refId: topic, oid: faster }, `PATCH ${widgets}/git/refs/heads/topic`, { sha: faster }],
  ["deleteRef", { refId: topic }, `DELETE ${widgets}/git/refs/heads/topic`],
  ["createBranchProtectionRule", { repositoryId: widgets, pattern: "main" }, `PUT ${protection}`, unset],
  ["updateBranchProtectionRule", { branchProtectionRuleId: rule, isAdminEnforced: true }, `POST ${protection}/enforce_admins`],
  ["deleteBranchProtectionRule", { branchProtectionRuleId: rule }, `DELETE ${protection}`],
  ["createPullRequest", { repositoryId: widgets, title: "Faster", baseRefName: "main", headRefName: "feature/faster" }, `POST ${widgets}/pulls`, { title: "Faster", base: "main", head: "feature/faster" }],
  ["updatePullRequest", { pullRequestId: pull, title: "Quicker" }, `PATCH ${pull}`, { title: "Quicker" }],
  ["closePullRequest", { pullRequestId: pull }, `PATCH ${pull}`, { state: "closed" }],
  ["reopenPullRequest", { pullRequestId: pull }, `PATCH ${pull}`, { state: "open" }],
  ["requestReviews", { pullRequestId: pull, userIds: ["/users/bo"], union: true }, `POST ${pull}/requested_reviewers`, { reviewers: ["bo"] }],
  ["requestReviewsByLogin", { pullRequestId: pull, userLogins: ["dee"], union: true }, `POST ${pull}/requested_reviewers`, { reviewers: ["dee"] }],
  ["addPullRequestReview", { pullRequestId: pull, body: "Hm", threads: [remark] }, `POST ${pull}/reviews`, { body: "Hm", comments: [remark] }, "bo"],
  ["submitPullRequestReview", { pullRequestId: pull, event: "APPROVE" }, `POST ${review(1)}/events`, { event: "APPROVE" }, "bo"],
  ["updatePullRequestReview", { pullRequestReviewId: review(1), body: "Fine" }, `PUT ${review(1)}`, { body: "Fine" }, "bo"],
  ["dismissPullRequestReview", { pullRequestReviewId: review(1), message: "Old" }, `PUT ${review(1)}/dismissals`, { message: "Old" }],
  ["addPullRequestReviewThreadReply", { pullRequestReviewThreadId: nodeId("PRRT", 1, 1), body: "So" }, `POST ${pull}/comments/1/replies`, { body: "So" }],
  ["updatePullRequestReviewComment", { pullRequestReviewCommentId: reviewComment(2), body: "Thus" }, `PATCH ${reviewComment(2)}`, { body: "Thus" }],
  ["deletePullRequestReviewComment", { id: reviewComment(2) }, `DELETE ${reviewComment(2)}`],
  ["updatePullRequestBranch", { pullRequestId: pull }, `PUT ${pull}/update-branch`],
  ["mergePullRequest", { pullRequestId: pull }, `PUT ${pull}/merge`],
  ["followUser", { userId: "/users/bo" }, "PUT /user/following/bo"],
  ["unfollowUser", { userId: "/users/bo" }, "DELETE /user/following/bo"],
  ["followOrganization", { organizationId: acme }, "PUT /user/following/acme"],
  ["unfollowOrganization", { organizationId: acme }, "DELETE /user/following/acme"],
  ["dismissRepositoryVulnerabilityAlert", { repositoryVulnerabilityAlertId: nodeId("RVA", 1, 1), dismissReason: "NOT_USED" }, `PATCH ${widgets}/dependabot/alerts/1`, { state: "dismissed", dismissed_reason: "not_used" }],
  ["createIssueType", { ownerId: acme, name: "Epic", isEnabled: true }, "POST /orgs/acme/issue-types", { name: "Epic", is_enabled: true }],
  ["updateIssueType", { issueTypeId: task, name: "Chore" }, "PUT /orgs/acme/issue-types/1", { name: "Chore", is_enabled: true }],
  ["updateIssueIssueType", { issueId: issue, issueTypeId: task }, `PATCH ${issue}`, { type: "Chore" }],
  ["deleteIssueType", { issueTypeId: task }, "DELETE /orgs/acme/issue-types/1"],
  ["createIssue", { repositoryId: widgets, title: "Part" }, `POST ${widgets}/issues`, { title: "Part" }],
  ["addSubIssue", { issueId: issue, subIssueId: part }, `POST ${issue}/sub_issues`, { sub_issue_id: `${part}#id` }],
  ["reprioritizeSubIssue", { issueId: issue, subIssueId: part, afterId: part }, `PATCH ${issue}/sub_issues/priority`, { sub_issue_id: `${part}#id`, after_id: `${part}#id` }],
  ["removeSubIssue", { issueId: issue, subIssueId: part }, `DELETE ${issue}/sub_issue`, { sub_issue_id: `${part}#id` }],
  ["addBlockedBy", { issueId: issue, blockingIssueId: part }, `POST ${issue}/dependencies/blocked_by`, { issue_id: `${part}#id` }],
  ["removeBlockedBy", { issueId: issue, blockingIssueId: part }, `DELETE ${issue}/dependencies/blocked_by/3`],
  ["addStar", { starrableId: widgets }, "PUT /user/starred/acme/widgets"],
  ["removeStar", { starrableId: widgets }, "DELETE /user/starred/acme/widgets"],
  ["updateTopics", { repositoryId: widgets, topicNames: ["gears"] }, `PUT ${widgets}/topics`, { names: ["gears"] }],
  ["updateRepository", { repositoryId: widgets, description: "New", template: true }, `PATCH ${widgets}`, { description: "New", is_template: true }],
  ["cloneTemplateRepository", { repositoryId: widgets, ownerId: acme, name: "copy", visibility: "PUBLIC" }, `POST ${widgets}/generate`, { owner: "acme", name: "copy" }],
  ["archiveRepository", { repositoryId: widgets }, `PATCH ${widgets}`, { archived: true }],
  ["unarchiveRepository", { repositoryId: widgets }, `PATCH ${widgets}`, { archived: false }],
];

/** REST cannot make these changes, or their effects cannot be compared. */
const uncompared = [
  ...["deleteIssue", "transferIssue", "pinIssue", "unpinIssue", "minimizeComment", "unminimizeComment"],
  ...["createLinkedBranch", "deleteLinkedBranch"],
  ...["enablePullRequestAutoMerge", "disablePullRequestAutoMerge", "enqueuePullRequest", "revertPullRequest"],
  ...["markPullRequestReadyForReview", "convertPullRequestToDraft", "resolveReviewThread", "unresolveReviewThread"],
  // These act on a pending review, of which nobody else hears.
  ...["addPullRequestReviewThread", "deletePullRequestReview"],
  // The server signs its commit, with a key that differs from world to world.
  "createCommitOnBranch",
];

const mutations = buildSchema(typeDefs).getMutationType().getFields();
const mutationOf = (name) =>
  `mutation ($input: ${mutations[name].args[0].type}) { ${name}(input: $input) { clientMutationId } }`;

test("each GraphQL mutation has a case", () => {
  const advice = "Add the mutation to the story in api/parity.test.ts, with the REST request that does the same.";

  const covered = new Set([...Object.keys(mutationCases), ...story.map(([name]) => name), ...uncompared]);

  expect([...covered].sort(), advice).toEqual(Object.keys(mutations).sort());
});

async function effectsOf(change) {
  const network = recordingNetwork();
  const world = await startWorld({ dialect: "github", network });
  const effects = await observe(world, network);
  const refused = await change(world);
  return { refused, ...(await effects()) };
}

test.for(Object.entries(mutationCases).flatMap(([name, cases]) => cases.map((one) => [name, one.what, one])))(
  "%s, %s, has the same effects through REST and GraphQL",
  async ([name, , { token, input, rest, refused = false, webhooks, feed }]) => {
    const [line, body] = rest;
    const query = mutationOf(name);

    const byRest = await effectsOf(async (world) => (await world.request(line, { token, body })).status >= 400);
    const byGraphql = await effectsOf(
      async (world) => "errors" in (await graphql(world, query, { token, variables: { input } })),
    );

    expect([byRest.refused, webhooksIn(byRest), feedIn(byRest)]).toEqual([refused, webhooks, feed]);
    expect(byGraphql).toEqual(byRest);
  },
);

async function withIds(world, value) {
  if (typeof value === "string" && value.startsWith("/")) {
    const [path, field = "node_id"] = value.split("#");
    return (await world.must(`GET ${path}`))[field];
  }
  if (value === null || typeof value !== "object") return value;
  const copy = Array.isArray(value) ? [] : {};
  for (const [key, item] of Object.entries(value)) copy[key] = await withIds(world, item);
  return copy;
}

test("a story of all other mutations has the same effects through REST and GraphQL", async () => {
  const tell = (step) =>
    effectsOf(async (world) => {
      for (const each of story) {
        // The base must have moved for the branch to be behind.
        if (each[0] === "updatePullRequestBranch")
          await world.must(`PUT ${widgets}/contents/a`, { body: { message: "Add", content: "YQ==" } });
        if (each[0] === "dismissRepositoryVulnerabilityAlert") await raiseDependencyAlert(world);
        await step(world, each);
        await world.runJobs();
      }
    });

  const byRest = await tell(async (world, [, , request, body, token = "ada"]) =>
    world.must(request, { token, body: await withIds(world, body) }),
  );
  const byGraphql = await tell(async (world, [name, input, , , token = "ada"]) => {
    const { errors } = await graphql(world, mutationOf(name), {
      token,
      variables: { input: await withIds(world, input) },
    });
    expect(errors, name).toBeUndefined();
  });

  expect(webhooksIn(byRest).length).toBeGreaterThan(20);
  expect(webhooksIn(byGraphql)).toEqual(webhooksIn(byRest));
  expect(byGraphql).toEqual(byRest);
});

/** A world that git can reach, in which dee watches widgets and each push starts a run. */
async function startRemote(context, caller) {
  const network = recordingNetwork();
  const local = await Checkout.start(context, { dialect: "github", network });
  const { world } = local;
  await seedWorkflow(world, workflowFile({ build: {} }, { on: "push" }));
  await world.must(`PUT ${widgets}/subscription`, { token: "dee", body: { subscribed: true } });
  const token = caller.endsWith("[bot]")
    ? await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" })
    : caller;
  const effects = await observe(world, network);

  /** The runs fail first, as that is how a push reaches an inbox. */
  async function effectsAfterRuns() {
    await world.runJobs();
    for (const { id } of (await world.must(`GET ${widgets}/actions/runs`)).workflow_runs) {
      await new RunDriver(world, id).finish("build", "failure");
    }
    return effects();
  }
  return { local, world, token, effects: effectsAfterRuns };
}

const putNotes = (send) => send("PUT contents/notes.txt", { message: "Add notes", content: btoa("Notes\n") });
const headOf = async (send, branch) => (await send(`GET git/ref/heads/${branch}`)).object.sha;
const failed = (ref) => [`CI workflow run failed for ${ref}`];

/** `rest` makes the change, and `refspec` pushes its result to the other world. */
const pushCases = [
  {
    what: "a new file",
    rest: putNotes,
    refspec: "main",
    webhooks: ["push"],
    feed: ["PushEvent"],
    inbox: failed("main branch"),
  },
  {
    what: "a new file from an app",
    caller: "deploy-bot[bot]",
    rest: putNotes,
    refspec: "main",
    webhooks: ["push"],
    feed: ["PushEvent"],
    inbox: [],
  },
  {
    what: "a deleted file",
    rest: async (send) =>
      send("DELETE contents/LICENSE", { message: "Drop it", sha: (await send("GET contents/LICENSE")).sha }),
    refspec: "main",
    webhooks: ["push"],
    feed: ["PushEvent"],
    inbox: failed("main branch"),
  },
  {
    what: "a new tag",
    rest: async (send) => send("POST git/refs", { ref: "refs/tags/v2", sha: await headOf(send, "main") }),
    refspec: "v2",
    webhooks: ["create", "push"],
    feed: ["CreateEvent"],
    inbox: failed("v2 tag"),
  },
  {
    what: "a forced move",
    rest: async (send) => send("PATCH git/refs/heads/feature/faster", { sha: await headOf(send, "main"), force: true }),
    refspec: "+feature/faster",
    webhooks: ["push"],
    feed: ["PushEvent"],
    inbox: failed("feature/faster branch"),
  },
  {
    what: "a deleted branch",
    rest: (send) => send("DELETE git/refs/heads/feature/faster"),
    refspec: ":feature/faster",
    webhooks: ["delete", "push"],
    feed: ["DeleteEvent"],
    inbox: [],
  },
];

test.for(pushCases)(
  "$what has the same effects through REST and git",
  async ({ caller = "bo", rest, refspec, webhooks, feed, inbox }, context) => {
    const [first, second] = [await startRemote(context, caller), await startRemote(context, caller)];

    await rest((line, body) => first.world.must(line.replace(" ", ` ${widgets}/`), { token: first.token, body }));
    await first.local.clone("acme/widgets", "bo", "--bare");
    await first.local.git("push", second.local.url("acme/widgets", second.token), refspec);

    const byRest = await first.effects();
    expect({
      webhooks: webhooksIn(byRest).filter((name) => !/^(workflow|check)_/.test(name)),
      feed: byRest.publicFeed.map(({ type, actor }) => `${type} by ${actor.login}`),
      inbox: byRest.inboxes.bo.map(({ subject }) => subject.title),
    }).toEqual({
      webhooks: webhooks.map((event) => `${event} by ${caller}`),
      feed: feed.map((type) => `${type} by ${caller}`),
      inbox,
    });
    expect(await second.effects()).toEqual(byRest);
  },
);
