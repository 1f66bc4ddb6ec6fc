import type { Schemas } from "@forgeline/contract";
import { rating, readCvss, scoresOfVersion2 } from "./cvss.ts";
import type { OsvRecord } from "./osv-schema.ts";

type Severity = Schemas["AdvisorySeverity"];

const worstFirst = ["critical", "high", "medium", "low"] as const;
const synonyms = new Map(Object.entries({ moderate: "medium", important: "high", negligible: "low" }));

function worstNamed(words: (string | null | undefined)[]): Severity | undefined {
  const named = words.map((word) => word?.trim().toLowerCase() ?? "").map((word) => synonyms.get(word) ?? word);
  return worstFirst.find((severity) => named.includes(severity));
}

/** The severity that the record names wins over a CVSS score, and a newer CVSS version over an older one. */
export function readSeverity(record: OsvRecord): Pick<Schemas["Advisory"], "severity" | "cvss_severities"> {
  const entries = [...record.severity, ...record.affected.flatMap(({ severity }) => severity)];
  const cvss_severities = { cvss_v3: readCvss(entries, "CVSS_V3"), cvss_v4: readCvss(entries, "CVSS_V4") };
  const score = cvss_severities.cvss_v4.score ?? cvss_severities.cvss_v3.score;
  const severity =
    worstNamed([record.database_specific?.severity]) ??
    worstNamed(entries.flatMap(({ type, score }) => (type === "Ubuntu" ? score : []))) ??
    (score === null ? undefined : rating(score)) ??
    worstNamed(
      record.affected.flatMap((entry) => [entry.ecosystem_specific?.severity, entry.database_specific?.severity]),
    ) ??
    // The scale of version 2 ends at high.
    worstNamed(scoresOfVersion2(entries).map((old) => rating(Math.min(old, 7))));
  return { severity: severity ?? "unknown", cvss_severities };
}
