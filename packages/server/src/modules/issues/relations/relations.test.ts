import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { signIn } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

const open = (world, repo = "acme/widgets", title = "Wobble") =>
  world.must(`POST /repos/${repo}/issues`, { body: { title } });
async function openMany(world, count) {
  const issues = [];
  while (issues.length < count) issues.push(await open(world));
  return issues;
}
const adopt = (world, parent, { id }, token = "ada", replace_parent = undefined) =>
  world.request(`POST ${parent.url}/sub_issues`, { token, body: { sub_issue_id: id, replace_parent } });
const block = (world, issue, { id }, token = "ada") =>
  world.request(`POST ${issue.url}/dependencies/blocked_by`, { token, body: { issue_id: id } });
const reason = ({ body }) => body.errors[0].message;
const idsAt = async (world, url, token = "ada") => (await world.must(`GET ${url}`, { token })).map(({ id }) => id);
const eventsOf = async (world, { url }, token = "ada") =>
  (await world.must(`GET ${url}/timeline`, { token })).map(({ event }) => event);
const search = async (world, q, token = "ada") =>
  (await world.must(`GET /search/issues?${new URLSearchParams({ q })}`, { token })).items.map(({ id }) => id).sort();
const mutate = (world, name, input, fields = "clientMutationId") =>
  graphql(world, `mutation { ${name}(input: { ${input} }) { ${fields} } }`);

test("sub-issues are ordered, counted, moved and removed", async () => {
  const world = await startWorld();
  const [parent, a, b, second] = await openMany(world, 4);
  const c = await open(world, "acme/gadgets");
  for (const each of [a, b]) await adopt(world, parent, each);
  const byUrl = await mutate(
    world,
    "addSubIssue",
    `issueId: "${parent.node_id}", subIssueUrl: "${c.html_url}"`,
    "subIssue { parent { number } }",
  );
  expect(byUrl.data.addSubIssue.subIssue.parent.number).toBe(1);
  await world.must(`PATCH ${a.url}`, { body: { state: "closed" } });
  expect((await world.must(`GET ${parent.url}`)).sub_issues_summary).toEqual({
    total: 3,
    completed: 1,
    percent_completed: 33,
  });
  expect((await world.must(`GET ${c.url}`)).parent_issue_url).toBe(parent.url);
  expect((await world.must(`GET ${c.url}/parent`)).id).toBe(parent.id);
  expect(await search(world, "parent-issue:acme/widgets#1")).toEqual([a.id, b.id, c.id]);
  expect(await search(world, "parent-issue:1 is:open")).toEqual([b.id]);
  expect(await search(world, "has:sub-issue no:parent-issue")).toEqual([parent.id]);

  const move = (body) => world.request(`PATCH ${parent.url}/sub_issues/priority`, { token: "ada", body });
  await move({ sub_issue_id: c.id, before_id: a.id });
  await move({ sub_issue_id: a.id, after_id: b.id });
  expect(await idsAt(world, `${parent.url}/sub_issues`)).toEqual([c.id, b.id, a.id]);
  for (const place of [{}, { after_id: b.id, before_id: c.id }, { after_id: second.id }])
    expect((await move({ sub_issue_id: a.id, ...place })).status).toBe(422);

  expect(reason(await adopt(world, second, a))).toMatch("only have one parent");
  expect((await adopt(world, second, a, "ada", true)).body.sub_issues_summary.total).toBe(1);
  const remove = async () =>
    (await world.request(`DELETE ${parent.url}/sub_issue`, { token: "ada", body: { sub_issue_id: b.id } })).status;
  expect([await remove(), await remove()]).toEqual([200, 404]);
  expect(await idsAt(world, `${parent.url}/sub_issues`)).toEqual([c.id]);
  expect((await world.must(`GET ${a.url}/events`)).map((item) => [item.event, item.parent_issue?.number])).toEqual([
    ["parent_issue_added", 1],
    ["closed", undefined],
    ["parent_issue_removed", 1],
    ["parent_issue_added", 4],
  ]);
  const input = `repositoryId: "${(await world.must("GET /repos/acme/widgets")).node_id}", title: "New", parentIssueId: "${b.node_id}"`;
  expect(
    (await mutate(world, "createIssue", input, "issue { parent { number } }")).data.createIssue.issue.parent.number,
  ).toBe(3);
});

test("cycles, limits, other owners, pull requests and missing roles are refused", async () => {
  const world = await startWorld();
  const chain = await openMany(world, 9);
  for (const at of [0, 1, 2, 4, 5, 6, 3]) expect((await adopt(world, chain[at], chain[at + 1])).status).toBe(201);
  expect(reason(await adopt(world, chain[7], chain[8]))).toMatch("7 layers");
  expect(reason(await adopt(world, chain[8], chain[0]))).toMatch("7 layers");
  expect(reason(await adopt(world, chain[2], chain[0]))).toMatch("cycle");
  expect(reason(await adopt(world, chain[8], chain[8]))).toMatch("its own");
  for (const at of [0, 1]) await block(world, chain[at], chain[at + 1]);
  expect(reason(await block(world, chain[2], chain[0]))).toMatch("cycle");
  expect(reason(await block(world, chain[0], chain[1]))).toMatch("already");
  expect((await block(world, chain[0], chain[2])).status).toBe(201);

  const note = await open(world, "bo/notes");
  expect(reason(await adopt(world, chain[0], note, "bo"))).toMatch("same owner");
  expect([(await block(world, chain[0], note)).status, (await block(world, chain[0], note, "bo")).status]).toEqual([
    403, 201,
  ]);
  await world.must("POST /repos/acme/widgets/pulls", { body: { issue: 2, base: "main", head: "feature/faster" } });
  expect(await idsAt(world, `${chain[0].url}/sub_issues`)).toEqual([]);
  expect(reason(await adopt(world, chain[0], chain[1]))).toMatch("pull request");

  const locked = await open(world, "acme/gadgets");
  await world.must("POST /orgs/acme/migrations", { body: { repositories: ["gadgets"], lock_repositories: true } });
  for (const relate of [adopt, block])
    expect((await relate(world, chain[0], locked)).body.message).toMatch("locked for migration");

  const [full, plan] = [chain[8], await open(world, "acme/vault")];
  await world.write(async (db) => {
    async function copies({ id }, length) {
      const { id: _, ...row } = await db.selectFrom("issues").selectAll().where("id", "=", id).executeTakeFirst();
      const rows = Array.from({ length }, (_, at) => ({ ...row, number: 100 + at }));
      return (await db.insertInto("issues").values(rows).returning("id").execute()).map(({ id }) => id);
    }
    const ids = await copies(full, 100);
    await db
      .insertInto("sub_issues")
      .values(ids.map((id) => ({ parent_id: full.id, sub_issue_id: id, position: id })))
      .execute();
    const both = ids.map((id, at) =>
      at < 50 ? { blocked_id: id, blocking_id: full.id } : { blocked_id: full.id, blocking_id: id },
    );
    const hidden = (await copies(plan, 499)).map((id) => ({ blocked_id: chain[7].id, blocking_id: id }));
    await db
      .insertInto("issue_dependencies")
      .values([...both, ...hidden])
      .execute();
  });
  expect(reason(await adopt(world, full, chain[0]))).toMatch("100 sub-issues");
  expect(reason(await block(world, full, chain[0]))).toMatch("blocked by only 50");
  expect(reason(await block(world, chain[0], full))).toMatch("block only 50");
  expect((await block(world, chain[7], chain[5], "dee")).status).toBe(201);
  expect(reason(await block(world, chain[7], chain[6], "dee"))).toMatch("blocked by only 50");
});

test("a related issue that the caller may not read shows nowhere", async () => {
  const world = await startWorld();
  const [issue, other] = await openMany(world, 2);
  const [above, below] = [await open(world, "acme/vault"), await open(world, "acme/vault")];
  const query = `{ repository(owner: "acme", name: "widgets") { issue(number: 1) { parent { id } subIssues { totalCount }
    blockedBy { totalCount } blocking { totalCount } subIssuesSummary { total } issueDependenciesSummary { blockedBy totalBlocking }
    timelineItems { totalCount } } } }`;
  const paths = [
    "",
    "/parent",
    "/sub_issues",
    "/dependencies/blocked_by",
    "/dependencies/blocking",
    "/timeline",
    "/events",
  ];
  const qualifiers = "has:parent-issue OR has:sub-issue OR is:blocked OR is:blocking OR parent-issue:acme/vault#1";
  const urls = [
    ...paths.map((path) => issue.url + path),
    "/repos/acme/widgets/issues/events",
    `/search/issues?advanced_search=true&q=${encodeURIComponent(qualifiers)}`,
  ];
  async function seenBy(token) {
    const seen = [(await graphql(world, query, { token })).data];
    for (const url of urls) seen.push((await world.request(`GET ${url}`, { token })).body);
    return seen;
  }
  const before = await seenBy("dee");
  world.advance(60);
  for (const relate of [adopt, block]) {
    await relate(world, above, issue);
    await relate(world, issue, below);
  }
  expect(await seenBy("dee")).toEqual(before);
  for (const [at, seen] of (await seenBy("bo")).entries()) expect(seen).not.toEqual(before[at]);
  for (const relate of [adopt, block])
    expect((await relate(world, issue, below, "dee")).body).toEqual(
      (await relate(world, issue, { id: 999 }, "dee")).body,
    );

  expect(reason(await adopt(world, other, issue, "dee"))).toBe("Sub issue may only have one parent");
  expect((await adopt(world, other, issue, "dee", true)).status).toBe(201);
  expect(await eventsOf(world, issue, "dee")).toEqual(["parent_issue_added"]);
  expect((await eventsOf(world, above)).at(-1)).toBe("sub_issue_removed");
});

test("relations follow the closing, transfer and deletion of issues and repositories", async () => {
  const world = await startWorld();
  const [issue, moving, doomed] = await openMany(world, 3);
  const [gadget, plan] = [await open(world, "acme/gadgets"), await open(world, "acme/vault")];
  for (const other of [moving, doomed, gadget]) for (const relate of [adopt, block]) await relate(world, issue, other);
  await adopt(world, plan, issue);
  await world.must(`PATCH ${moving.url}`, { body: { state: "closed" } });
  expect((await world.must(`GET ${issue.url}`)).issue_dependencies_summary).toEqual({
    blocked_by: 2,
    total_blocked_by: 3,
    blocking: 0,
    total_blocking: 0,
  });
  expect([await search(world, "is:blocked blocked-by:3"), await search(world, "blocking:1")]).toEqual([
    [issue.id],
    [moving.id, doomed.id],
  ]);

  const shown = await (await signIn(world, "ada")).get("/acme/widgets/issues/1");
  expect(shown.text).toMatch(/Blocked.*Parent.*acme\/vault#1.*1 of 3 completed.*Blocked by/s);

  const { node_id: gadgets } = await world.must("GET /repos/acme/gadgets");
  await mutate(world, "transferIssue", `issueId: "${moving.node_id}", repositoryId: "${gadgets}"`);
  await mutate(world, "deleteIssue", `issueId: "${doomed.node_id}"`);
  expect(await idsAt(world, `${issue.url}/sub_issues`)).toEqual([moving.id, gadget.id]);
  expect((await eventsOf(world, issue)).filter((event) => event === "sub_issue_added")).toHaveLength(2);

  await world.must("POST /repos/acme/gadgets/transfer", { body: { new_owner: "ada" } });
  await world.must("DELETE /repos/acme/vault");
  await world.must(`DELETE ${issue.url}/dependencies/blocked_by/${moving.id}`);
  expect(await idsAt(world, `${issue.url}/sub_issues`)).toEqual([]);
  expect(await idsAt(world, `${issue.url}/dependencies/blocked_by`)).toEqual([gadget.id]);
  expect(await world.must(`GET ${issue.url}`)).not.toHaveProperty("parent_issue_url");
  expect((await adopt(world, await open(world), issue)).status).toBe(201);
});
