import { expect, test } from "vitest";
import { startWorld } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";
const names = (labels) => labels.map(({ name }) => name);

test("a repository starts with nine labels, however it is made, and shares none", async () => {
  const world = await startWorld();
  await world.must(`PATCH ${repo}`, { body: { is_template: true } });
  await world.must(`DELETE ${repo}/labels/bug`);
  await world.must("POST /user/repos", { body: { name: "fresh" } });
  await world.must(`POST ${repo}/forks`, { body: {} });
  await world.must(`POST ${repo}/generate`, { body: { name: "copy" } });
  for (const name of ["acme/gadgets", "ada/fresh", "ada/widgets", "ada/copy"]) {
    const labels = await world.must(`GET /repos/${name}/labels`);
    expect([labels.length, labels[0]], name).toMatchObject([9, { name: "bug", color: "d73a4a", default: true }]);
  }
  expect(await world.must(`GET ${repo}/labels`)).toHaveLength(8);
});

test("a label with an odd name is found at its url, in any case, and can be taken off an issue", async () => {
  const world = await startWorld();
  await world.must(`POST ${repo}/issues`, { body: { title: "Wobble" } });
  for (const name of ["area/Größe", "🐛 100% bad?", "autorelease: pending", "c++ #1"]) {
    const label = await world.must(`POST ${repo}/labels`, { body: { name } });
    expect(label).toMatchObject({ name, color: "ededed", default: false, description: null });
    expect(await world.must(`GET ${label.url}`)).toEqual(label);
    expect(await world.must(`POST ${repo}/issues/1/labels`, { body: [name.toLowerCase()] })).toEqual([label]);
    expect(await world.must(`DELETE ${repo}/issues/1/labels/${encodeURIComponent(name)}`)).toEqual([]);
  }
  expect((await world.must(`GET ${repo}/labels/AREA/GR%C3%96%C3%9FE`)).name).toBe("area/Größe");
  const absent = await world.request(`DELETE ${repo}/issues/1/labels/bug`, { token: "ada" });
  expect([absent.status, absent.body.message]).toEqual([404, "Label does not exist"]);
});

test("issues follow a label that is renamed or deleted, and a bad label is refused", async () => {
  const world = await startWorld();
  await world.must(`POST ${repo}/issues`, { body: { title: "Wobble", labels: ["bug", "question"] } });
  await world.must(`PATCH ${repo}/labels/bug`, { body: { new_name: "Bug", description: null } });
  await world.must(`PATCH ${repo}/labels/bug`, { body: { name: "fault", color: "00FF00" } });
  await world.must(`DELETE ${repo}/labels/question`);
  expect(await world.must(`GET ${repo}/issues?labels=fault`)).toMatchObject([
    { labels: [{ name: "fault", color: "00FF00", description: null, default: false }] },
  ]);

  for (const [line, body, field, code] of [
    [`POST ${repo}/labels`, { name: "FAULT" }, "name", "already_exists"],
    [`POST ${repo}/labels`, { name: " " }, "name", "missing_field"],
    [`POST ${repo}/labels`, { name: "red", color: "#ff0000" }, "color", "invalid"],
    [`PATCH ${repo}/labels/fault`, { new_name: "Invalid" }, "name", "already_exists"],
  ]) {
    const answer = await world.request(line, { token: "ada", body });
    expect([answer.status, answer.body.errors]).toMatchObject([422, [{ resource: "Label", field, code }]]);
  }
});

test("an issue's labels are added and replaced in every form of body, up to 100", async () => {
  const world = await startWorld();
  await world.must(`POST ${repo}/issues`, { body: { title: "Wobble" } });
  const send = async (method, body) => names(await world.must(`${method} ${repo}/issues/1/labels`, { body }));
  for (const body of [{ labels: ["a"] }, { labels: [{ name: "b" }] }, ["c", "C"], [{ name: "d" }], '"e"', {}])
    await send("POST", body);
  expect(await send("GET")).toEqual(["a", "b", "c", "d", "e"]);
  expect(await send("PUT", ["B", "bug"])).toEqual(["bug", "b"]);

  const many = Array.from({ length: 99 }, (_, index) => `many ${index}`);
  expect((await world.request(`POST ${repo}/issues/1/labels`, { token: "ada", body: many })).status).toBe(422);
  expect(await world.must(`GET ${repo}/labels`)).toHaveLength(14);

  world.advance(60);
  await send("POST", ["bug"]);
  expect((await world.must(`GET ${repo}/issues/1`)).updated_at).not.toBe(world.now);
  await world.must(`DELETE ${repo}/issues/1/labels`);
  expect(await world.must(`GET ${repo}/issues/1`)).toMatchObject({ labels: [], updated_at: world.now });
});
