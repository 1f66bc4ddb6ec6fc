// The steps by which an analysis is stored. Each is one short transaction.

import { type Db, nameKey, stamps } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { takeAlertNumbers } from "../alerts/numbers.ts";
import type { ScanAlertEvent } from "./events.ts";
import { digestOf, type Marked } from "./matching.ts";
import type { Scan } from "./sarif/read.ts";
import type { AnalysisRow, Upload } from "./tables.ts";

export const sliceSize = 100;

export type Scanned = Pick<Upload, "id" | "repo_id" | "ref" | "commit_sha" | "untrusted">;

export async function ensureSet(
  db: Db,
  { repo_id, ref, untrusted }: Pick<Upload, "repo_id" | "ref" | "untrusted">,
  { tool_name, category }: Pick<Scan, "tool_name" | "category">,
): Promise<number> {
  const tool_key = nameKey(tool_name);
  const insert = db
    .insertInto("scan_sets")
    .values({ repo_id, ref, digest: digestOf(tool_key, category, `${untrusted}`), tool_key, category, untrusted })
    .onConflict((conflict) => conflict.columns(["repo_id", "ref", "digest"]).doUpdateSet({ category }));
  return (await insert.returning("id").executeTakeFirstOrThrow()).id;
}

/** Gives the one that an interrupted job has begun, if there is one. */
export async function beginAnalysis({ db, now }: WriteContext, upload: Scanned, scan: Scan): Promise<AnalysisRow> {
  const { category, rules, findings, ...facts } = scan;
  const set_id = await ensureSet(db, upload, scan);
  const ofUpload = db.selectFrom("scan_analyses").selectAll().where("upload_id", "=", upload.id);
  const begun = await ofUpload.where("set_id", "=", set_id).executeTakeFirst();
  if (begun) return begun;
  return db
    .insertInto("scan_analyses")
    .values({ ...facts, set_id, upload_id: upload.id, results_count: findings.length, created_at: now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The ids of the findings' rules, by their index in the scan. */
async function saveRules(db: Db, repo_id: number, { rules }: Scan, findings: Marked[]): Promise<Map<number, number>> {
  const used = [...new Set(findings.map(({ rule }) => rule))].map((index) => {
    const definition = JSON.stringify(rules[index]);
    return { index, definition, digest: digestOf(definition) };
  });
  await db
    .insertInto("scan_rules")
    .values(used.map(({ definition, digest }) => ({ repo_id, definition, digest })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const digests = used.map(({ digest }) => digest);
  const rows = await db
    .selectFrom("scan_rules")
    .select(["id", "digest"])
    .where("repo_id", "=", repo_id)
    .where("digest", "in", digests)
    .execute();
  const ids = new Map(rows.map(({ id, digest }) => [digest, id]));
  return new Map(used.map(({ index, digest }) => [index, found(ids.get(digest))]));
}

type Numbered = { id: number; number: number; isNew?: boolean };

/** Each finding's alert, which is new if it matched none, or one that has been deleted since. */
async function alertsFor(
  { db, now }: WriteContext,
  repo_id: number,
  findings: Marked[],
  matches: Map<Marked, number>,
): Promise<Map<Marked, Numbered>> {
  const ids = findings.map((finding) => matches.get(finding) ?? 0);
  const known = await db.selectFrom("scan_alerts").select(["id", "number"]).where("id", "in", ids).execute();
  const alerts = new Map<Marked, Numbered>();
  for (const finding of findings) {
    const alert = known.find(({ id }) => id === matches.get(finding));
    if (alert) alerts.set(finding, alert);
  }
  const unknown = findings.filter((finding) => !alerts.has(finding));
  if (unknown.length === 0) return alerts;
  const first = await takeAlertNumbers(db, repo_id, "code_scanning", unknown.length);
  const rows = unknown.map(({ place, marks }, index) => ({
    repo_id,
    number: first + index,
    place,
    marks,
    ...stamps(now),
  }));
  for (const alert of await db.insertInto("scan_alerts").values(rows).returning(["id", "number"]).execute())
    alerts.set(found(unknown[alert.number - first]), { ...alert, isNew: true });
  return alerts;
}

/** The alerts' instances on the ref, in every category. */
const instancesOn = (db: Db, { repo_id, ref }: Scanned, alertIds: number[]) =>
  db
    .selectFrom("scan_instances")
    .selectAll()
    .where("alert_id", "in", alertIds)
    .where(
      "set_id",
      "in",
      db.selectFrom("scan_sets").select("id").where("repo_id", "=", repo_id).where("ref", "=", ref),
    )
    .execute();

async function announce(
  tx: WriteContext,
  { repo_id, ref, commit_sha }: Scanned,
  changes: [Numbered, ScanAlertEvent["action"]][],
): Promise<void> {
  if (changes.length === 0) return;
  const ids = changes.map(([{ id }]) => id);
  await tx.db.updateTable("scan_alerts").set({ updated_at: tx.now }).where("id", "in", ids).execute();
  for (const [{ number }, action] of changes)
    await tx.emit({
      type: "code_scanning.alert_changed",
      action,
      repoId: repo_id,
      number,
      scanned: { ref, commit_sha },
    });
}

export async function addResults(
  tx: WriteContext,
  { upload, scan, analysis }: { upload: Scanned; scan: Scan; analysis: AnalysisRow },
  findings: Marked[],
  matches: Map<Marked, number>,
): Promise<void> {
  const [{ db }, { id: analysis_id, set_id }] = [tx, analysis];
  const ruleIds = await saveRules(db, upload.repo_id, scan, findings);
  const alerts = await alertsFor(tx, upload.repo_id, findings, matches);
  const before = await instancesOn(
    db,
    upload,
    [...alerts.values()].map(({ id }) => id),
  );
  const changes: Parameters<typeof announce>[2] = [];
  const results = findings.map((finding) => {
    const { rule, place, fingerprint, snippet, absolute, ...columns } = finding;
    const alert = found(alerts.get(finding));
    const instances = before.filter(({ alert_id }) => alert_id === alert.id);
    if (instances.every(({ fixed_at }) => fixed_at))
      changes.push([alert, alert.isNew ? "created" : instances.length > 0 ? "reopened" : "appeared_in_branch"]);
    const earlier_analysis_id = instances.find((each) => each.set_id === set_id)?.analysis_id ?? null;
    return { ...columns, analysis_id, alert_id: alert.id, rule_id: found(ruleIds.get(rule)), earlier_analysis_id };
  });
  await db.insertInto("scan_results").values(results).execute();
  await db
    .insertInto("scan_instances")
    .values(results.map(({ alert_id }) => ({ alert_id, set_id, analysis_id })))
    .onConflict((conflict) => conflict.columns(["alert_id", "set_id"]).doUpdateSet({ analysis_id, fixed_at: null }))
    .execute();
  await announce(tx, upload, changes);
}

/** Marks some of the set's instances that the analysis did not find as fixed. False once there are no more. */
export async function fixMissing(
  tx: WriteContext,
  upload: Scanned,
  { id, set_id, created_at }: AnalysisRow,
): Promise<boolean> {
  const { db } = tx;
  const missing = await db
    .selectFrom("scan_instances")
    .innerJoin("scan_alerts", "scan_alerts.id", "scan_instances.alert_id")
    .select(["scan_alerts.id", "number"])
    .where("set_id", "=", set_id)
    .where("analysis_id", "<", id)
    .where("fixed_at", "is", null)
    .orderBy("number")
    .limit(sliceSize)
    .execute();
  if (missing.length === 0) return false;
  const ids = missing.map((alert) => alert.id);
  await db
    .updateTable("scan_instances")
    .set({ fixed_at: created_at })
    .where("alert_id", "in", ids)
    .where("set_id", "=", set_id)
    .execute();
  const stillOpen = new Set(
    (await instancesOn(db, upload, ids)).filter(({ fixed_at }) => !fixed_at).map(({ alert_id }) => alert_id),
  );
  await announce(
    tx,
    upload,
    missing.filter((alert) => !stillOpen.has(alert.id)).map((alert) => [alert, "fixed"]),
  );
  return missing.length === sliceSize;
}
