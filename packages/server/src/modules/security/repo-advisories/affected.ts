// The libraries for versions take a while to load, so reach this file by a dynamic import.

import type { Schemas } from "@forgeline/contract";
import { Invalid } from "../../../kernel/errors.ts";
import { type AffectedPackage, packageKey, type VersionRange } from "../advisories/model.ts";
import { orderOf } from "../advisories/osv-ecosystems.ts";
import { describeRange, mayContain } from "../advisories/ranges.ts";
import { compareVersions, type VersionOrder } from "../advisories/version-order.ts";
import type { Findings } from "./findings.ts";

const isVersion = (order: VersionOrder, text: string): boolean =>
  order === "unknown" ? /^v?\d/.test(text) : !Number.isNaN(compareVersions(order, text, "0"));

/** A lower bound, an upper bound or both, in GitHub's notation. Undefined for any other text. */
function parseRange(text: string, order: VersionOrder): VersionRange | undefined {
  const range: VersionRange = { order };
  const bounds = text.trim().replace(/([<>=])\s+/g, "$1");
  for (const bound of bounds.split(/[\s,]+/)) {
    const [, sign = "", version = ""] = /^([<>]?)=?(.*)$/.exec(bound) ?? [];
    const isStrict = sign !== "" && bound[1] !== "=";
    if (!isVersion(order, version)) return undefined;
    if ((sign !== "<" && range.from) || (sign !== ">" && (range.below || range.through))) return undefined;
    if (sign !== "<") range.from = version;
    if (sign === ">" && isStrict) range.excludesFrom = true;
    if (sign !== ">") range[isStrict ? "below" : "through"] = version;
  }
  const end = range.below ?? range.through;
  return range.from && end && compareVersions(order, range.from, end) > 0 ? undefined : range;
}

function rangesOf(text: string, order: VersionOrder, name: string): VersionRange[] {
  return text.split("||").map((part) => {
    const range = parseRange(part, order);
    if (range) return range;
    const message = `"${text}" is not a range of versions of ${name}. To publish, write it as in ">= 1.0.0, < 1.4.2".`;
    throw new Invalid({ field: "vulnerabilities", message });
  });
}

/** What the global database shows of the packages, and judges versions by. An entry without a name is left out. */
export function readVulnerabilities(entries: Findings["vulnerabilities"]): {
  vulnerabilities: Schemas["Vulnerability"][];
  packages: AffectedPackage[];
} {
  const vulnerabilities: Schemas["Vulnerability"][] = [];
  const packages: AffectedPackage[] = [];
  for (const { package: named, vulnerable_version_range: text, patched_versions, vulnerable_functions } of entries) {
    const { ecosystem, name } = named;
    if (!name) continue;
    const [order, name_key] = [orderOf(ecosystem), packageKey(ecosystem, name)];
    const patches = (patched_versions?.split(/[\s,|>=]+/) ?? [])
      .filter((version) => isVersion(order, version))
      .sort((a, b) => compareVersions(order, a, b));
    const ranges = text ? rangesOf(text, order, name) : [{ order, below: patches[0] }];
    const known = packages.find((each) => each.ecosystem === ecosystem && each.name_key === name_key);
    if (known) known.ranges.push(...ranges);
    else packages.push({ ecosystem, name_key, ranges });
    for (const range of ranges) {
      const fixes = (version: string): boolean =>
        !mayContain(range, version) && !(range.from && compareVersions(order, version, range.from) <= 0);
      vulnerabilities.push({
        package: { ecosystem, name },
        vulnerable_version_range: describeRange(range),
        first_patched_version: patches.find(fixes) ?? null,
        vulnerable_functions,
      });
    }
  }
  return { vulnerabilities, packages };
}
