import type { Db } from "../../../kernel/db.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import type { AlertEcosystem, DependencyAlert } from "./tables.ts";

export interface Dependency extends Pick<DependencyAlert, "scope" | "relationship"> {
  /** The package URL in its normal form or, if the snapshot gave none, its key there. */
  id: string;
  isPurl: boolean;
  /** As advisories spell it. */
  name: string;
  version?: string;
  ecosystem?: AlertEcosystem;
  license?: string;
  /** Ids in the same manifest. */
  needs: string[];
}

export interface Manifest {
  path: string;
  dependencies: Dependency[];
}

export interface Graph {
  snapshotIds: number[];
  /** A path may come more than once. */
  manifests: Manifest[];
}

/** Of the detectors that report a path, only the first by correlator counts, with all its snapshots. */
export async function loadGraph(db: Db, repoId: number): Promise<Graph> {
  const snapshots = await db
    .selectFrom("dependency_snapshots")
    .select(["id", "detector", "manifests"])
    .where("repo_id", "=", repoId)
    .where("size", ">", 0)
    .orderBy("correlator")
    .orderBy("detector")
    .execute();
  const detectors = new Map<string, string>();
  const manifests: Manifest[] = [];
  for (const snapshot of snapshots) {
    await yieldIfDue();
    for (const manifest of JSON.parse(snapshot.manifests) as Manifest[]) {
      if (!detectors.has(manifest.path)) detectors.set(manifest.path, snapshot.detector);
      if (detectors.get(manifest.path) === snapshot.detector) manifests.push(manifest);
    }
  }
  return { snapshotIds: snapshots.map(({ id }) => id), manifests };
}
