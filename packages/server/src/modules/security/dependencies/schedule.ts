import type { Db } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";

const markGraphs = (db: Db) =>
  db
    .updateTable("dependency_graphs")
    .set((eb) => ({ pending: eb("pending", "+", eb.lit(1)) }))
    .returning("pending");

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

/**
 * Has the repositories that these advisories concern matched again. Call it after an advisory and its packages are
 * stored, changed or withdrawn. `saveAdvisory` does so itself.
 */
export async function advisoriesChanged({ db }: WriteContext, advisoryIds: number[]): Promise<void> {
  for (const id of advisoryIds) await markConcerned(db, { id });
}
