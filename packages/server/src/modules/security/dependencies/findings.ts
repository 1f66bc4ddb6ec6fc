import { batches, type Db } from "../../../kernel/db.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { type AdvisoryContent, ownRevision, packageKey, type VersionRange } from "../advisories/model.ts";
import { describeRange, mayContain } from "../advisories/ranges.ts";
import type { Dependency, Manifest } from "./graph.ts";
import type { AlertEcosystem, Finding } from "./tables.ts";

export interface UsedPackage {
  ecosystem: AlertEcosystem;
  name_key: string;
  /** Those that matter most come first. */
  uses: (Dependency & { version: string; path: string })[];
}

export const packageId = ({ ecosystem, name_key }: { ecosystem: string; name_key: string }): string =>
  `${ecosystem} ${name_key}`;

/** A commit's id has no place in an order of versions, and would count as affected for ever. */
const isCommit = (version: string): boolean => /^[0-9a-f]{40}$/i.test(version);

const rank = ({ scope, relationship }: Dependency): number =>
  2 * Number(scope === "development") + Number(relationship !== "direct");

/** The packages that an advisory can concern, by `packageId`. */
export async function usedPackages(manifests: Manifest[]): Promise<Map<string, UsedPackage>> {
  const packages = new Map<string, UsedPackage>();
  for (const { path, dependencies } of manifests) {
    for (const dependency of dependencies.toSorted((a, b) => rank(a) - rank(b))) {
      await yieldIfDue();
      const { ecosystem, name, version } = dependency;
      if (!ecosystem || !version || isCommit(version)) continue;
      const fresh: UsedPackage = { ecosystem, name_key: packageKey(ecosystem, name), uses: [] };
      const used = packages.get(packageId(fresh)) ?? fresh;
      used.uses.push({ ...dependency, version, path });
      packages.set(packageId(used), used);
    }
  }
  return packages;
}

async function placeAmong(ranges: VersionRange[], version: string): Promise<number> {
  for (const [index, range] of ranges.entries()) {
    await yieldIfDue();
    if (mayContain(range, version)) return index;
  }
  return -1;
}

/** What the advisory says of the package, in the order of its stored ranges. */
async function vulnerabilitiesOf(db: Db, id: number, used: UsedPackage): Promise<AdvisoryContent["vulnerabilities"]> {
  const { content } = await db
    .selectFrom("advisories")
    .select("content")
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return (JSON.parse(content) as AdvisoryContent).vulnerabilities.filter(
    ({ package: { ecosystem, name } }) => ecosystem === used.ecosystem && packageKey(ecosystem, name) === used.name_key,
  );
}

/** One for each manifest with a version in the ranges. */
async function* findingsOf(
  db: Db,
  advisory_id: number,
  ranges: VersionRange[],
  used: UsedPackage,
): AsyncGenerator<Finding> {
  const places = new Map<string, number>();
  const paths = new Set<string>();
  let vulnerabilities: AdvisoryContent["vulnerabilities"] | undefined;
  for (const { path, name, version, scope, relationship } of used.uses) {
    if (paths.has(path)) continue;
    const place = places.get(version) ?? (await placeAmong(ranges, version));
    places.set(version, place);
    const range = ranges[place];
    if (!range) continue;
    paths.add(path);
    vulnerabilities ??= await vulnerabilitiesOf(db, advisory_id, used);
    yield {
      advisory_id,
      manifest_path: path,
      ecosystem: used.ecosystem,
      name_key: used.name_key,
      name: vulnerabilities[place]?.package.name ?? name,
      version,
      scope,
      relationship,
      vulnerable_range: describeRange(range),
      patched_version: vulnerabilities[place]?.first_patched_version ?? null,
    };
  }
}

/** Withdrawn advisories are left out, and so is what a repository here has published and nobody has reviewed. */
export async function* findVulnerable(db: Db, packages: Map<string, UsedPackage>): AsyncGenerator<Finding> {
  const names = new Set([...packages.values()].map(({ name_key }) => name_key));
  for (const batch of batches([...names], 100)) {
    const candidates = await db
      .selectFrom("advisory_packages")
      .innerJoin("advisories", "advisories.id", "advisory_id")
      .select(["advisory_id", "ecosystem", "name_key", "ranges"])
      .where("name_key", "in", batch)
      .where("withdrawn", "=", 0)
      .where((eb) => eb("revision", "!=", ownRevision).or("advisories.type", "=", "reviewed"))
      .orderBy("name_key")
      .orderBy("ecosystem")
      .orderBy("advisory_id")
      .execute();
    for (const candidate of candidates) {
      const used = packages.get(packageId(candidate));
      if (used) yield* findingsOf(db, candidate.advisory_id, JSON.parse(candidate.ranges), used);
    }
  }
}
