import { expect, test } from "vitest";
import { putFile } from "../../../test-support/merges.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";
import { repoById } from "../../repos/index.ts";
import { codeOwnersOf } from "./owners.ts";

const errors = `GET ${widgets}/codeowners/errors`;

test("errors name their place, in the first file that exists at the ref", async () => {
  const world = await startWorld();
  expect((await world.request(errors)).status).toBe(404);
  await putFile(world, widgets, "main", "docs/CODEOWNERS", "#".repeat(3 * 2 ** 20 + 1));
  expect((await world.must(errors)).errors).toMatchObject([{ kind: "Limit exceeded", path: "docs/CODEOWNERS" }]);
  const sound = await putFile(world, widgets, "main", "CODEOWNERS", "* @ada\n");
  const lines = ["* @bo @cy", "***/a @bo", "!a", "*.[ch] @bo", "\\#a @bo", "a @bo, @ada", "b @acme/docs @globex/core"];
  await putFile(world, widgets, "main", ".github/CODEOWNERS", lines.join("\r\n"));

  const listed = (await world.must(errors)).errors;
  expect(listed.map(({ line, column, kind }) => `${line}:${column} ${kind}`)).toEqual([
    "1:7 Unknown owner",
    ...[2, 3, 4, 5].map((line) => `${line}:1 Invalid pattern`),
    "6:3 Invalid owner",
    "7:3 Unknown owner",
    "7:14 Unknown owner",
  ]);
  expect(listed[0]).toMatchObject({
    path: ".github/CODEOWNERS",
    message:
      "Unknown owner on line 1: make sure @cy exists and has write access to the repository\n\n  * @bo @cy\n        ^",
  });
  expect(await world.must(`${errors}?ref=${sound}`)).toEqual({ errors: [] });
  expect((await world.request(`${errors}?ref=absent`)).status).toBe(404);
});

test("changed paths give distinct groups of those who have write access now", async () => {
  const world = await startWorld();
  const { id } = await world.must("PATCH /orgs/acme/teams/core", { body: { privacy: "closed" } });
  await world.must("POST /orgs/acme/teams", { body: { name: "Web", parent_team_id: id } });
  await world.must("POST /user/emails", { body: ["unverified@example.com"] });
  const lines = [
    "* @ada",
    "/src/ @ACME/Core @bo @dee",
    "/lib/ bo@example.com @acme/core @bo",
    "/web/ @acme/web",
    "/src/generated/",
    "/legacy/ @cy unverified@example.com",
  ];
  const base = await putFile(world, widgets, "main", "CODEOWNERS", lines.join("\n"));
  const db = world.forgeline.services.store.read;
  const repo = await repoById(db, (await world.must(`GET ${widgets}`)).id);
  const owners = async (...paths) =>
    (await codeOwnersOf(db, repo, base, paths)).map(({ users, teams }) =>
      [...users.map(({ login }) => login), ...teams.map(({ slug }) => slug)].join(" "),
    );

  expect(await owners("src/a.ts", "lib/b.ts", "README.md", "web/c.ts")).toEqual(["ada", "bo core", "web"]);
  expect(await owners("src/generated/a.ts", "legacy/a.ts")).toEqual([]);
  await world.must("DELETE /orgs/acme/teams/web");
  await world.must("PATCH /orgs/acme/teams/core", { body: { privacy: "secret" } });
  expect(await owners("src/a.ts")).toEqual(["bo"]);
  await world.must("DELETE /orgs/acme/teams/core/repos/acme/widgets");
  expect(await owners("src/a.ts")).toEqual([]);
});
