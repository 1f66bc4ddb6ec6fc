import { readShape, World } from "@forgeline/server/test-support";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fullSettings } from "../fixture.ts";
import { crawlRepo, crawlShared, type Records } from "./crawl.ts";
import { costOf, grow, listQuery } from "./growth.ts";
import { graphqlSnapshot } from "./records.ts";
import { fieldsOf, isConnection, nodeTypes, objectTypes, schema } from "./selections.ts";
import { readEachAlone, readForEachRepository, staysShort } from "./sweep-exemptions.ts";

const lists = [schema.getQueryType(), ...nodeTypes].flatMap((type) =>
  fieldsOf(type)
    .filter(isConnection)
    .map((field) => [`${type.name}.${field.name}`, type, field]),
);
const [leftOut, short] = [Object.values(readEachAlone).flat(), Object.values(staysShort).flat()];

/** Whether a loader runs again depends on what its first batch held. A query for each item would add at least six. */
const spareBatches = 1;

let world: World;
let shape: Awaited<ReturnType<typeof readShape>>;
let records: Records[];

beforeAll(async () => {
  world = await World.open({
    snapshot: (await graphqlSnapshot()).snapshot,
    settings: { ...fullSettings, cache_megabytes: 0 },
  });
  shape = await readShape(world.forgeline.services.store.read);
  const widgets = await crawlRepo(world, "widgets");
  records = [widgets.records, (await crawlShared(world, widgets.answers)).records];
  await world.mark();
});

afterAll(() => world.close());

/**
 * The costs of the first parent's list that grows, at two sizes. Both are grown, as the copies may fill
 * a nested list that was empty, which takes one more batch.
 */
async function measure(type, field, parents) {
  const spansRepositories = ["Query", "User"].includes(type.name);
  const query = listQuery(type, field, spansRepositories ? [...leftOut, ...readForEachRepository] : leftOut);
  const ids = type.name === "Query" ? [undefined] : records.flatMap((found) => found.get(type.name));
  let tried = 0;
  for (const id of ids) {
    await world.rewind();
    const first = await costOf(world, query, id);
    if (first.items === 0) continue;
    const grown = async (times) => {
      await world.rewind();
      await grow(world, shape, first, times, type.name, id);
      return costOf(world, query, id);
    };
    const [few, many] = [await grown(2), await grown(8)];
    if (many.items >= few.items + 6) return { few, many };
    if (++tried === parents) break;
  }
  return undefined;
}

function added({ few, many }) {
  const counts = new Map();
  const shapeOf = (sql) => sql.replace(/\?(, \?)+/g, "?").slice(0, 200);
  for (const { sql } of many.statements) counts.set(shapeOf(sql), (counts.get(shapeOf(sql)) ?? 0) + 1);
  for (const { sql } of few.statements) counts.set(shapeOf(sql), (counts.get(shapeOf(sql)) ?? 0) - 1);
  return [...counts].filter(([, count]) => count > 0).map(([sql, count]) => `${count} more of ${sql}`);
}

test.each(lists)("%s takes no more queries when the data grows", async (name, type, field) => {
  const isShort = short.includes(name);
  const growth = await measure(type, field, isShort ? 1 : Infinity);
  const hint =
    "A list that stays short, and no other, needs a record in records.ts, its parent's table in growth.ts, or a reason in sweep-exemptions.ts";
  expect(growth === undefined, hint).toBe(isShort);
  if (growth)
    expect(
      growth.many.statements.length,
      `Batch these with a loader:\n${added(growth).join("\n")}\n`,
    ).toBeLessThanOrEqual(growth.few.statements.length + spareBatches);
});

test("each exemption names a field, once", () => {
  const fields = objectTypes.flatMap((type) => fieldsOf(type).map(({ name }) => `${type.name}.${name}`));
  const strays = (named, known) => named.filter((name, index) => !known.includes(name) || named.indexOf(name) < index);
  expect(strays([...leftOut, ...readForEachRepository], fields)).toEqual([]);
  expect(
    strays(
      short,
      lists.map(([name]) => name),
    ),
  ).toEqual([]);
});
