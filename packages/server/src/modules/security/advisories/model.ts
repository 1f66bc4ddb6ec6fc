import type { Schemas } from "@forgeline/contract";
import type { VersionOrder } from "./version-order.ts";

export type Ecosystem = Schemas["AdvisoryEcosystem"];

/** A range of affected versions. A bound that is left out is open. */
export interface VersionRange {
  order: VersionOrder;
  from?: string;
  /** The range starts just above `from`. OSV has no such bound. */
  excludesFrom?: true;
  below?: string;
  through?: string;
}

export interface AffectedPackage {
  ecosystem: Ecosystem;
  name_key: string;
  ranges: VersionRange[];
}

/** The fields that come from the OSV record alone. */
export interface AdvisoryContent
  extends Omit<
    Schemas["Advisory"],
    "id" | "url" | "html_url" | "repository_advisory_url" | "cvss" | "cwes" | "epss" | "credits"
  > {
  cwes: number[];
  credits: { name: string; type: Schemas["AdvisoryCreditType"] }[];
}

export interface NewAdvisory {
  content: AdvisoryContent;
  /** The record's `modified`, to the millisecond. */
  revision: string;
  packages: AffectedPackage[];
}

/** The `revision` of what a repository here has published. It sorts after every time, so no import replaces it. */
export const ownRevision = "repository";

export const ghsaPattern = /^GHSA(-[a-z0-9]{4}){3}$/;

/** EPSS figures are kept in billionths, which compare exactly. */
export const epssScale = 1e9;
export const noEpss = -1;

export function parseEpss(text: string): number | undefined {
  const isFraction = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number(text) <= 1;
  return isFraction ? Math.round(Number(text) * epssScale) : undefined;
}

export const cvePattern = /^CVE-\d{4}-\d{4,19}$/i;
export const cwePattern = /^(CWE-)?\d{1,9}$/i;
export const cweNumber = (text: string): number => Number(text.replace(/^CWE-/i, ""));

/** Case never matters, and Python also treats runs of `-`, `_` and `.` alike (PEP 503). */
export const packageKey = (ecosystem: Ecosystem, name: string): string =>
  ecosystem === "pip" ? name.toLowerCase().replace(/[-_.]+/g, "-") : name.toLowerCase();
