// Stores what an archive holds: all analyses, rules and alerts, and then the results. Nothing is announced.

import type { Insertable } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import { takeAlertNumbers } from "../alerts/numbers.ts";
import { digestOf } from "./matching.ts";
import { ensureSet } from "./results.ts";
import type { AlertRow, AnalysisRow, RuleDefinition, Upload } from "./tables.ts";

export async function restoreAnalysis(
  db: Db,
  upload: Omit<Upload, "id" | "status" | "error" | "checkout_uri" | "tool_name" | "content">,
  { category, ...facts }: Omit<AnalysisRow, "id" | "set_id" | "upload_id" | "complete"> & { category: string },
): Promise<number> {
  const uploads = db.selectFrom("sarif_uploads").select("id").where("repo_id", "=", upload.repo_id);
  const { id: upload_id } =
    (await uploads.where("guid", "=", upload.guid).executeTakeFirst()) ??
    (await db
      .insertInto("sarif_uploads")
      .values({ ...upload, status: "complete", content: Buffer.alloc(0) })
      .returning("id")
      .executeTakeFirstOrThrow());
  const set_id = await ensureSet(db, upload, { tool_name: facts.tool_name, category });
  const insert = db.insertInto("scan_analyses").values({ ...facts, set_id, upload_id, complete: 1 });
  return (await insert.returning("id").executeTakeFirstOrThrow()).id;
}

export async function restoreRule(db: Db, repo_id: number, rule: RuleDefinition): Promise<number> {
  const definition = JSON.stringify(rule);
  const insert = db
    .insertInto("scan_rules")
    .values({ repo_id, definition, digest: digestOf(definition) })
    .onConflict((conflict) => conflict.columns(["repo_id", "digest"]).doUpdateSet({ definition }));
  return (await insert.returning("id").executeTakeFirstOrThrow()).id;
}

/** Undefined unless its number is the highest so far. */
export async function restoreAlert(db: Db, alert: Omit<AlertRow, "id">): Promise<number | undefined> {
  const next = await takeAlertNumbers(db, alert.repo_id, "code_scanning");
  if (alert.number < next) return undefined;
  if (alert.number > next) await takeAlertNumbers(db, alert.repo_id, "code_scanning", alert.number - next);
  return (await db.insertInto("scan_alerts").values(alert).returning("id").executeTakeFirstOrThrow()).id;
}

/** False unless its analysis is the latest so far to find the alert in that set. */
export async function restoreResult(db: Db, result: Insertable<Tables["scan_results"]>): Promise<boolean> {
  const { analysis_id, alert_id } = result;
  const { set_id, earlier_analysis_id, fixed_at } = await db
    .selectFrom("scan_analyses as own")
    .leftJoin("scan_instances as i", (join) =>
      join.onRef("i.set_id", "=", "own.set_id").on("i.alert_id", "=", alert_id),
    )
    .select(["own.set_id", "i.analysis_id as earlier_analysis_id"])
    // The set's next analysis has fixed it, unless a result of that one follows.
    .select((eb) =>
      eb
        .selectFrom("scan_analyses as later")
        .select("later.created_at")
        .whereRef("later.set_id", "=", "own.set_id")
        .whereRef("later.id", ">", "own.id")
        .orderBy("later.id")
        .limit(1)
        .as("fixed_at"),
    )
    .where("own.id", "=", analysis_id)
    .executeTakeFirstOrThrow();
  if ((earlier_analysis_id ?? 0) >= analysis_id) return false;
  await db
    .insertInto("scan_results")
    .values({ ...result, earlier_analysis_id })
    .execute();
  await db
    .insertInto("scan_instances")
    .values({ alert_id, set_id, analysis_id, fixed_at })
    .onConflict((conflict) => conflict.columns(["alert_id", "set_id"]).doUpdateSet({ analysis_id, fixed_at }))
    .execute();
  return true;
}
