import type { Db } from "../../../kernel/db.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import type { Select } from "../../../platform/db/paging.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "match-dependencies": { repoId: number };
  }
}

const markGraphs = (db: Db) =>
  db
    .updateTable("dependency_graphs")
    .set((eb) => ({ pending: eb("pending", "+", eb.lit(1)) }))
    .returning(["repo_id", "pending"]);

// An import runs this for every advisory.
const markConcerned = compileOnce((db: Db, { id }: { id: number }) =>
  markGraphs(db).where(
    "repo_id",
    "in",
    db
      .selectFrom("advisory_packages as affected")
      .innerJoin("dependency_names as used", (join) =>
        join.onRef("used.name_key", "=", "affected.name_key").onRef("used.ecosystem", "=", "affected.ecosystem"),
      )
      .select("used.repo_id")
      .where("affected.advisory_id", "=", id)
      .unionAll(db.selectFrom("dependency_alerts").select("repo_id").where("advisory_id", "=", id)),
  ),
);

/** A repository that had changes pending has its job already, which goes on until none is left. */
async function queueMatching({ db, now }: WriteContext, marked: { repo_id: number; pending: number }[]): Promise<void> {
  for (const { repo_id, pending } of marked.toSorted((a, b) => a.repo_id - b.repo_id))
    if (pending === 1) await enqueueJob(db, "match-dependencies", { repoId: repo_id }, now, `dependencies:${repo_id}`);
}

/** Has a repository's alerts brought up to date, or those of each that a query gives. Without a snapshot it does nothing. */
export async function scheduleMatching(tx: WriteContext, repos: number | Select<{ id: number }>): Promise<void> {
  const ids = typeof repos === "number" ? [repos] : repos;
  await queueMatching(tx, await markGraphs(tx.db).where("repo_id", "in", ids).execute());
}

/**
 * Has the repositories that these advisories concern matched again. Call it after an advisory and its packages are
 * stored, changed or withdrawn. `saveAdvisory` does so itself.
 */
export async function advisoriesChanged(tx: WriteContext, advisoryIds: number[]): Promise<void> {
  for (const id of advisoryIds) await queueMatching(tx, await markConcerned(tx.db, { id }));
}
