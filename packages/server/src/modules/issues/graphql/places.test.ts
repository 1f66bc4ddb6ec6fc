import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../../commands/archive.ts";
import { download, exported } from "../../../test-support/archives.ts";
import { graphql } from "../../../test-support/graphql.ts";
import { listening } from "../../../test-support/listening.ts";
import { mutate, nodeFields } from "../../../test-support/mutations.ts";
import { startWorld } from "../../../test-support/world.ts";

const [widgets, vault] = ["/repos/acme/widgets", "/repos/acme/vault"];
const empty = {};
const idOf = async (world, path) => (await world.must(`GET ${path}`)).node_id;
const eventsOf = async (world, issue) => (await world.must(`GET ${issue}/timeline`)).map(({ event }) => event);

test("a deleted issue answers 410, and leaves counts, feeds, notifications and references", async () => {
  const { world, hear, send } = await listening(widgets);
  await send(`POST ${widgets}/issues`, { title: "Kept" });
  const { node_id: issueId } = await send(`POST ${widgets}/issues`, { title: "Gone", body: "@cy see #1" }, "bo");
  await send(`POST ${widgets}/issues/2/comments`, { body: "Soon" });
  await hear("issues.opened", "issues.opened", "issue_comment.created");
  expect(await send("GET /notifications", undefined, "cy")).toHaveLength(1);

  expect(await mutate(world, "deleteIssue", { issueId }, { token: "bo" })).toMatch(/admin rights/);
  await mutate(world, "deleteIssue", { issueId });
  expect(await hear("issues.deleted")).toMatchObject([{ issue: { title: "Gone" } }]);
  for (const path of ["", "/comments", "/timeline"])
    expect((await world.request(`GET ${widgets}/issues/2${path}`)).status).toBe(410);
  expect((await world.request(`GET ${widgets}/issues/3`)).status).toBe(404);
  expect(await send(`GET ${widgets}`)).toMatchObject({ open_issues_count: 1 });
  expect(await send(`GET ${widgets}/events`)).toMatchObject([{ payload: { issue: { number: 1 } } }]);
  expect(await send("GET /notifications", undefined, "cy")).toEqual([]);
  expect(await eventsOf(world, `${widgets}/issues/1`)).toEqual([]);
  expect(await send(`POST ${widgets}/issues`, { title: "Next" })).toMatchObject({ number: 3 });
});

test("a transferred issue takes its conversation along, and only those who may see it can follow", async () => {
  const world = await startWorld();
  const send = (line, body?, token = "ada") => world.must(line, { body, token });
  for (const repo of [widgets, vault]) await send(`POST ${repo}/milestones`, { title: "Soon" });
  await send(`POST ${vault}/issues`, { title: "First" });
  const issue = { title: "Wobble", labels: ["bug", "speed"], assignees: ["bo", "dee"], milestone: 1 };
  const { node_id: issueId } = await send(`POST ${widgets}/issues`, issue);
  await send(`POST ${widgets}/issues/1/comments`, { body: "@cy look" });
  await send(`POST ${widgets}/issues/1/reactions`, { content: "eyes" });
  await send(`PUT ${widgets}/contents/a.txt`, { message: "Look into #1", content: "" });
  await world.runJobs();
  const transfer = async (issueId, to, token = "ada") =>
    mutate(world, "transferIssue", { issueId, repositoryId: await idOf(world, to) }, { token, fields: "issue { id }" });

  expect(await transfer(issueId, "/repos/bo/notes", "bo")).toMatch(/same owner/);
  expect(await transfer(issueId, "/repos/acme/gadgets", "bo")).toMatch(/push access/);
  expect(await transfer(issueId, widgets)).toMatch(/already/);
  const { id } = (await transfer(issueId, vault, "bo")).issue;
  expect(await transfer(id, widgets)).toMatch(/private repository to public/);

  expect(await send(`GET ${vault}/issues/2`)).toMatchObject({
    node_id: id,
    labels: [{ url: expect.stringContaining(`${vault}/labels/bug`) }],
    assignees: [{ login: "bo" }],
    milestone: { url: expect.stringContaining(vault), open_issues: 1 },
    reactions: { eyes: 1 },
  });
  expect(await send(`GET ${vault}/issues/comments`)).toHaveLength(1);
  expect((await send(`GET ${vault}/issues/2/events`)).slice(-2)).toMatchObject([
    { event: "referenced", commit_url: expect.stringContaining(widgets) },
    { event: "transferred", actor: { login: "bo" } },
  ]);
  expect([await send(`GET ${widgets}`), await send(`GET ${vault}`)].map((repo) => repo.open_issues_count)).toEqual([
    0, 2,
  ]);

  const moved = await world.request(`GET ${widgets}/issues/1/comments?per_page=5`, { token: "bo" });
  expect([moved.status, moved.body.url]).toEqual([
    301,
    expect.stringContaining(`${vault}/issues/2/comments?per_page=5`),
  ]);
  expect((await world.request(`PATCH ${widgets}/issues/1`, { token: "bo", body: {} })).status).toBe(307);
  expect((await world.request(`GET ${widgets}/issues/1`, { token: "cy" })).status).toBe(404);
  expect(await nodeFields(world, "Issue", issueId, "title", "cy")).toMatch(/Could not resolve/);
  for (const path of ["/notifications", `${widgets}/events`, `${widgets}/issues/events`, `${widgets}/issues/comments`])
    expect(JSON.stringify(await send(`GET ${path}`, undefined, "cy")), path).not.toMatch(/Wobble|look"/);
});

test.each([
  ["/orgs/acme", ["label.created", "issues.transferred", "issues.opened"]],
  [widgets, ["issues.transferred"]],
])("a hook of %s learns of a private destination only if it hears that too", async (holder, events) => {
  const { world, send } = await listening(holder);
  const { node_id: issueId } = await send(`POST ${widgets}/issues`, { title: "Wobble", labels: ["speed"] });
  await mutate(world, "transferIssue", {
    issueId,
    repositoryId: await idOf(world, vault),
    createLabelsIfMissing: true,
  });
  await world.runJobs();
  const [hook] = await send(`GET ${holder}/hooks`);
  const all = await send(`GET ${holder}/hooks/${hook.id}/deliveries`);
  const recent = all.slice(0, events.length);
  expect(recent.map(({ event, action }) => `${event}.${action}`).sort()).toEqual(events.toSorted());
  const { id } = recent.find(({ action }) => action === "transferred");
  const { payload } = (await send(`GET ${holder}/hooks/${hook.id}/deliveries/${id}`)).request;
  expect(payload.issue.labels).toMatchObject([{ url: expect.stringContaining(widgets) }]);
  expect(payload.changes?.new_issue.labels[0].url.includes(vault)).toBe(holder === widgets ? undefined : true);
  expect(JSON.stringify(payload).includes("vault")).toBe(holder !== widgets);
});

test("pins, linked branches, hidden comments and deleted numbers, which an export keeps", async () => {
  const { world, hear, send } = await listening(widgets);
  const ids: string[] = [];
  for (const title of ["It's slow: 100%!", "B", "C", "D"])
    ids.push((await send(`POST ${widgets}/issues`, { title })).node_id);
  const [issueId = "", second, , last] = ids;
  expect(await mutate(world, "pinIssue", { issueId }, { token: "dee" })).toMatch(/push access/);
  for (const issueId of [...ids.slice(0, 3), second]) await mutate(world, "pinIssue", { issueId });
  expect(await mutate(world, "pinIssue", { issueId: last })).toMatch(/Maximum 3/);
  await mutate(world, "unpinIssue", { issueId: second });
  await hear(...Array(4).fill("issues.opened"), ...Array(3).fill("issues.pinned"), "issues.unpinned");
  expect(await eventsOf(world, `${widgets}/issues/2`)).toEqual(["pinned", "unpinned"]);

  const oid = (await send(`GET ${widgets}/commits/main`)).sha;
  const link = (input = {}, token = "ada") =>
    mutate(
      world,
      "createLinkedBranch",
      { issueId, oid, ...input },
      { token, fields: "linkedBranch { id ref { name } }" },
    );
  const branches = async (token = "ada") =>
    (
      await nodeFields(world, "Issue", issueId, "linkedBranches(first: 9) { nodes { ref { name } } }", token)
    ).linkedBranches.nodes.map(({ ref }) => ref.name);
  expect(await link({}, "dee")).toMatch(/push access/);
  expect(await link({ name: "main" })).toMatch(/already exists/);
  await link();
  await link();
  const { linkedBranch } = await link({ name: "loose" });
  await link({
    name: "secret",
    repositoryId: await idOf(world, vault),
    oid: (await send(`GET ${vault}/commits/main`)).sha,
  });
  expect(await branches("cy")).toEqual(["1-it-s-slow-100", "1-it-s-slow-100-1", "loose"]);
  await mutate(world, "deleteLinkedBranch", { linkedBranchId: linkedBranch.id });
  await send(`DELETE ${widgets}/git/refs/heads/1-it-s-slow-100-1`);
  await send(`POST ${widgets}/branches/1-it-s-slow-100/rename`, { new_name: "pace" });
  expect(await branches()).toEqual(["pace", "secret"]);

  const { node_id: subjectId } = await send(`POST ${widgets}/issues/1/comments`, { body: "Buy now" }, "cy");
  await mutate(world, "minimizeComment", { subjectId, classifier: "OFF_TOPIC" }, { token: "dee" });
  expect(await mutate(world, "unminimizeComment", { subjectId }, { token: "cy" })).toMatch(/triage/);
  await mutate(world, "deleteIssue", { issueId: last });

  const archive = await download(world, await exported(world, { repositories: ["widgets"] }));
  const copy = await startWorld({ seed: empty });
  await importArchive(copy.forgeline.services.store, Readable.from([archive]));
  await copy.issue({ kind: "classic", user: "ada", token: "ada", scopes: ["repo"] });
  const { data } = await graphql(
    copy,
    `{ repository(owner: "acme", name: "widgets") { pinnedIssues(first: 3) { nodes { issue { number } pinnedBy { login } } }
      issue(number: 1) { isPinned linkedBranches(first: 9) { nodes { ref { name } } } comments(first: 1) { nodes { minimizedReason } } } } }`,
  );
  expect(data.repository).toEqual({
    pinnedIssues: { nodes: [1, 3].map((number) => ({ issue: { number }, pinnedBy: { login: "ada" } })) },
    issue: {
      isPinned: true,
      linkedBranches: { nodes: [{ ref: { name: "pace" } }] },
      comments: { nodes: [{ minimizedReason: "off-topic" }] },
    },
  });
  expect((await copy.request(`GET ${widgets}/issues/4`)).status).toBe(410);
});
