import { sql } from "kysely";
import type { Db, Flag } from "../../../kernel/db.ts";
import { Refusal } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import { isOfTool, type RefFilter, refsAskedFor, type ToolFilter } from "./filters.ts";
import type { AnalysisRow, Upload } from "./tables.ts";

export interface Analysis
  extends AnalysisRow,
    Pick<Upload, "repo_id" | "guid" | "ref" | "commit_sha" | "analysis_key"> {
  category: string;
  deletable: Flag;
}

const selectAnalyses = (db: Db, repoId: number) =>
  db
    .selectFrom("scan_sets")
    .innerJoin("scan_analyses", "scan_analyses.set_id", "scan_sets.id")
    .innerJoin("sarif_uploads", "sarif_uploads.id", "scan_analyses.upload_id")
    .selectAll("scan_analyses")
    .select(["scan_sets.repo_id", "scan_sets.ref", "category", "guid", "commit_sha", "analysis_key"])
    .select(
      sql<Flag>`case when exists (select 1 from scan_analyses later
        where later.set_id = scan_analyses.set_id and later.id > scan_analyses.id) then 0 else 1 end`.as("deletable"),
    )
    .where("scan_sets.repo_id", "=", repoId)
    .where("complete", "=", 1);

export const findAnalysis = (db: Db, repoId: number, id: number): Promise<Analysis | undefined> =>
  selectAnalyses(db, repoId).where("scan_analyses.id", "=", id).executeTakeFirst();

export function listAnalyses(
  db: Db,
  repoId: number,
  filter: RefFilter & ToolFilter & { sarif_id?: string; direction: "asc" | "desc" },
  page: Page,
): Promise<Paged<Analysis>> {
  const refs = refsAskedFor(filter);
  let query = selectAnalyses(db, repoId).where(isOfTool(filter));
  if (refs) query = query.where("scan_sets.ref", "in", refs);
  if (filter.sarif_id) query = query.where("guid", "=", filter.sarif_id);
  return paginate(query.orderBy("scan_analyses.id", filter.direction), page);
}

/** Puts the set's instances back to where they were before its latest analysis. */
async function rewindInstances(db: Db, { id, set_id }: Analysis, previousId: number | undefined): Promise<void> {
  const earlier = sql<number>`(select earlier_analysis_id from scan_results r
    where r.analysis_id = ${id} and r.alert_id = scan_instances.alert_id)`;
  const fixedAt = sql<string>`(select created_at from scan_analyses a
    where a.set_id = ${set_id} and a.id > ${earlier} order by a.id limit 1)`;
  await db
    .deleteFrom("scan_instances")
    .where("set_id", "=", set_id)
    .where("analysis_id", "=", id)
    .where(earlier, "is", null)
    .execute();
  const inSet = db.updateTable("scan_instances").where("set_id", "=", set_id);
  await inSet.where("analysis_id", "=", id).set({ analysis_id: earlier, fixed_at: fixedAt }).execute();
  if (previousId) await inSet.where("analysis_id", "=", previousId).set({ fixed_at: null }).execute();
}

/** Returns the ids of the latest two analyses that its set still has. */
export async function deleteAnalysis(tx: WriteContext, analysis: Analysis, isConfirmed: boolean): Promise<number[]> {
  const [{ db }, { id, set_id, upload_id, repo_id }] = [tx, analysis];
  if (!analysis.deletable) throw new Refusal(400, "Analysis specified is not deletable.");
  const inSet = db.selectFrom("scan_analyses").select("id").where("set_id", "=", set_id);
  const left = (await inSet.where("id", "<", id).orderBy("id", "desc").limit(2).execute()).map((row) => row.id);
  if (left.length === 0 && !isConfirmed) {
    const loss = "Analysis is last of its type and deletion may result in the loss of historical alert data.";
    throw new Refusal(400, `${loss} Please specify confirm_delete.`);
  }
  await rewindInstances(db, analysis, left[0]);
  await db
    .deleteFrom("scan_alerts")
    .where("id", "in", db.selectFrom("scan_results").select("alert_id").where("analysis_id", "=", id))
    .where(sql<boolean>`not exists (select 1 from scan_instances where alert_id = scan_alerts.id)`)
    .execute();
  await db.deleteFrom("scan_analyses").where("id", "=", id).execute();
  if (left.length === 0) await db.deleteFrom("scan_sets").where("id", "=", set_id).execute();
  // So that it no longer keeps its commit.
  await db
    .deleteFrom("sarif_uploads")
    .where("id", "=", upload_id)
    .where(sql<boolean>`not exists (select 1 from scan_analyses where upload_id = ${upload_id})`)
    .execute();
  await tx.emit({ type: "code_scanning.results_changed", repo: { id: repo_id } });
  return left;
}
