// The `code_scanning` rule. It reads the analyses that the security module stores.

import type { Schemas } from "@forgeline/contract";
import { type RawBuilder, type SqlBool, sql } from "kysely";
import { pullRef } from "../../git/ref-names.ts";
import { type Db, nameKey } from "../../kernel/db.ts";
import { repoById, scansCode } from "../repos/index.ts";
import type { Push, PushFacts } from "./push.ts";

type Requirement = Schemas["CodeScanningRule"]["parameters"]["code_scanning_tools"][number];

const levels = {
  none: [],
  errors: ["error"],
  errors_and_warnings: ["error", "warning"],
  all: ["error", "warning", "note", "none"],
};
const securityLevels = {
  none: [],
  critical: ["critical"],
  high_or_higher: ["critical", "high"],
  medium_or_higher: ["critical", "high", "medium"],
  all: ["critical", "high", "medium", "low"],
};
const maxListed = 10;

/** A condition on `sarif_uploads`. A scan of a test merge, and one by a fork's job, count only for their own pull request. */
function speaksFor({ repoId, merge }: Push, sha: string): RawBuilder<SqlBool> {
  const own =
    merge &&
    sql`or sarif_uploads.ref in (${pullRef(merge.pull.number, "head")}, ${pullRef(merge.pull.number, "merge")})`;
  return sql`(sarif_uploads.repo_id = ${repoId} and head_sha = ${sha} and (sarif_uploads.untrusted = 0 and commit_sha = head_sha ${own ?? sql``}))`;
}

/** The latest of each set. */
const analysesOf = (db: Db, uploads: RawBuilder<SqlBool>, tool: string) =>
  db
    .selectFrom("sarif_uploads")
    .innerJoin("scan_analyses", "scan_analyses.upload_id", "sarif_uploads.id")
    .innerJoin("scan_sets", "scan_sets.id", "scan_analyses.set_id")
    .select((eb) => [eb.fn.max("scan_analyses.id").as("id"), "category"])
    .where(uploads)
    .where("complete", "=", 1)
    .where("tool_key", "=", nameKey(tool))
    .groupBy(["set_id", "category"]);

const setsOn = (db: Db, repoId: number, ref: string, tool: string) =>
  db
    .selectFrom("scan_sets")
    .select("id")
    .where("repo_id", "=", repoId)
    .where("ref", "=", ref)
    .where("tool_key", "=", nameKey(tool))
    .where(sql<boolean>`exists (select 1 from scan_analyses where set_id = scan_sets.id and complete = 1)`);

function listed(items: string[]): string {
  const more = items.length > maxListed ? ` and ${items.length - maxListed} more` : "";
  return items.slice(0, maxListed).join(", ") + more;
}

/** The numbers of the alerts that reach a threshold, are not dismissed, and are not open on the base already. */
async function newAlerts(
  { db, push }: PushFacts,
  required: Requirement,
  uploads: RawBuilder<SqlBool>,
  base: string,
): Promise<number[]> {
  const among = (column: string, values: string[]) => sql`${sql.ref(column)} in (${sql.join(["", ...values])})`;
  const onBase = sql`select 1 from scan_instances where alert_id = scan_alerts.id and set_id in ${setsOn(db, push.repoId, base, required.tool)}`;
  const rows = await db
    .selectFrom("scan_results")
    .innerJoin("scan_alerts", "scan_alerts.id", "scan_results.alert_id")
    .select(["number", "path", sql<number>`case when exists (${onBase}) then 1 else 0 end`.as("fixed_on_base")])
    .distinct()
    .where("analysis_id", "in", db.selectFrom(analysesOf(db, uploads, required.tool).as("latest")).select("latest.id"))
    .where("dismissed_at", "is", null)
    .where(
      sql<boolean>`(${among("security_level", securityLevels[required.security_alerts_threshold])}
        or security_level is null and ${among("level", levels[required.alerts_threshold])})`,
    )
    .where(sql<boolean>`not exists (${onBase} and fixed_at is null)`)
    .orderBy("number")
    .execute();
  // A head that is behind still has what the base has fixed since. Merging brings that back only in a file that it changes.
  const pull = push.merge?.pull;
  const paths = pull?.isBehind && rows.some((row) => row.fixed_on_base) ? await pull.paths() : undefined;
  const changed = paths && new Set(paths);
  return rows.filter((row) => !row.fixed_on_base || !changed || changed.has(row.path)).map(({ number }) => number);
}

async function evaluateTool(facts: PushFacts, required: Requirement, sha: string): Promise<string | undefined> {
  const [{ db, push }, { tool }] = [facts, required];
  const [uploads, base] = [speaksFor(push, sha), push.before ? push.name : push.defaultRef];
  const [waiting, commit] = [`Code scanning is waiting for results from ${tool}`, `the commit ${sha.slice(0, 7)}`];
  const scanned = new Set((await analysesOf(db, uploads, tool).execute()).map(({ category }) => category));
  if (scanned.size === 0) return `${waiting} for ${commit}.`;
  const expected = await setsOn(db, push.repoId, base, tool).select("category").orderBy("id").execute();
  if (push.before && expected.length === 0) return `${waiting} for ${base}, to compare ${commit} with.`;
  const missing = expected.filter(({ category }) => !scanned.has(category)).map(({ category }) => `"${category}"`);
  if (missing.length > 0) return `${waiting} for ${commit} in these categories, which ${base} has: ${listed(missing)}.`;
  const numbers = (await newAlerts(facts, required, uploads, base)).map((number) => `#${number}`);
  return numbers.length > 0
    ? `${tool} has found new code scanning alerts in ${commit}. Fix or dismiss ${listed(numbers)}.`
    : undefined;
}

export async function evaluateCodeScanning(facts: PushFacts, tools: Requirement[]): Promise<string[]> {
  const { db, push } = facts;
  const sha = push.merge?.pull.head ?? push.after;
  if (!sha || tools.length === 0) return [];
  if (!scansCode(await repoById(db, push.repoId)))
    return ["Code scanning is required, but Code Security is not enabled for this repository."];
  const pending = db
    .selectFrom("sarif_uploads")
    .select("id")
    .where(speaksFor(push, sha))
    .where("status", "=", "pending");
  if (await pending.limit(1).executeTakeFirst())
    return [`Code scanning is still processing results for the commit ${sha.slice(0, 7)}.`];
  const reasons: string[] = [];
  for (const required of tools) {
    const reason = await evaluateTool(facts, required, sha);
    if (reason) reasons.push(reason);
  }
  return reasons;
}
