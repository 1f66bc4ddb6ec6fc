import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { startWorld } from "../../../test-support/world.ts";

const types = "/orgs/acme/issue-types";
const issues = "/repos/acme/widgets/issues";

test("an issue's type is set, filtered by, disabled and deleted", async () => {
  const world = await startWorld();
  const send = (line, body, token = "ada") => world.request(line, { token, body });
  const epic = await world.must(`POST ${types}`, { body: { name: "Epic", is_enabled: true, color: "purple" } });
  expect((await world.must(`GET ${types}`)).map(({ name }) => name)).toEqual(["Task", "Bug", "Feature", "Epic"]);
  for (const name of ["bug", " "])
    for (const line of [`POST ${types}`, `PUT ${types}/${epic.id}`])
      expect((await send(line, { name, is_enabled: true })).status).toBe(422);
  expect((await send(`DELETE /orgs/globex/issue-types/${epic.id}`, undefined, "cy")).status).toBe(404);

  expect((await send(`POST ${issues}`, { title: "Big", type: "epic" })).body.type).toEqual(epic);
  expect((await send(`POST ${issues}`, { title: "By a reader", type: "Epic" }, "cy")).body.type).toBeNull();
  expect((await send(`POST ${issues}`, { title: "Odd", type: "Saga" })).status).toBe(422);
  for (const type of ["Bug", "Task", null]) await send(`PATCH ${issues}/2`, { type }, "dee");
  expect(await world.must(`GET ${issues}/2/events`)).toMatchObject([
    { event: "issue_type_added", issue_type: { name: "Bug", color: "red" } },
    { event: "issue_type_changed", issue_type: { name: "Task" }, prev_issue_type: { name: "Bug" } },
    { event: "issue_type_removed", prev_issue_type: { name: "Task" } },
  ]);

  async function selected() {
    const lists = [];
    for (const type of ["EPIC", "*", "none"]) lists.push(await world.must(`GET ${issues}?type=${type}`));
    for (const q of ["type:epic type:issue", "has:type", "no:type"])
      lists.push((await world.must(`GET /search/issues?q=${encodeURIComponent(q)}`)).items);
    return lists.map((list) => list.map(({ number }) => number).join());
  }
  expect(await selected()).toEqual(["1", "1", "2", "1", "1", "2"]);
  await send(`PUT ${types}/${epic.id}`, { name: "Epic", is_enabled: false });
  expect(await selected()).toEqual(["", "", "2,1", "", "", "2,1"]);
  expect((await send(`PATCH ${issues}/2`, { type: "Epic" })).status).toBe(422);
  await send(`PUT ${types}/${epic.id}`, { name: "Saga", is_enabled: true });
  expect((await world.must(`GET ${issues}/1`)).type).toMatchObject({ name: "Saga", color: "purple" });
  await world.must(`DELETE ${types}/${epic.id}`);
  expect((await world.must(`GET ${issues}/1`)).type).toBeNull();

  for (let count = 3; count < 25; count++)
    await world.must(`POST ${types}`, { body: { name: `T${count}`, is_enabled: true } });
  expect((await send(`POST ${types}`, { name: "More", is_enabled: true })).status).toBe(422);
});

test("an outside collaborator uses the types through GraphQL, and a transfer keeps those that the new owner has", async () => {
  const world = await startWorld();
  await world.must(`POST ${types}`, { body: { name: "Epic", is_enabled: true } });
  await world.must(`POST ${issues}`, { body: { title: "Big", type: "Epic" } });
  const { node_id } = await world.must(`POST ${issues}`, { token: "cy", body: { title: "Small" } });
  const asCy = (query) => graphql(world, query, { token: "cy" });
  const { data } = await asCy(
    '{ repository(owner: "acme", name: "widgets") { issueTypes(first: 50) { nodes { id } } } }',
  );
  const input = `issueId: "${node_id}", issueTypeId: "${data.repository.issueTypes.nodes[1].id}"`;
  const set = () =>
    asCy(`mutation { updateIssueIssueType(input: { ${input} }) { issue { issueType { name color } } } }`);
  expect((await set()).errors[0].type).toBe("FORBIDDEN");
  await world.must("PUT /repos/acme/widgets/collaborators/cy", { body: { permission: "triage" } });
  expect((await set()).data.updateIssueIssueType.issue.issueType).toEqual({ name: "Bug", color: "RED" });

  await world.must("POST /admin/organizations", { body: { login: "initech", admin: "ada" } });
  await world.must("POST /repos/acme/widgets/transfer", { body: { new_owner: "initech" } });
  const [, bug] = await world.must("GET /orgs/initech/issue-types");
  expect((await world.must("GET /repos/initech/widgets/issues")).map(({ type }) => type)).toEqual([bug, null]);
});
