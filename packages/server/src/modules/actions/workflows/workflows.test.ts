import { describe, expect, test } from "vitest";
import { workflows as migration } from "../../../migrations/026-workflows.ts";
import { addColumns, optionalText, zero } from "../../../platform/db/schema-builder.ts";
import { startTime, startWorld } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const base = `${widgets}/actions/workflows`;
const named = (name) =>
  `name: ${name}\non: workflow_dispatch\njobs:\n  build: { runs-on: linux, steps: [{ run: make }] }`;

/** Null deletes the file. */
async function commit(world, file, text, branch = "main") {
  const url = `${widgets}/contents/.github/workflows/${file}`;
  const { sha } = (await world.request(`GET ${url}?ref=${branch}`, { token: "ada" })).body;
  const body = { message: "Change a workflow", branch, sha };
  if (text === null) await world.must(`DELETE ${url}`, { body });
  else await world.must(`PUT ${url}`, { body: { ...body, content: Buffer.from(text).toString("base64") } });
}

async function worldWithCi(options) {
  const world = await startWorld(options);
  await commit(world, "ci.yml", named("CI"));
  return world;
}

const namesIn = async (world, url = base) => (await world.must(`GET ${url}`)).workflows.map(({ name }) => name);

describe("the workflows of a repository", () => {
  test("are the YAML files directly in its folder, broken ones too", async () => {
    const world = await worldWithCi();
    await commit(world, "broken.yaml", "on: [");
    await commit(world, "huge.yml", "#".repeat(600_000));
    await commit(world, "notes.md", named("Notes"));
    await commit(world, "old/ci.yml", named("Old"));

    expect(await namesIn(world)).toEqual(["CI", ".github/workflows/broken.yaml", ".github/workflows/huge.yml"]);
    expect(await world.must(`GET ${base}?per_page=2&page=2`)).toMatchObject({ total_count: 3, workflows: [{ id: 3 }] });
  });

  test("follow the default branch", async () => {
    const world = await worldWithCi();
    const { object } = await world.must(`GET ${widgets}/git/ref/heads/main`);
    await world.must(`POST ${widgets}/git/refs`, { body: { ref: "refs/heads/next", sha: object.sha } });
    await commit(world, "ci.yml", named("Next"), "next");
    expect(await namesIn(world)).toEqual(["CI"]);

    await world.must(`PATCH ${widgets}`, { body: { default_branch: "next" } });

    expect(await namesIn(world)).toEqual(["Next"]);
  });

  test("come with a fork", async () => {
    const world = await worldWithCi();
    await world.must(`POST ${widgets}/forks`, { token: "bo", body: {} });

    expect(await namesIn(world, "/repos/bo/widgets/actions/workflows")).toEqual(["CI"]);
  });

  // On PostgreSQL, later tables keep this one from being dropped.
  test("are found in a store that is older than their table", async () => {
    const world = await worldWithCi({ onSqlite: true });
    await world.write(async (db) => {
      await db.schema.dropTable("workflows").execute();
      await migration(db);
      await addColumns(db, "workflows", {
        events: optionalText,
        timetable: optionalText,
        ever_enabled: zero,
        only_in_forks: zero,
      });
    });
    await world.must("DELETE /repos/acme/gadgets");
    expect(await namesIn(world)).toEqual([]);

    await world.runJobs();

    expect(await namesIn(world)).toEqual(["CI"]);
  });
});

describe("a workflow", () => {
  test("is found by its id or its file's name, and only in its repository", async () => {
    const world = await worldWithCi();

    const workflow = await world.must(`GET ${base}/ci.yml`);

    expect(workflow).toMatchObject({ id: 1, path: ".github/workflows/ci.yml", state: "active", created_at: startTime });
    expect(await world.must(`GET ${workflow.url}`)).toEqual(workflow);
    const elsewhere = "/repos/acme/vault/actions/workflows/1";
    const absent = [elsewhere, ...["2", "CI.yml", "9".repeat(30), "a%00.yml"].map((name) => `${base}/${name}`)];
    for (const url of absent) {
      for (const line of [`GET ${url}`, `GET ${url}/timing`, `PUT ${url}/enable`, `PUT ${url}/disable`]) {
        expect((await world.request(line, { token: "ada" })).status, line).toBe(404);
      }
    }
  });

  test("stays disabled through a change of its file, until it is enabled", async () => {
    const world = await worldWithCi();
    await world.must(`PUT ${base}/ci.yml/disable`);
    expect(await world.request(`PUT ${base}/ci.yml/disable`, { token: "ada" })).toMatchObject({
      status: 403,
      body: { message: "Unable to disable a workflow that is not active." },
    });
    await commit(world, "ci.yml", named("Checks"));
    expect(await world.must(`GET ${base}/1`)).toMatchObject({ name: "Checks", state: "disabled_manually" });

    world.advance(60);
    await world.must(`PUT ${base}/1/enable`);

    expect(await world.must(`GET ${base}/1`)).toMatchObject({ state: "active", updated_at: world.now });
  });

  test("outlives its file, and returns with it under the same id", async () => {
    const world = await worldWithCi();

    await commit(world, "ci.yml", null);
    expect(await namesIn(world)).toEqual([]);
    expect(await world.must(`GET ${base}/1`)).toMatchObject({ name: "CI", state: "deleted", deleted_at: startTime });

    await commit(world, "ci.yml", named("CI"));
    expect((await world.must(`GET ${base}`)).workflows).toMatchObject([{ id: 1, state: "active" }]);
  });
});
