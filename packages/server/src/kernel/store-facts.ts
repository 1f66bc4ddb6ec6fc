import type { Db } from "./db.ts";

/** What a store records about itself. */
type Fact = "format_version" | "master_key_fingerprint" | "demo" | "search_backfill";

export async function readFact(db: Db, key: Fact): Promise<string | undefined> {
  return (await db.selectFrom("store_facts").select("value").where("key", "=", key).executeTakeFirst())?.value;
}

export async function writeFact(db: Db, key: Fact, value: string): Promise<void> {
  await db
    .insertInto("store_facts")
    .values({ key, value })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }))
    .execute();
}
