import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { mutate, nodeFields } from "../../../test-support/mutations.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { startWorld } from "../../../test-support/world.ts";

const [widgets, vault] = ["/repos/acme/widgets", "/repos/acme/vault"];

async function start() {
  const world = await startWorld();
  const send = (line, body?, token = "ada") => world.must(line, { body, token });
  async function read(fields, token = "ada", name = "widgets") {
    const { data, errors } = await graphql(world, `{ repository(owner: "acme", name: "${name}") { ${fields} } }`, {
      token,
    });
    return errors ? errors[0].message : data.repository;
  }
  return { world, send, read, idOf: async (path) => (await send(`GET ${path}`)).node_id };
}

test("issues are filtered, ordered and paged, without pull requests", async () => {
  const { world, send, read } = await start();
  await send(`POST ${widgets}/milestones`, { title: "Soon" });
  await send(`POST ${widgets}/issues`, { title: "A", labels: ["bug"], assignees: ["bo"], milestone: 1 });
  await send(`POST ${widgets}/issues`, { title: "B", labels: ["question"], body: "@dee" }, "bo");
  await send(`POST ${widgets}/issues`, { title: "C" });
  await addPull(world);
  await send(`PATCH ${widgets}/issues/3`, { state: "closed" });
  await send(`POST ${widgets}/issues/2/comments`, { body: "Hm" });
  const list = async (args) =>
    (await read(`issues(${args}) { totalCount nodes { number } pageInfo { endCursor } }`)).issues;

  for (const [args, numbers] of Object.entries({
    "": [1, 2, 3],
    "states: CLOSED": [3],
    'labels: ["BUG", "question"]': [1, 2],
    'filterBy: { assignee: "*", createdBy: null }': [1],
    'filterBy: { createdBy: "ada", states: OPEN }': [1],
    'filterBy: { mentioned: "dee" }': [2],
    'filterBy: { milestoneNumber: "1" }': [1],
    'filterBy: { milestoneNumber: "x" }': [],
    "filterBy: { milestone: null }": [2, 3],
    'filterBy: { since: "2100-01-01T00:00:00Z" }': [],
    "orderBy: { field: COMMENTS, direction: DESC }": [2, 3, 1],
  })) {
    expect(await list(`first: 9, ${args}`), args).toMatchObject({
      totalCount: numbers.length,
      nodes: numbers.map((number) => ({ number })),
    });
  }
  const order = "orderBy: { field: UPDATED_AT, direction: DESC }";
  const { endCursor } = (await list(`first: 2, ${order}`)).pageInfo;
  expect((await list(`first: 2, after: "${endCursor}", ${order}`)).nodes).toEqual([{ number: 1 }]);
  expect(
    await read(
      'label(name: "Bug") { issues { totalCount } } milestone(number: 1) { issues { totalCount } progressPercentage }',
    ),
  ).toEqual({
    label: { issues: { totalCount: 1 } },
    milestone: { issues: { totalCount: 1 }, progressPercentage: 0 },
  });
  expect(await read("issue(number: 4) { id }")).toMatch(/Could not resolve to an Issue/);
  await send(`PATCH ${widgets}`, { has_issues: false });
  expect((await list("first: 9")).totalCount).toBe(0);
});

test("mutations follow the rules of REST, and take only what belongs to the repository", async () => {
  const { world, send, read, idOf } = await start();
  const [repositoryId, bug, foreign, bo] = await Promise.all(
    [widgets, `${widgets}/labels/bug`, `${vault}/labels/bug`, "/users/bo"].map(idOf),
  );
  const create = (input) =>
    mutate(world, "createIssue", { repositoryId, title: "A", ...input }, { fields: "issue { id }" });
  expect(await create({ title: " " })).toMatch(/blank/);
  expect(await create({ title: "x".repeat(2000) })).toMatch(/title/);
  expect(await create({ labelIds: [foreign] })).toMatch(/Could not resolve/);
  const { id } = (await create({ labelIds: [bug], assigneeIds: [bo] })).issue;
  expect(await mutate(world, "updateIssue", { id, title: "B" }, { token: "cy" })).toMatch(/author/);
  expect(await mutate(world, "clearLabelsFromLabelable", { labelableId: id }, { token: "cy" })).toMatch(/triage/);

  const { label } = await mutate(
    world,
    "createLabel",
    { repositoryId, name: "speed", color: "00ff00" },
    { fields: "label { id }" },
  );
  await mutate(world, "updateLabel", { id: label.id, name: "pace" });
  await mutate(world, "addLabelsToLabelable", { labelableId: id, labelIds: [label.id] });
  await mutate(world, "deleteLabel", { id: bug });
  await mutate(world, "addAssigneesToAssignable", { assignableId: id, assigneeIds: [await idOf("/users/dee")] });
  await mutate(world, "removeAssigneesFromAssignable", { assignableId: id, assigneeIds: [bo] });
  await mutate(world, "lockLockable", { lockableId: id, lockReason: "OFF_TOPIC" });
  expect(await mutate(world, "addComment", { subjectId: id, body: "Hi" }, { token: "cy" })).toMatch(/locked/);
  expect(await send(`GET ${widgets}/issues/1`)).toMatchObject({
    node_id: id,
    labels: [{ name: "pace" }],
    assignees: [{ login: "dee" }],
    active_lock_reason: "off-topic",
  });
  expect(
    await read("issue(number: 1) { viewerCanUpdate viewerCanLabel viewerCanClose viewerCanReact }", "dee"),
  ).toEqual({
    issue: { viewerCanUpdate: false, viewerCanLabel: true, viewerCanClose: true, viewerCanReact: false },
  });
});

test("comments and reactions", async () => {
  const { world, send } = await start();
  const issue = await send(`POST ${widgets}/issues`, { title: "A" });
  const added = await mutate(
    world,
    "addComment",
    { subjectId: issue.node_id, body: "Hi" },
    { token: "cy", fields: "commentEdge { cursor node { id } }" },
  );
  const { cursor, node } = added.commentEdge;
  await send(`POST ${widgets}/issues/1/comments`, { body: "Ho" });
  await mutate(world, "updateIssueComment", { id: node.id, body: "Hello" });
  const reaction = { subjectId: node.id, content: "THUMBS_UP" };
  for (const token of ["ada", "bo", "bo"]) await mutate(world, "addReaction", reaction, { token });
  const { reactionGroups } = await mutate(world, "removeReaction", reaction, {
    fields: "reactionGroups { content viewerHasReacted users(first: 5) { nodes { login } } }",
  });
  expect(reactionGroups[0]).toEqual({
    content: "THUMBS_UP",
    viewerHasReacted: false,
    users: { nodes: [{ login: "bo" }] },
  });
  expect(
    await nodeFields(
      world,
      "IssueComment",
      node.id,
      "body editor { login } reactions(first: 5) { viewerHasReacted nodes { user { login } } }",
      "bo",
    ),
  ).toEqual({
    body: "Hello",
    editor: { login: "ada" },
    reactions: { viewerHasReacted: true, nodes: [{ user: { login: "bo" } }] },
  });
  expect(
    await nodeFields(
      world,
      "Issue",
      issue.node_id,
      `participants { totalCount } comments(first: 5, after: "${cursor}") { nodes { body } }`,
    ),
  ).toEqual({
    participants: { totalCount: 2 },
    comments: { nodes: [{ body: "Ho" }] },
  });
  expect(await mutate(world, "deleteIssueComment", { id: node.id }, { token: "dee" })).toMatch(/author/);
});

test("a token for pull requests reaches no issue, and one for issues no pull request", async () => {
  const { world, send, read } = await start();
  const issue = await send(`POST ${vault}/issues`, { title: "A" });
  const comment = await send(`POST ${vault}/issues/1/comments`, { body: "Hi" });
  const pull = await addPull(world, { repo: vault });
  for (const token of ["issues", "pull_requests"])
    await world.issue({
      kind: "fine_grained",
      user: "ada",
      token,
      resource_owner: "acme",
      permissions: { [token]: "write" },
    });

  expect(await read("issues { totalCount }", "pull_requests", "vault")).toEqual({ issues: { totalCount: 0 } });
  expect(await read("issue(number: 1) { title }", "pull_requests", "vault")).toMatch(
    /not accessible|Could not resolve/,
  );
  expect(await nodeFields(world, "IssueComment", comment.node_id, "body", "pull_requests")).toMatch(
    /not accessible|Could not resolve/,
  );
  for (const [subjectId, token] of [
    [issue.node_id, "pull_requests"],
    [pull.node_id, "issues"],
  ])
    expect(await mutate(world, "addComment", { subjectId, body: "Hi" }, { token })).toMatch(
      /not accessible|Could not resolve/,
    );
  expect(
    await mutate(
      world,
      "addComment",
      { subjectId: pull.node_id, body: "Hi" },
      { token: "pull_requests", fields: "subject { id }" },
    ),
  ).toEqual({
    subject: { id: pull.node_id },
  });
});

test("templates are read from the default branch, however they were saved", async () => {
  const { world, send, read, idOf } = await start();
  for (const [name, text] of Object.entries({
    "bug.md":
      "\ufeff---\r\nname: Bug\r\nabout: It broke\r\ntitle: ''\r\nlabels: bug, unknown\r\nassignees: [bo]\r\n---\r\n\r\nSteps:\r\n",
    "broken.md": "---\nname: [\n---\n",
    "config.yml":
      "blank_issues_enabled: false\ncontact_links: [{ name: Chat, about: Ask, url: 'https://chat.example' }]",
  })) {
    await send(`PUT ${widgets}/contents/.github/ISSUE_TEMPLATE/${name}`, {
      message: name,
      content: Buffer.from(text).toString("base64"),
    });
  }
  expect(
    await read(
      "isBlankIssuesEnabled contactLinks { name } issueTemplates { name body labels(first: 5) { nodes { name } } assignees { totalCount } }",
    ),
  ).toEqual({
    isBlankIssuesEnabled: false,
    contactLinks: [{ name: "Chat" }],
    issueTemplates: [
      { name: "Bug", body: "Steps:\n", labels: { nodes: [{ name: "bug" }] }, assignees: { totalCount: 1 } },
    ],
  });
  await mutate(
    world,
    "createIssue",
    { repositoryId: await idOf(widgets), title: "A", issueTemplate: "Bug" },
    { token: "cy" },
  );
  expect(await send(`GET ${widgets}/issues/1`)).toMatchObject({
    labels: [{ name: "bug" }],
    assignees: [{ login: "bo" }],
  });
});
