import type { Schemas } from "@forgeline/contract";
import calculator from "ae-cvss-calculator";
import { LRUCache } from "lru-cache";
import { Invalid } from "../errors.ts";

function calculate(vector: string): number {
  const { Cvss3P0, Cvss3P1, Cvss4P0 } = calculator;
  const Version = vector.startsWith("CVSS:4") ? Cvss4P0 : vector.startsWith("CVSS:3.0") ? Cvss3P0 : Cvss3P1;
  const parsed = new Version(vector);
  const { base } = parsed.calculateScores();
  if (!parsed.isBaseFullyDefined() || base === undefined) throw new Error("A base metric is missing");
  return base;
}

// A few hundred vectors cover nearly all advisories.
const scores = new LRUCache<string, number>({ max: 5000, memoMethod: calculate });
const prefixes = { CVSS_V3: /^CVSS:3\.[01]\//, CVSS_V4: /^CVSS:4\.0\// };

export function readCvss(severities: { type: string; score: string }[], type: keyof typeof prefixes): Schemas["Cvss"] {
  const vector = severities.find((severity) => severity.type === type)?.score.trim();
  if (vector === undefined) return { vector_string: null, score: null };
  try {
    if (!prefixes[type].test(vector)) throw new Error("It does not start with that version");
    return { vector_string: vector, score: scores.memo(vector) };
  } catch (error) {
    const message = `severity: "${vector}" is not a ${type} vector. ${(error as Error).message}.`;
    throw new Invalid({ field: "severity", message });
  }
}
