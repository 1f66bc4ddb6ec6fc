// Which alert a finding is. It must have the alert's tool, rule and path, and then one of three marks: the tool's
// fingerprint, the text of its line with those around it, or that of its line alone. No mark holds a line's number.

import { isRegularFile } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { readSmallObjects } from "../../../git/objects.ts";
import { findEntry, type PathEntry, treeReader } from "../../../git/trees.ts";
import { batches, type Db, nameKey } from "../../../kernel/db.ts";
import { sha256 } from "../../../platform/crypto/crypto.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import type { Finding, Scan } from "./sarif/read.ts";

const limits = { fileBytes: 2 ** 20, sourceBytes: 128 * 2 ** 20, line: 500, folders: 20, candidates: 20_000 };

export interface Marked extends Finding {
  position: number;
  place: string;
  /** The three marks, joined by spaces. The first is empty if the tool gives none. */
  marks: string;
}

export const digestOf = (...parts: (string | undefined)[]): string => sha256(JSON.stringify(parts)).slice(0, 24);

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** An absolute path whose root is unknown is taken for the longest end of it that the commit has. */
function guessesAt({ path, absolute }: Finding): string[] {
  const folders = absolute?.split("/").slice(1).slice(-limits.folders) ?? [];
  return [path, ...folders.map((_, start) => folders.slice(start).join("/"))];
}

/** Reads the scanned files from the commit, to correct the findings' paths and to mark them. */
export async function markFindings(db: Db, repoId: number, sha: string, scan: Scan): Promise<Marked[]> {
  const [read, { tree }] = [treeReader(db, repoId), await readCommit(db, repoId, sha)];
  async function fileOf(finding: Finding): Promise<PathEntry | undefined> {
    for (const guess of guessesAt(finding)) {
      await yieldIfDue();
      const entry = await findEntry(read, tree, guess);
      if (entry && isRegularFile(entry.mode)) return entry;
    }
    return undefined;
  }
  const marked: Marked[] = [];
  let bytesLeft = limits.sourceBytes;
  for (const findings of groupBy(scan.findings, ({ path, absolute }) => absolute ?? path).values()) {
    const file = findings[0] && (await fileOf(findings[0]));
    const contents =
      file && bytesLeft > 0 ? await readSmallObjects(db, repoId, [file.sha], limits.fileBytes) : undefined;
    const content = file && contents?.get(file.sha);
    bytesLeft -= content?.length ?? 0;
    const lines = new TextDecoder().decode(content).split("\n");
    const lineAt = (number: number): string => (lines[number - 1] ?? "").slice(0, limits.line).replace(/\s/g, "");
    for (const finding of findings.sort((a, b) => a.start_line - b.start_line || a.start_column - b.start_column)) {
      await yieldIfDue();
      const { start_line, snippet, message, fingerprint, rule } = finding;
      const path = file?.path ?? finding.path;
      const line = lineAt(start_line) || snippet.replace(/\s/g, "") || message;
      const around = digestOf(lineAt(start_line - 1), line, lineAt(start_line + 1), message);
      const marks = [fingerprint && digestOf(fingerprint), around, digestOf(line)].join(" ");
      const place = digestOf(nameKey(scan.tool_name), scan.rules[rule]?.id, path);
      marked.push({ ...finding, path, position: marked.length, place, marks });
    }
  }
  return marked;
}

interface Candidate {
  id: number;
  place: string;
  marks: string;
}

/** Alerts as these sets have last seen them, in that order and open ones first, and then every alert as it began. */
async function candidatesFor(db: Db, repoId: number, places: string[], setIds: number[]): Promise<Candidate[][]> {
  const tiers = new Map<string, Candidate[]>();
  for (const tier of [...setIds.flatMap((id) => [`${id} true`, `${id} false`]), "any"]) tiers.set(tier, []);
  for (const batch of batches(places, 100)) {
    const alerts = db.selectFrom("scan_alerts").where("repo_id", "=", repoId).where("place", "in", batch);
    const seen = await alerts
      .innerJoin("scan_instances as i", "i.alert_id", "scan_alerts.id")
      .innerJoin("scan_results as r", (join) =>
        join.onRef("r.analysis_id", "=", "i.analysis_id").onRef("r.alert_id", "=", "i.alert_id"),
      )
      .select(["scan_alerts.id", "place", "r.marks", "set_id", "fixed_at"])
      .where("set_id", "in", setIds)
      .orderBy("i.analysis_id", "desc")
      .orderBy("position")
      .orderBy("scan_alerts.id")
      .limit(limits.candidates)
      .execute();
    for (const row of seen) tiers.get(`${row.set_id} ${row.fixed_at === null}`)?.push(row);
    const all = await alerts.select(["id", "place", "marks"]).orderBy("id", "desc").limit(limits.candidates).execute();
    for (const row of all.reverse()) tiers.get("any")?.push(row);
  }
  return [...tiers.values()];
}

/** From the surest way to recognize a finding to the loosest. Each is the indexes of the marks that must be equal. */
const passes = [[0, 1], [0], [1], [2]];
const hasFingerprint = ({ marks }: { marks: string }): boolean => !marks.startsWith(" ");

/** Gives each alert to one finding at most, and none of `taken`. Equal findings get their alerts in order. */
export async function matchAlerts(
  db: Db,
  repoId: number,
  findings: Marked[],
  setIds: number[],
  taken: Set<number>,
): Promise<Map<Marked, number>> {
  const matches = new Map<Marked, number>();
  for (const tier of await candidatesFor(db, repoId, [...new Set(findings.map(({ place }) => place))], setIds)) {
    for (const pass of tier.length > 0 ? passes : []) {
      await yieldIfDue();
      const keyOf = (one: Omit<Candidate, "id">, printed = hasFingerprint(one)): string =>
        [one.place, printed, ...one.marks.split(" ").filter((_, index) => pass.includes(index))].join(" ");
      const waiting = groupBy(tier.filter(({ id }) => !taken.has(id)).reverse(), keyOf);
      for (const finding of findings) {
        if (matches.has(finding)) continue;
        // Where both have a fingerprint, the tool's word stands.
        const kinds = pass.includes(0)
          ? hasFingerprint(finding)
            ? [true]
            : []
          : hasFingerprint(finding)
            ? [false]
            : [false, true];
        const id = kinds
          .map((printed) => waiting.get(keyOf(finding, printed)))
          .find((group) => group?.length)
          ?.pop()?.id;
        if (id === undefined) continue;
        matches.set(finding, id);
        taken.add(id);
      }
    }
  }
  return matches;
}
