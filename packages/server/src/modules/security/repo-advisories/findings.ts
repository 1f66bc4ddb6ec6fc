import type { Schemas } from "@forgeline/contract";
import { Invalid } from "../../../kernel/errors.ts";
import { type AdvisoryContent, cweNumber } from "../advisories/model.ts";
import type { RepoAdvisory } from "./tables.ts";

/** What an advisory says. */
export interface Findings
  extends Pick<
    Schemas["RepositoryAdvisory"],
    "summary" | "description" | "cve_id" | "severity" | "cvss_severities" | "vulnerabilities"
  > {
  cwes: number[];
}

type Rating = Pick<Findings, "severity" | "cvss_severities">;

const noScore = { vector_string: null, score: null };
const unrated: Rating = { severity: null, cvss_severities: { cvss_v3: noScore, cvss_v4: noScore } };
const blank: Findings = { summary: "", description: "", cve_id: null, ...unrated, vulnerabilities: [], cwes: [] };

export const findingsOf = ({ findings }: Pick<RepoAdvisory, "findings">): Findings => JSON.parse(findings);

export const identifiersOf = (ghsaId: string, { cve_id }: Findings): AdvisoryContent["identifiers"] => [
  { type: "GHSA", value: ghsaId },
  ...(cve_id ? [{ type: "CVE" as const, value: cve_id }] : []),
];

async function ratingOfVector(vector: string): Promise<Rating> {
  const { rating, scored } = await import("../advisories/cvss.ts");
  const isFour = vector.startsWith("CVSS:4");
  const cvss = scored(vector, isFour ? "CVSS_V4" : "CVSS_V3", "cvss_vector_string");
  const cvss_severities = { ...unrated.cvss_severities, [isFour ? "cvss_v4" : "cvss_v3"]: cvss };
  return { severity: rating(cvss.score), cvss_severities };
}

async function changeRating(before: Rating, changes: Schemas["AdvisoryFindings"]): Promise<Rating> {
  const [severity, vector] = [changes.severity, changes.cvss_vector_string?.trim()];
  if (severity && vector)
    throw new Invalid({ field: "severity", message: 'Send "severity" or "cvss_vector_string", not both.' });
  if (vector) return ratingOfVector(vector);
  if (severity) return { ...unrated, severity };
  // Null clears only the one of the two that was set.
  const hadVector = Object.values(before.cvss_severities).some(({ score }) => score !== null);
  const cleared = (hadVector ? changes.cvss_vector_string : severity) !== undefined;
  return cleared ? unrated : { severity: before.severity, cvss_severities: before.cvss_severities };
}

const vulnerabilityOf = (given: Schemas["AdvisoryPackages"][number]): Findings["vulnerabilities"][number] => ({
  package: { ecosystem: given.package.ecosystem, name: given.package.name?.trim() || null },
  vulnerable_version_range: given.vulnerable_version_range?.trim() || null,
  patched_versions: given.patched_versions?.trim() || null,
  vulnerable_functions: given.vulnerable_functions ?? [],
});

/** What is left out stays, and null clears. */
export async function changeFindings(changes: Schemas["AdvisoryDetails"], before: Findings = blank): Promise<Findings> {
  const { summary = before.summary, description = before.description, cve_id = before.cve_id } = changes;
  const { vulnerabilities = before.vulnerabilities, cwe_ids = before.cwes.map(String) } = changes;
  if (!summary.trim()) throw new Invalid({ field: "summary", message: "An advisory needs a summary." });
  return {
    summary: summary.trim(),
    description,
    cve_id: cve_id?.toUpperCase() ?? null,
    ...(await changeRating(before, changes)),
    vulnerabilities: (vulnerabilities ?? []).map(vulnerabilityOf),
    cwes: [...new Set(cwe_ids?.map(cweNumber))],
  };
}
