import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../app/open-store.ts";
import { createUser } from "../../modules/accounts/users/create.ts";
import { createDatabase } from "../../test-support/postgres.ts";
import { startTime } from "../../test-support/world.ts";
import { openMemoryStore } from "./sqlite-store.ts";

const insertUser = (db, login) => createUser({ db, now: startTime, emit: async () => {} }, { login });
const add = (store, login) => store.write((db) => insertUser(db, login));
const logins = async (store) =>
  (await store.read.selectFrom("accounts").select("login").where("type", "=", "User").orderBy("id").execute()).map(
    ({ login }) => login,
  );

async function open(url) {
  const store = await openDatabase(url);
  onTestFinished(() => store.close());
  return store;
}

const serverUrl = process.env.TEST_DATABASE_URL;

describe("on PostgreSQL", () => {
  test("a failed write of a batch is undone alone, and only a commit changes another store's version", async () => {
    const url = await createDatabase(serverUrl);
    const [one, other] = [await open(url), await open(url)];
    const before = await other.version();
    await one.write((db) => db.selectFrom("accounts").select("id").execute());
    expect(await other.version()).toBe(before);

    const broken = (db) => insertUser(db, "bo").then(() => sql`select 1 / 0`.execute(db));
    const outcomes = await Promise.allSettled([add(one, "ada"), one.write(broken), add(one, "cy")]);

    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(await logins(other)).toEqual(["ada", "cy"]);
    expect(await other.version()).not.toBe(before);
  });

  test("an image holds the rows and the next ids, for either store", async () => {
    const store = await open(await createDatabase(serverUrl));
    await add(store, "ada");
    const gone = await add(store, "bo");
    await store.write((db) => db.deleteFrom("accounts").where("id", "=", gone.id).execute());
    const image = await store.image();
    await add(store, "cy");

    await store.restore(image);

    for (const copy of [store, openMemoryStore(image)]) {
      expect((await add(copy, "dee")).id).toBe(gone.id + 1);
      expect(await logins(copy)).toEqual(["ada", "dee"]);
    }
  });
});
