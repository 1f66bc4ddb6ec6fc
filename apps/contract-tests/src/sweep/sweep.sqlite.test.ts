import { contractOf, rawRows, readShape, scansOf, World } from "@forgeline/server/test-support";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { fromFixtures, fullSettings, fullSnapshot } from "../fixture.ts";
import { becameLong, isList, measureGrowth } from "./growth.ts";
import { findScans } from "./plans.ts";

const { operations } = contractOf("service");
const reads = [...operations.values()].filter(({ method }) => method === "get");
const staysShort = fromFixtures("staysShort");
const allowedScans = fromFixtures("scans");

let world: World;
let shape: Awaited<ReturnType<typeof readShape>>;

beforeAll(async () => {
  world = await World.open({ snapshot: await fullSnapshot(), settings: { ...fullSettings, cache_megabytes: 0 } });
  shape = await readShape(world.forgeline.services.store.read);
  await world.mark();
});

afterAll(() => world.close());

async function checkQueries(operation) {
  const growth = await measureGrowth(world, shape, operation);
  const { few, many } = growth;
  const figures = `${few.queries.length} queries for ${few.items} items, and ${many.queries.length} for ${many.items}`;
  const remedy =
    "a list that stays short needs its path parameter in sweep/named-rows.ts, or `grow` or `staysShort` in its fixture. Any other needs no reason";

  expect(few.queries.length, "the queries are seen").toBeGreaterThan(0);
  expect(
    many.queries.length,
    `the queries grow: ${figures}. Load what the items refer to in one query`,
  ).toBeLessThanOrEqual(few.queries.length);
  expect(isList(operation) && !becameLong(growth), `${figures}: ${remedy}`).toBe(operation.id in staysShort);
}

async function checkPlans(operation) {
  await world.rewind();
  const scans = [...(await findScans(world, operation))];
  const allowed = (allowedScans[operation.id] ?? []).map(([pattern]) => pattern);

  const unexplained = scans.filter(([step]) => !allowed.some((pattern) => pattern.test(step)));
  expect(
    unexplained,
    "These plans read through a table. Add an index in a migration, or a reason under `scans` in the fixture",
  ).toEqual([]);
  const needless = allowed.filter((pattern) => !scans.some(([step]) => pattern.test(step)));
  expect(needless, "These `scans` no longer exist: delete them from the fixture").toEqual([]);
}

describe.each(reads.map((operation) => [operation.id, operation]))("%s", (_, operation) => {
  test("takes no more queries when the data grows", () => checkQueries(operation));
  test("reads through no table", () => checkPlans(operation));
});

describe("the sweep does object", () => {
  /** Every request goes on to run `mistake` on its answer. */
  function plant(mistake) {
    const { fetch, services } = world.forgeline;
    const spy = vi.spyOn(world.forgeline, "fetch").mockImplementation(async (request) => {
      const response = await fetch.call(world.forgeline, request);
      if (response.ok) await mistake(services.store.read, await response.clone().json());
      return response;
    });
    onTestFinished(() => spy.mockRestore());
  }

  test.each([
    ["each item", "listTeams", (team) => team.id],
    ["each different author", "listIssues", (issue) => issue.user.id],
    ["each different owner", "listOwnStarred", (repo) => repo.owner.id],
  ])("to a query for %s", async (_, id, keyOf) => {
    plant(async (db, items) => {
      for (const key of new Set(items.map(keyOf))) await rawRows(db, "select * from accounts where id = ?", [key]);
    });
    await expect(checkQueries(operations.get(id))).rejects.toThrow("the queries grow");
  });

  test("to a list that it cannot lengthen", async () => {
    const unexcused = { ...operations.get("listApiVersions"), id: "getOwnProfile" };
    await expect(checkQueries(unexcused)).rejects.toThrow("stays short needs");
  });

  test("to a filter without an index", async () => {
    plant((db) => rawRows(db, "select id from teams where description = 'Writes the manuals'"));
    await expect(checkPlans(operations.get("listTeams"))).rejects.toThrow("read through a table");
  });

  test.each([
    ["a coarse column", "select id from accounts where type = 'User'"],
    ["an open range", "select id from repos where id > 1"],
    ["a scan in a sub-select", "select * from (select distinct title from issues limit 5) as titles order by 1 desc"],
    [
      "an automatic index",
      "select 1 from issues join issue_comments c on c.body = issues.body where issues.repo_id = 1",
    ],
  ])("to %s", async (_, sql) => {
    expect(await scansOf(world.forgeline.services.store.read, { sql, parameters: [] })).toHaveLength(1);
  });
});
