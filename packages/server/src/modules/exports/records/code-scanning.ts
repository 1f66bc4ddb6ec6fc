// Instances are not written, as they follow from the results.

import * as z from "zod";
import { UserError } from "../../../platform/user-error.ts";
import { loadScanRestoring } from "../../security/index.ts";
import {
  count,
  flagged,
  login,
  optionalText,
  optionalTime,
  positive,
  refName,
  sha,
  text,
  time,
  times,
  type Written,
} from "../format-parts.ts";
import { newKey, optionalLoginOf, pagesBy, type RepoExport } from "./repo-export.ts";
import { link, linked, type RepoImport } from "./repo-import.ts";

type Pages<Schema> = AsyncGenerator<Written<Schema>[]>;

const [name, long, place] = [text.max(255), text.max(16_000), z.int().nonnegative()];

export const analysisSchema = z.object({
  key: positive,
  sarif_id: z.guid(),
  ref: refName,
  commit_sha: sha,
  head_sha: sha,
  from_fork: flagged,
  analysis_key: text,
  sender: login,
  category: long,
  tool_name: name,
  tool_version: name.nullable(),
  tool_guid: name.nullable(),
  results_count: count,
  rules_count: count,
  warning: long,
  created_at: time,
});

export async function* analysisPages({ db, repo, links, commits }: RepoExport): Pages<typeof analysisSchema> {
  const analyses = db
    .selectFrom("scan_sets")
    .innerJoin("scan_analyses", "scan_analyses.set_id", "scan_sets.id")
    .innerJoin("sarif_uploads", "sarif_uploads.id", "scan_analyses.upload_id")
    .select(["scan_analyses.id", "guid as sarif_id", "scan_sets.ref", "commit_sha", "head_sha", "scan_sets.untrusted"])
    .select(["analysis_key", optionalLoginOf("sender_id").as("sender"), "category", "scan_analyses.tool_name"])
    .select(["tool_version", "tool_guid", "results_count", "rules_count", "warning", "created_at"])
    .where("scan_sets.repo_id", "=", repo.id)
    .where("complete", "=", 1);
  for await (const rows of pagesBy("id", db.selectFrom(analyses.as("analyses")).selectAll())) {
    for (const { commit_sha } of rows) commits.add(commit_sha);
    yield rows.map(({ id, untrusted, ...row }) => ({
      key: newKey(links.analysis, id),
      ...row,
      from_fork: untrusted === 1,
    }));
  }
}

export async function importAnalysis(target: RepoImport, record: z.output<typeof analysisSchema>): Promise<void> {
  const { db, repo, people, commits } = target;
  const { key, sarif_id: guid, ref, commit_sha, head_sha, from_fork, analysis_key, sender, ...analysis } = record;
  const sender_id = await people.authorId(sender);
  const upload = { repo_id: repo.id, guid, ref, commit_sha, head_sha, untrusted: from_fork, analysis_key, sender_id };
  link(target, "analysis", key, await (await loadScanRestoring()).restoreAnalysis(db, upload, analysis));
  commits.add(commit_sha);
}

export const scanRuleSchema = z.object({
  key: positive,
  id: name,
  name,
  description: long,
  full_description: long,
  tags: z.array(name).max(10),
  help: long.nullable(),
  help_uri: long.nullable(),
});

export async function* scanRulePages({ db, repo, links }: RepoExport): Pages<typeof scanRuleSchema> {
  const rules = db.selectFrom("scan_rules").select(["id", "definition"]).where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", rules))
    yield rows.map(({ id, definition }) => ({ key: newKey(links["scan rule"], id), ...JSON.parse(definition) }));
}

export async function importScanRule(
  target: RepoImport,
  { key, ...rule }: z.output<typeof scanRuleSchema>,
): Promise<void> {
  link(target, "scan rule", key, await (await loadScanRestoring()).restoreRule(target.db, target.repo.id, rule));
}

export const scanAlertSchema = z.object({
  number: positive,
  place: name,
  marks: name,
  dismissed_at: optionalTime,
  dismissed_by: login,
  dismissed_reason: z.enum(["false positive", "won't fix", "used in tests"]).nullable(),
  dismissed_comment: optionalText,
  ...times,
});

export async function* scanAlertPages({ db, repo, links }: RepoExport): Pages<typeof scanAlertSchema> {
  const alerts = db
    .selectFrom("scan_alerts")
    .select(["id", "number", "place", "marks", "dismissed_at", optionalLoginOf("dismissed_by_id").as("dismissed_by")])
    .select(["dismissed_reason", "dismissed_comment", "created_at", "updated_at"])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("number", alerts)) {
    for (const { id, number } of rows) links["scan alert"].set(id, number);
    yield rows.map(({ id: _, ...alert }) => alert);
  }
}

export async function importScanAlert(
  target: RepoImport,
  { dismissed_by, ...alert }: z.output<typeof scanAlertSchema>,
): Promise<void> {
  const row = { ...alert, repo_id: target.repo.id, dismissed_by_id: await target.people.authorId(dismissed_by) };
  const id = await (await loadScanRestoring()).restoreAlert(target.db, row);
  if (id === undefined) throw new UserError(`The alert ${alert.number} is out of order, or appears twice.`);
  link(target, "scan alert", alert.number, id);
}

export const scanResultSchema = z.object({
  analysis: positive,
  alert: positive,
  rule: positive,
  position: count,
  marks: name,
  level: z.enum(["none", "note", "warning", "error"]),
  security_level: z.enum(["low", "medium", "high", "critical"]).nullable(),
  message: long,
  path: long,
  start_line: place,
  end_line: place,
  start_column: place,
  end_column: place,
});

export async function* scanResultPages({ db, links }: RepoExport): Pages<typeof scanResultSchema> {
  for (const [id, analysis] of links.analysis) {
    const results = db.selectFrom("scan_results").selectAll().where("analysis_id", "=", id);
    for await (const rows of pagesBy("alert_id", results)) {
      yield rows.flatMap(({ analysis_id: _, earlier_analysis_id: __, alert_id, rule_id, ...result }) => {
        const [alert, rule] = [links["scan alert"].get(alert_id), links["scan rule"].get(rule_id)];
        return alert && rule ? { analysis, alert, rule, ...result } : [];
      });
    }
  }
}

export async function importScanResult(
  target: RepoImport,
  { analysis, alert, rule, ...result }: z.output<typeof scanResultSchema>,
): Promise<void> {
  const row = {
    ...result,
    analysis_id: linked(target, "analysis", analysis),
    alert_id: linked(target, "scan alert", alert),
    rule_id: linked(target, "scan rule", rule),
  };
  if (!(await (await loadScanRestoring()).restoreResult(target.db, row)))
    throw new UserError(
      `The result of the analysis ${analysis} for the alert ${alert} is out of order, or appears twice.`,
    );
}
