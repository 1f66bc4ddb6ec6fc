import type { Schemas } from "@forgeline/contract";
import calculator from "ae-cvss-calculator";
import { LRUCache } from "lru-cache";
import { Invalid } from "../../../kernel/errors.ts";

function calculate(vector: string): number {
  const { Cvss2, Cvss3P0, Cvss3P1, Cvss4P0 } = calculator;
  const Version = { "CVSS:4.0": Cvss4P0, "CVSS:3.1": Cvss3P1, "CVSS:3.0": Cvss3P0 }[vector.slice(0, 8)] ?? Cvss2;
  const parsed = new Version(vector);
  const { base } = parsed.calculateScores();
  if (!parsed.isBaseFullyDefined() || base === undefined) throw new Error("A base metric is missing");
  return base;
}

// A few hundred vectors cover nearly all advisories.
const scores = new LRUCache<string, number>({ max: 5000, memoMethod: calculate });
const prefixes = { CVSS_V3: /^CVSS:3\.[01]\//, CVSS_V4: /^CVSS:4\.0\// };

type Entry = { type: string; score: string };

export const rating = (score: number): Exclude<Schemas["AdvisorySeverity"], "unknown"> =>
  score >= 9 ? "critical" : score >= 7 ? "high" : score >= 4 ? "medium" : "low";

export function scored(
  vector: string,
  type: keyof typeof prefixes,
  field = "severity",
): { vector_string: string; score: number } {
  try {
    if (!prefixes[type].test(vector)) throw new Error("It does not start with that version");
    return { vector_string: vector, score: scores.memo(vector) };
  } catch (error) {
    const message = `${field}: "${vector}" is not a ${type} vector. ${(error as Error).message}.`;
    throw new Invalid({ field, message });
  }
}

/** The highest, as each package may have its own. */
export function readCvss(entries: Entry[], type: keyof typeof prefixes): Schemas["Cvss"] {
  const all = entries.filter((entry) => entry.type === type).map(({ score }) => scored(score.trim(), type));
  return all.sort((a, b) => b.score - a.score)[0] ?? { vector_string: null, score: null };
}

/** An advisory does not show these vectors, so one that cannot be read is passed over. */
export function scoresOfVersion2(entries: Entry[]): number[] {
  return entries.flatMap(({ type, score }) => {
    try {
      return type === "CVSS_V2" ? scores.memo(score.trim()) : [];
    } catch {
      return [];
    }
  });
}
