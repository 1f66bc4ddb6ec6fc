import { branchRef } from "../../../git/refs.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { repoById } from "../../repos/index.ts";
import { setVulnerabilityAlerts } from "../configurations/alerts.ts";
import { submitSnapshot } from "./snapshots.ts";

/** For a seed: turns the alerts on, submits package URLs by the path of their manifest, and raises the alerts at once. */
export async function declareDependencies(
  tx: WriteContext,
  repoId: number,
  purls: Record<string, string[]>,
): Promise<void> {
  const [{ readManifests }, { matchPending }] = await Promise.all([import("./manifests.ts"), import("./matching.ts")]);
  const resolvedOf = (list: string[]) =>
    Object.fromEntries(list.map((package_url) => [package_url, { package_url, relationship: "direct" as const }]));
  const manifests = await readManifests(
    Object.fromEntries(Object.entries(purls).map(([name, list]) => [name, { name, resolved: resolvedOf(list) }])),
  );
  await setVulnerabilityAlerts(tx, await repoById(tx.db, repoId), "enabled");
  const repo = await repoById(tx.db, repoId);
  const ref = branchRef(repo.default_branch);
  // Scanned at the start of time, so that any later snapshot of this name replaces it.
  await submitSnapshot(tx, repo, { detector: "seed", correlator: "seed", ref, scanned: "1970-01-01", manifests });
  await matchPending({ repoId, db: tx.db, write: (step) => step(tx) });
}
