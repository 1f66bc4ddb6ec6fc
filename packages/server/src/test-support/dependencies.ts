import { addAdvisories, widgetScripting } from "./advisories.ts";
import type { Result, World } from "./world.ts";

/** A manifest's package is a package URL, or a whole entry of `resolved`. */
type Packages = Record<string, (string | { package_url: string; [field: string]: unknown })[]>;

/** The body of a snapshot of `main`. */
export const snapshotOfPurls = (manifests: Packages, changes: object = {}): object => ({
  version: 0,
  job: { id: "1", correlator: "build" },
  sha: "1".repeat(40),
  ref: "refs/heads/main",
  detector: { name: "lock-reader", version: "1.0.0", url: "https://ci.example/lock-reader" },
  scanned: "2026-01-01T11:00:00Z",
  manifests: Object.fromEntries(
    Object.entries(manifests).map(([name, packages]) => {
      const entries = packages.map((each) => (typeof each === "string" ? { package_url: each } : each));
      return [name, { name, resolved: Object.fromEntries(entries.map((entry) => [entry.package_url, entry])) }];
    }),
  ),
  ...changes,
});

/** Submits a snapshot, and lets the alerts follow. */
export async function submitPurls(
  world: World,
  repo: string,
  manifests: Packages,
  changes?: object,
): Promise<Result["body"]> {
  const body = snapshotOfPurls(manifests, changes);
  const answer = await world.must(`POST /repos/${repo}/dependency-graph/snapshots`, { body });
  await world.runJobs();
  return answer;
}

/** Gives acme/widgets its first alert. */
export async function raiseDependencyAlert(world: World): Promise<void> {
  await addAdvisories(world, [widgetScripting]);
  await world.must("PUT /repos/acme/widgets/vulnerability-alerts");
  await submitPurls(world, "acme/widgets", { "web/yarn.lock": ["pkg:npm/%40acme/widgets@1.2.0"] });
}
