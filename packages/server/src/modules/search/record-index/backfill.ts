import { sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { readFact, writeFact } from "../../../kernel/store-facts.ts";
import { clearTextIndex } from "../../../platform/db/text-index.ts";
import { rebuildCodeIndex } from "../code-index/rebuild.ts";
import { rebuildCommitWords } from "./commits.ts";
import { addWords, replaceRecords, type Source, sources } from "./sources.ts";

// Indexes rows that no event has told of: those of an upgraded store, a restored backup, a seed or an import.

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "backfill-search": Record<string, never>;
  }
}

const allSources: Source[] = Object.values(sources);
/** Other writes wait for a slice, and each row can hold 65,536 characters. */
const rowsPerSlice = 40;

async function rowsAfter(db: Db, { table }: Source, lastId: number, repoId?: number): Promise<{ id: number }[]> {
  const inRepo = repoId ? sql`and ${sql.ref(table === "repos" ? "id" : "repo_id")} = ${repoId}` : sql``;
  const slice = sql<{ id: number }>`select * from ${sql.table(table)} where id > ${lastId} ${inRepo}
    order by id limit ${sql.lit(rowsPerSlice)}`;
  return (await slice.execute(db)).rows;
}

/** `step` handles the rows after an id, and returns them. */
async function inSlices(step: (lastId: number) => Promise<{ id: number }[]>): Promise<void> {
  for (let lastId: number | undefined = 0; lastId !== undefined; ) lastId = (await step(lastId))[rowsPerSlice - 1]?.id;
}

async function indexSlice(db: Db, source: Source, lastId: number, repoId?: number): Promise<{ id: number }[]> {
  const rows = await rowsAfter(db, source, lastId, repoId);
  await replaceRecords({ db }, source, rows);
  return rows;
}

/** A repository with its issues, comments and reviews, in this transaction. */
export async function indexRepoRecords(db: Db, repoId: number): Promise<void> {
  for (const source of allSources.filter(({ table }) => table !== "accounts"))
    await inSlices((lastId) => indexSlice(db, source, lastId, repoId));
}

export const runBackfill: JobHandler<"backfill-search"> = async (_, { store }, closing) => {
  for (const source of allSources) {
    await inSlices((lastId) => {
      closing.throwIfAborted();
      return store.write((db) => indexSlice(db, source, lastId));
    });
  }
  await store.write((db) => writeFact(db, "search_backfill", "done"));
};

export async function isBackfilling(db: Db): Promise<boolean> {
  return (await readFact(db, "search_backfill")) === "pending";
}

/** Fills every text index anew, since its entries cannot be copied between stores. */
export async function rebuildTextIndexes(db: Db): Promise<void> {
  await rebuildCodeIndex(db);
  await rebuildCommitWords(db);
  for (const source of allSources) {
    await clearTextIndex(db, source.index);
    await inSlices(async (lastId) => {
      const rows = await rowsAfter(db, source, lastId);
      await addWords(db, source, rows);
      return rows;
    });
  }
}
