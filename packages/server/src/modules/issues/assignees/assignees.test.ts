import { expect, test } from "vitest";
import { startWorld } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";
const logins = (users) => users.map(({ login }) => login);

test("the list of assignees tells an outsider of no concealed member", async () => {
  const world = await startWorld();
  const seenBy = async (token) => logins(await world.must(`GET ${repo}/assignees`, { token }));
  const check = async (token, login) => (await world.request(`GET ${repo}/assignees/${login}`, { token })).status;
  expect([await seenBy("dee"), await seenBy("cy")]).toEqual([["ada", "bo", "dee"], ["bo"]]);
  expect([await check("bo", "DEE"), await check("cy", "dee"), await check("bo", "cy")]).toEqual([204, 404, 404]);
  await world.must(`POST ${repo}/issues`, { body: { title: "Wobble", assignees: ["dee"] } });
  expect(await seenBy("cy")).toEqual(["bo", "dee"]);
});

test("whoever took part in a public issue can be assigned to it, until the repository is private", async () => {
  const world = await startWorld();
  await world.must(`POST ${repo}/issues`, { body: { title: "Wobble" } });
  const send = async (method, ...assignees) =>
    logins((await world.must(`${method} ${repo}/issues/1/assignees`, { body: { assignees } })).assignees);
  const check = async () => (await world.request(`GET ${repo}/issues/1/assignees/cy`)).status;
  expect([await send("POST", "Bo", "cy", "acme", "nobody"), await check()]).toEqual([["bo"], 404]);

  await world.must(`POST ${repo}/issues/1/comments`, { token: "cy", body: { body: "I can fix it" } });
  expect([await send("POST", "cy", "dee", "bo"), await check()]).toEqual([["bo", "cy", "dee"], 204]);
  expect(await send("DELETE", "BO", "nobody")).toEqual(["cy", "dee"]);
  await world.must("DELETE /orgs/acme/teams/docs");
  expect(await send("POST")).toEqual(["cy"]);
  await world.must(`PATCH ${repo}`, { body: { private: true } });
  expect(await send("POST", "cy")).toEqual([]);
});
