import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { mutate, nodeFields } from "../../../test-support/mutations.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { startWorld } from "../../../test-support/world.ts";

const [widgets, vault] = ["/repos/acme/widgets", "/repos/acme/vault"];

test("a timeline has the items of REST, under their ids, and hides private sources", async () => {
  const world = await startWorld();
  const send = (line, body?) => world.must(line, { body });
  const { node_id: id } = await send(`POST ${widgets}/issues`, {
    title: "A",
    labels: ["bug", "brief"],
    assignees: ["bo"],
  });
  await send(`DELETE ${widgets}/labels/brief`);
  await send(`POST ${widgets}/issues/1/comments`, { body: "Hi" });
  await send(`POST ${vault}/issues`, { title: "Secret", body: "acme/widgets#1" });
  const pull = await addPull(world, { body: { body: "Fixes #1" } });
  const items = async (args, fields, token = "ada") =>
    (await nodeFields(world, "Issue", id, `timelineItems(last: 20, ${args}) { nodes { ${fields} } }`, token))
      .timelineItems.nodes;

  const sources = "... on CrossReferencedEvent { willCloseTarget isCrossRepository source { __typename } }";
  const fromPull = { willCloseTarget: true, isCrossRepository: false, source: { __typename: "PullRequest" } };
  expect(await items("itemTypes: CROSS_REFERENCED_EVENT", sources)).toEqual([
    { willCloseTarget: false, isCrossRepository: true, source: { __typename: "Issue" } },
    fromPull,
  ]);
  expect(await items("itemTypes: [CROSS_REFERENCED_EVENT, CONNECTED_EVENT]", sources, "cy")).toEqual([fromPull]);
  const [hidden] = await items("itemTypes: CROSS_REFERENCED_EVENT", "... on Node { id }");
  expect(await nodeFields(world, "CrossReferencedEvent", hidden.id, "id", "cy")).toMatch(/Could not resolve/);

  await send(`POST ${widgets}/pulls/2/reviews`, { event: "APPROVE" });
  await send(`PUT ${widgets}/pulls/2/merge`, {});
  const fields = `__typename ... on LabeledEvent { label { name } } ... on AssignedEvent { assignee { ... on User { login } } }
    ... on IssueComment { body } ... on ClosedEvent { stateReason closer { ... on PullRequest { number } } }`;
  expect(await items("", fields, "cy")).toMatchObject([
    { label: { name: "bug" } },
    { label: { name: "brief" } },
    { assignee: { login: "bo" } },
    { body: "Hi" },
    { __typename: "CrossReferencedEvent" },
    { stateReason: "COMPLETED", closer: { number: 2 } },
  ]);
  expect(await items('since: "2100-01-01T00:00:00Z"', "__typename")).toEqual([]);
  for (const { node_id } of await send(`GET ${widgets}/issues/1/events`))
    expect(await nodeFields(world, "Node", node_id, "id")).toEqual({ id: node_id });

  const { data, errors } = await graphql(
    world,
    `{ repository(owner: "acme", name: "widgets") {
      issue(number: 1) { closedByPullRequestsReferences(first: 5) { nodes { id } } }
      issueOrPullRequest(number: 2) { ... on PullRequest { timelineItems(first: 9) { nodes { __typename
        ... on PullRequestCommit { commit { oid } } ... on PullRequestReview { state } ... on MergedEvent { mergeRefName merge: commit { oid } } } } } } } }`,
  );
  expect(errors).toBeUndefined();
  expect(data.repository.issue.closedByPullRequestsReferences.nodes).toEqual([{ id: pull.node_id }]);
  expect(data.repository.issueOrPullRequest.timelineItems.nodes).toMatchObject([
    { commit: { oid: pull.head.sha } },
    { state: "APPROVED" },
    { mergeRefName: "main", merge: { oid: (await send(`GET ${widgets}/commits/main`)).sha } },
    { __typename: "ClosedEvent" },
  ]);
});

test("a duplicate names its original to those who may see it", async () => {
  const world = await startWorld();
  const open = async (repo) => (await world.must(`POST ${repo}/issues`, { body: { title: "A" } })).node_id;
  const [issueId, duplicateIssueId] = [await open(widgets), await open(vault)];
  expect(await mutate(world, "closeIssue", { issueId, duplicateIssueId: issueId })).toMatch(/another issue/);
  await mutate(world, "closeIssue", { issueId, duplicateIssueId });
  const read = (token) => nodeFields(world, "Issue", issueId, "stateReason duplicateOf { id }", token);
  expect(await read("ada")).toEqual({ stateReason: "DUPLICATE", duplicateOf: { id: duplicateIssueId } });
  expect(await read("cy")).toEqual({ stateReason: "DUPLICATE", duplicateOf: null });
});
