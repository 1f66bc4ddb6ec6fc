import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test-support/scratch.ts";
import { compileForIds, compileOnce } from "./compiled-query.ts";
import { openFileStore, openMemoryStore } from "./sqlite-store.ts";

async function withTable(store) {
  onTestFinished(() => store.close());
  await store.write((db) => sql`create table if not exists t (n integer unique)`.execute(db));
  return store;
}

const insert = (db, n) => db.insertInto("t").values({ n }).execute();
const numbers = async (store) =>
  (await store.read.selectFrom("t").select("n").orderBy("n").execute()).map(({ n }) => n);

describe.each([
  ["a file", () => openFileStore(join(scratchFolder(), "test.db"))],
  ["memory", () => openMemoryStore()],
])("a store in %s", (_, open) => {
  test("undoes a failed write, and keeps the others of its batch", async () => {
    const store = await withTable(open());

    const outcomes = await Promise.allSettled([
      store.write((db) => insert(db, 1)),
      store.write((db) => insert(db, 2).then(() => insert(db, 1))),
      store.write((db) => insert(db, 3)),
    ]);

    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(await numbers(store)).toEqual([1, 3]);
  });

  test("never shows a reader what is not committed", async () => {
    const store = await withTable(open());
    let reading: Promise<number[]> | undefined;

    const writing = store.write(async (db) => {
      await insert(db, 1);
      reading = numbers(store);
      await new Promise((resolve) => setTimeout(resolve, 5));
      throw new Error("changed my mind");
    });

    await expect(writing).rejects.toThrow("changed my mind");
    expect(await reading).toEqual([]);
  });

  test("fails every write of a batch whose transaction is lost, and carries on", async () => {
    const store = await withTable(open());

    const outcomes = await Promise.allSettled([
      store.write((db) => insert(db, 1)),
      store.write((db) => sql`insert or rollback into t values (1)`.execute(db)),
    ]);
    await store.write((db) => insert(db, 2));

    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
    expect(await numbers(store)).toEqual([2]);
  });

  test("has a version that only a write changes", async () => {
    const store = await withTable(open());
    const before = await store.version();

    await numbers(store);
    expect(await store.version()).toBe(before);
    await store.write((db) => insert(db, 1));
    expect(await store.version()).not.toBe(before);
  });
});

test("a file is synced at each commit, and its version follows another connection's writes", async () => {
  const file = join(scratchFolder(), "test.db");
  const [ours, theirs] = [await withTable(openFileStore(file)), await withTable(openFileStore(file))];
  const before = await ours.version();

  await theirs.write((db) => insert(db, 1));

  expect(await ours.version()).not.toBe(before);
  expect((await ours.write((db) => sql`pragma synchronous`.execute(db))).rows).toEqual([{ synchronous: 2 }]);
});

test("a compiled query is built once for each choice, and binds its other arguments on every run", async () => {
  const store = await withTable(openMemoryStore());
  await store.write(async (db) => Promise.all([1, 2, 3].map((n) => insert(db, n))));
  let builds = 0;
  const above = compileOnce(
    (db, { least, order }) => {
      builds++;
      return db.selectFrom("t").select("n").where("n", ">", least).orderBy("n", order);
    },
    ["order"],
  );
  const run = async (least, order) => (await above(store.read, { least, order })).map(({ n }) => n);

  expect([await run(0, "asc"), await run(2, "asc"), await run(1, "desc"), builds]).toEqual([[1, 2, 3], [3], [3, 2], 2]);
  const misused = compileOnce((db, { least }) =>
    db
      .selectFrom("t")
      .select("n")
      .where("n", ">", least + 1),
  );
  await expect(misused(store.read, { least: 1 })).rejects.toThrow("bound later");

  const among = compileForIds((db, ids) => db.selectFrom("t").select("n").where("n", ">", 1).where("n", "in", ids));
  const found = await Promise.all([[1, 2], [3, 4], [2], []].map((ids) => among(store.read, ids)));
  expect(found).toEqual([[{ n: 2 }], [{ n: 3 }], [{ n: 2 }], []]);
});

describe.each([
  ["a file", () => openFileStore(join(scratchFolder(), "test.db"))],
  ["memory", () => openMemoryStore()],
])("restoring a store in %s", (_, open) => {
  test("takes its turn among the writes, and changes the version", async () => {
    const store = await withTable(open());
    await store.write((db) => insert(db, 1));
    const image = await store.image();
    const versions = [await store.version()];
    for (let round = 0; round < 2; round++) {
      await store.restore(image);
      versions.push(await store.version());
    }
    expect(new Set(versions).size).toBe(3);
    await Promise.all([store.write((db) => insert(db, 2)), store.restore(image), store.write((db) => insert(db, 3))]);
    expect(await numbers(store)).toEqual([1, 3]);
  });

  test("goes to any of its images in any order, also across a change of the schema", async () => {
    const store = await withTable(open());
    const empty = await store.image();
    await store.write((db) => insert(db, 1));
    const one = await store.image();
    const seen = [];
    for (const image of [one, one, empty, empty, one]) {
      await store.write((db) => insert(db, 2));
      await expect(store.write((db) => insert(db, 3).then(() => insert(db, 2)))).rejects.toThrow("UNIQUE");
      expect((await numbers(store)).at(-1)).toBe(2);
      await store.restore(image);
      seen.push(await numbers(store));
    }
    expect(seen).toEqual([[1], [1], [], [], [1]]);

    await store.write((db) => sql`alter table t add column m`.execute(db));
    await store.restore(one);
    expect(await store.read.selectFrom("t").selectAll().execute()).toEqual([{ n: 1 }]);
  });

  test("from a damaged image leaves it as it was", async () => {
    const store = await withTable(open());
    await store.write((db) => insert(db, 1));
    await expect(store.restore(Buffer.alloc(8192, 7))).rejects.toThrow("not a database");
    expect(await numbers(store)).toEqual([1]);
  });
});

test("a large store in memory keeps its writes when a later one loses its transaction", async () => {
  const store = await withTable(openMemoryStore());
  await store.write((db) => sql`create table large (content blob)`.execute(db));
  const image = await store.image();
  await store.write((db) => insert(db, 1));
  await store.write((db) => sql`insert into large values (zeroblob(70000000))`.execute(db));

  await expect(store.write((db) => sql`insert or rollback into t values (1)`.execute(db))).rejects.toThrow("UNIQUE");

  expect(await numbers(store)).toEqual([1]);
  await store.restore(image);
  expect(await numbers(store)).toEqual([]);
});

test("a restore waits for another writer of the file, who then sees it", async () => {
  const file = join(scratchFolder(), "test.db");
  const [store, other] = [await withTable(openFileStore(file)), await withTable(openFileStore(file))];
  const image = await store.image();
  let restored = Promise.resolve();
  await other.write(async (db) => {
    await insert(db, 1);
    restored = store.restore(image);
    await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await restored;
  expect([await numbers(store), await numbers(other)]).toEqual([[], []]);
});
