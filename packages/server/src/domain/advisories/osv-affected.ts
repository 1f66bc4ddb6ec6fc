import type { Schemas } from "@forgeline/contract";
import { compareVersions, type VersionOrder } from "../../platform/version-order.ts";
import { type AffectedPackage, type Ecosystem, packageKey, type VersionRange } from "./model.ts";
import type { OsvAffected, OsvEvent } from "./osv-schema.ts";
import { describeRange, mayHold } from "./ranges.ts";

const ecosystems = new Map<string, [Ecosystem, VersionOrder]>([
  ["npm", ["npm", "semver"]],
  ["pypi", ["pip", "pep440"]],
  ["maven", ["maven", "maven"]],
  ["rubygems", ["rubygems", "rubygems"]],
  ["nuget", ["nuget", "nuget"]],
  ["packagist", ["composer", "composer"]],
  ["go", ["go", "semver"]],
  ["crates.io", ["rust", "semver"]],
  ["hex", ["erlang", "semver"]],
  ["github actions", ["actions", "semver"]],
  ["pub", ["pub", "semver"]],
  ["swifturl", ["swift", "semver"]],
]);

const versionOf = ({ introduced, fixed, last_affected }: OsvEvent): string =>
  introduced ?? fixed ?? last_affected ?? "";

/** OSV allows events in any order. Those that cannot be sorted are taken as written. */
function sortEvents(events: OsvEvent[], order: VersionOrder): OsvEvent[] {
  const isStart = ({ introduced }: OsvEvent): number => Number(introduced === "0");
  const tieRank = ({ fixed, introduced }: OsvEvent): number => (fixed ? 0 : introduced ? 1 : 2);
  const compare = (a: OsvEvent, b: OsvEvent): number => compareVersions(order, versionOf(a), versionOf(b));
  if (events.some((event) => !isStart(event) && Number.isNaN(compare(event, { introduced: "0" })))) return events;
  return [...events].sort((a, b) => isStart(b) - isStart(a) || compare(a, b) || tieRank(a) - tieRank(b));
}

function rangesOf(events: OsvEvent[], order: VersionOrder): VersionRange[] {
  const ranges: VersionRange[] = [];
  let open: VersionRange | undefined;
  for (const { introduced, fixed, last_affected } of sortEvents(
    events.filter(({ limit }) => !limit),
    order,
  )) {
    if (introduced && !open) {
      open = { order, from: introduced === "0" ? undefined : introduced };
      ranges.push(open);
    } else if (!introduced && open) {
      Object.assign(open, { below: fixed, through: last_affected });
      open = undefined;
    }
  }
  return ranges;
}

function vulnerableRanges(entry: OsvAffected, order: VersionOrder): { range: VersionRange; patched?: string }[] {
  const [, sign, bound] = /^(<=?) *(\S+)$/.exec(entry.database_specific?.last_known_affected_version_range ?? "") ?? [];
  const lastKnown = sign === "<" ? { below: bound } : { through: bound };
  const runs = entry.ranges
    .filter(({ type }) => type !== "GIT")
    .flatMap(({ type, events }) => rangesOf(events, type === "SEMVER" ? "semver" : order))
    .map((range) => ({
      range: range.below || range.through ? range : { ...range, ...lastKnown },
      patched: range.below,
    }));
  const singles = [...new Set(entry.versions)].filter((version) => !runs.some(({ range }) => mayHold(range, version)));
  return [...runs, ...singles.map((version) => ({ range: { order, from: version, through: version } }))];
}

/** What an advisory shows of its packages, and what `affects` is judged by. */
export function readAffected(entries: OsvAffected[]): {
  vulnerabilities: Schemas["Vulnerability"][];
  packages: AffectedPackage[];
} {
  const vulnerabilities: Schemas["Vulnerability"][] = [];
  const packages = new Map<string, AffectedPackage>();
  for (const entry of entries) {
    if (!entry.package) continue;
    const { name } = entry.package;
    const [ecosystem, order] = ecosystems.get(entry.package.ecosystem.toLowerCase().replace(/:.*/s, "")) ?? [
      "other",
      "unknown",
    ];
    const name_key = packageKey(ecosystem, name);
    const known = packages.get(`${ecosystem} ${name_key}`) ?? { ecosystem, name_key, ranges: [] };
    packages.set(`${ecosystem} ${name_key}`, known);
    const found = vulnerableRanges(entry, order);
    for (const item of found.length > 0 ? found : [undefined]) {
      known.ranges.push(item?.range ?? { order });
      vulnerabilities.push({
        package: { ecosystem, name },
        vulnerable_version_range: item ? describeRange(item.range) : null,
        first_patched_version: item?.patched ?? null,
        vulnerable_functions: entry.ecosystem_specific?.affected_functions ?? [],
      });
    }
  }
  return { vulnerabilities, packages: [...packages.values()] };
}
