// Turns a SARIF file into what is kept of it. It reads no database, so a large file is given to a worker thread.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { sha256 } from "../../../../platform/crypto/crypto.ts";
import type { Level, Location, RuleDefinition, SecurityLevel } from "../tables.ts";
import { type FilePath, pathResolver } from "./paths.ts";
import { type Rule, RunRules, securityLevelOf } from "./rules.ts";
import * as sarif from "./schema.ts";

const limits = { runs: 20, results: 25_000, keptResults: 5000, message: 1000 };

export interface Finding extends Location, FilePath {
  /** An index of its run's `rules`. */
  rule: number;
  level: Level;
  security_level: SecurityLevel;
  message: string;
  /** A digest of what the tool identifies it by. */
  fingerprint: string;
  snippet: string;
}

/** What becomes one analysis: all runs of a file that have the same tool and category. */
export interface Scan {
  tool_name: string;
  tool_version: string | null;
  tool_guid: string | null;
  category: string;
  rules_count: number;
  warning: string;
  rules: RuleDefinition[];
  findings: Finding[];
}

export interface SarifFile {
  bytes: Uint8Array;
  checkout_uri: string | null;
  tool_name: string | null;
}

function isProblem({ kind, baselineState, suppressions }: sarif.Result, at: string): boolean {
  if (kind === "pass" || kind === "notApplicable" || baselineState === "absent") return false;
  const statuses = (suppressions ?? []).map((each) => sarif.checked(sarif.suppression, each, `${at}.suppressions`));
  return statuses.length === 0 || statuses.some(({ status, state }) => (status ?? state ?? "accepted") !== "accepted");
}

function messageOf({ message }: sarif.Result, { messageStrings, definition }: Rule, at: string): string {
  const stored =
    message.id && messageStrings && Object.hasOwn(messageStrings, message.id) ? messageStrings[message.id] : null;
  const template =
    message.text ?? sarif.checked(sarif.messageString, stored, `${at}.message.id`)?.text ?? message.markdown;
  const [text, values] = [(template || definition.description).slice(0, limits.message), message.arguments];
  if (!values) return sarif.storable(text, limits.message);
  const filled = text.replace(/\{(\d+)\}|\{\{|\}\}/g, (whole, index?: string) => {
    const value = index === undefined ? whole[0] : values[Number(index)];
    return typeof value === "string" ? value.slice(0, limits.message) : whole;
  });
  return sarif.storable(filled, limits.message);
}

function fingerprintOf({ fingerprints, partialFingerprints }: sarif.Result): string {
  const lineHash = partialFingerprints?.primaryLocationLineHash;
  const all = lineHash ? { lineHash } : { ...fingerprints, ...partialFingerprints };
  // Semgrep writes these words in place of each fingerprint.
  const given = Object.entries(all).filter(
    ([, value]) => typeof value === "string" && value && value !== "requires login",
  );
  return given.length > 0 ? sha256(given.sort().join("\n")) : "";
}

const position = (given: number | null | undefined, least: number): number =>
  Math.max(least, Math.min(Math.trunc(given ?? 0), 2 ** 31));

function addFindings(scan: Scan, run: sarif.Run, at: string, checkoutUri: string | null): void {
  const [rules, fileOf] = [new RunRules(run, at), pathResolver(run, at, checkoutUri)];
  const indexes = new Map<Rule, number>();
  scan.rules_count += rules.count;
  for (const [number, each] of sarif.atMost(run.results, limits.results, `${at}.results`).entries()) {
    const where = `${at}.results[${number}]`;
    const result = sarif.checked(sarif.result, each, where);
    if (!isProblem(result, where)) continue;
    const rule = rules.of(result);
    const index = indexes.get(rule) ?? scan.rules.push(rule.definition) - 1;
    indexes.set(rule, index);
    const { physicalLocation } = sarif.checked(sarif.location, result.locations?.[0] ?? {}, `${where}.locations[0]`);
    const { startLine, endLine, startColumn, endColumn, snippet } = physicalLocation?.region ?? {};
    const start_line = position(startLine, 1);
    scan.findings.push({
      rule: index,
      level: result.level ?? ((result.kind ?? "fail") === "fail" ? (rule.level ?? "warning") : "none"),
      security_level: securityLevelOf(result.properties) ?? rule.securityLevel,
      message: messageOf(result, rule, where),
      fingerprint: fingerprintOf(result),
      snippet: snippet?.text?.slice(0, 200) ?? "",
      ...fileOf(physicalLocation?.artifactLocation),
      start_line,
      end_line: position(endLine, start_line),
      start_column: position(startColumn, 1),
      end_column: position(endColumn, 0),
    });
  }
}

const gravestFirst = ["critical", "high", "error", "medium", "warning", "low", "note", "none"];
const rankOf = ({ security_level, level }: Finding): number => gravestFirst.indexOf(security_level ?? level);

function keepGravest(scan: Scan): Scan {
  const { length } = scan.findings;
  if (length <= limits.keptResults) return scan;
  const kept = scan.findings.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, limits.keptResults);
  const indexes = new Map(
    [...new Set(kept.map(({ rule }) => rule))].sort((a, b) => a - b).map((rule, at) => [rule, at]),
  );
  return {
    ...scan,
    warning: `Only the ${limits.keptResults} most severe of ${length} results were kept.`,
    rules: scan.rules.filter((_, index) => indexes.has(index)),
    findings: kept.map((finding) => ({ ...finding, rule: indexes.get(finding.rule) ?? 0 })),
  };
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes));
  } catch (error) {
    throw new sarif.SarifError(`The file is not JSON: ${(error as Error).message}`);
  }
}

export function readScans({ bytes, checkout_uri, tool_name: fallback }: SarifFile): Scan[] {
  const runs = sarif.atMost(sarif.checked(sarif.log, parse(bytes), "").runs, limits.runs, "runs");
  if (runs.length === 0)
    throw new sarif.SarifError("The file has no runs. A scan that found nothing is a run with no results.");
  const scans = new Map<string, Scan>();
  for (const [number, each] of runs.entries()) {
    const at = `runs[${number}]`;
    const run = sarif.checked(sarif.run, each, at);
    // Its results are incomplete, so it must not fix alerts or meet a rule.
    if (
      run.invocations?.some(
        (one) => sarif.checked(sarif.invocation, one, `${at}.invocations`).executionSuccessful === false,
      )
    )
      throw new sarif.SarifError(`${at} reports that the tool failed: executionSuccessful is false.`);
    const { name, version, semanticVersion, guid } = run.tool.driver;
    const tool_name = sarif.storable(name || fallback || "API", 255);
    const automation = run.automationDetails?.id ?? "";
    const category = sarif.storable(automation.slice(0, Math.max(0, automation.lastIndexOf("/"))), 1000);
    const key = `${tool_name.toLowerCase()}\0${category}`;
    const scan = scans.get(key) ?? {
      tool_name,
      tool_version: sarif.storable(semanticVersion ?? version ?? "", 255) || null,
      tool_guid: sarif.storable(guid ?? "", 255).toLowerCase() || null,
      category,
      rules_count: 0,
      warning: "",
      rules: [],
      findings: [],
    };
    scans.set(key, scan);
    addFindings(scan, run, at, checkout_uri);
  }
  return [...scans.values()].map(keepGravest);
}
