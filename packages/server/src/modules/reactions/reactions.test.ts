import { expect, test } from "vitest";
import { startWorld } from "../../test-support/world.ts";

const widgets = "/repos/acme/widgets";

async function subjects() {
  const world = await startWorld();
  const issue = await world.must(`POST ${widgets}/issues`, { body: { title: "Wobbles" } });
  const comment = await world.must(`POST ${issue.comments_url}`, { body: { body: "Yes" } });
  const onCommit = await world.must(`POST ${widgets}/commits/main/comments`, { body: { body: "Fine" } });
  const react = ({ url }, token, content = "+1") =>
    world.request(`POST ${url}/reactions`, { token, body: { content } });
  return { world, react, issue, comment, all: [issue, comment, onCommit] };
}

test("a user reacts once in each way, and deletes only their own reaction, through its subject", async () => {
  const { world, react, all } = await subjects();
  for (const [index, subject] of all.entries()) {
    const [first, again] = [await react(subject, "cy"), await react(subject, "cy")];
    expect([first.status, again.status, again.body.id]).toEqual([201, 200, first.body.id]);
    await react(subject, "bo");
    await react(subject, "cy", "eyes");
    expect((await react(subject, "cy", "wave")).status).toBe(422);
    const { reactions } = await world.must(`GET ${subject.url}`);
    expect(reactions).toMatchObject({ total_count: 3, "+1": 2, eyes: 1, heart: 0 });
    expect(await world.must(`GET ${reactions.url}?content=%2B1`)).toMatchObject([
      { user: { login: "cy" } },
      { user: { login: "bo" } },
    ]);

    const remove = async ({ url }, token) =>
      (await world.request(`DELETE ${url}/reactions/${first.body.id}`, { token })).status;
    expect([await remove(all.at(index - 1), "cy"), await remove(subject, "ada")]).toEqual([404, 403]);
    expect([await remove(subject, "cy"), await remove(subject, "cy")]).toEqual([204, 404]);
    expect((await world.must(`GET ${subject.url}`)).reactions.total_count).toBe(2);
  }
});

test("an interaction limit, a lock and archiving stop reactions", async () => {
  const { world, react, issue, all } = await subjects();
  const tried = (token) => Promise.all(all.map(async (subject) => (await react(subject, token)).status));

  await world.must("PUT /orgs/acme/interaction-limits", { body: { limit: "collaborators_only" } });
  expect(await tried("cy")).toEqual([422, 422, 422]);
  await world.must(`PUT ${issue.url}/lock`);
  expect(await tried("ada")).toEqual([403, 403, 201]);
  await world.must(`DELETE ${issue.url}/lock`);
  await world.must(`PATCH ${widgets}`, { body: { archived: true } });
  expect(await tried("bo")).toEqual([403, 403, 403]);
});

test("a reaction outlives its user, and goes with its subject", async () => {
  const { world, react, comment } = await subjects();
  await react(comment, "dee");
  await world.must("DELETE /admin/users/dee");
  expect(await world.must(`GET ${comment.reactions.url}`)).toMatchObject([{ user: null }]);
  await world.runJobs();
  expect(await world.must(`GET ${comment.reactions.url}`)).toMatchObject([{ user: null }]);

  await world.must(`DELETE ${comment.url}`);
  expect(await world.write((db) => db.selectFrom("reactions").selectAll().execute())).toEqual([]);
});
