import { sql } from "kysely";
import { branchRef } from "../../../git/refs.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { RepoRow } from "../../repos/index.ts";
import type { Manifest } from "./graph.ts";
import { scheduleMatching } from "./schedule.ts";
import { assertGraphOn } from "./switches.ts";

export interface NewSnapshot {
  detector: string;
  correlator: string;
  ref: string;
  scanned: string;
  manifests: Manifest[];
}

export interface Submission {
  id: number;
  result: "SUCCESS" | "ACCEPTED";
  message: string;
}

/** Matching and the SBOM read all of a repository's snapshots at once. */
const maxStoredSize = 10 * 2 ** 20;

/** A snapshot that changes nothing still gets an id of its own. No real one has the empty detector. */
async function setAside({ db, now }: WriteContext, repo_id: number, reason: string): Promise<Submission> {
  const { id } = await db
    .insertInto("dependency_snapshots")
    .values({ repo_id, detector: "", correlator: "", scanned: now, size: 0, manifests: "[]" })
    .returning("id")
    .executeTakeFirstOrThrow();
  await db.deleteFrom("dependency_snapshots").where("id", "=", id).execute();
  const message = `The snapshot was accepted, but ${reason}. The repository's dependencies stay as they are.`;
  return { id, result: "ACCEPTED", message };
}

async function assertRoom({ db }: WriteContext, repoId: number, size: number): Promise<void> {
  const { used } = await db
    .selectFrom("dependency_snapshots")
    .select(sql<number>`cast(coalesce(sum(size), 0) as bigint)`.as("used"))
    .where("repo_id", "=", repoId)
    .executeTakeFirstOrThrow();
  if (used + size <= maxStoredSize) return;
  const message = `A repository's snapshots may take ${maxStoredSize / 2 ** 20} MiB. To clear one, submit its correlator without manifests.`;
  throw new Invalid({ resource: "DependencySnapshot", field: "manifests", message });
}

export async function submitSnapshot(tx: WriteContext, repo: RepoRow, snapshot: NewSnapshot): Promise<Submission> {
  assertGraphOn(repo);
  if (snapshot.ref !== branchRef(repo.default_branch)) return setAside(tx, repo.id, "it is not for the default branch");
  return saveSnapshot(tx, repo.id, snapshot);
}

export async function saveSnapshot(
  tx: WriteContext,
  repo_id: number,
  snapshot: Omit<NewSnapshot, "ref">,
): Promise<Submission> {
  const { db } = tx;
  const { detector, correlator } = snapshot;
  const scanned = new Date(snapshot.scanned).toISOString();
  const earlier = await db
    .selectFrom("dependency_snapshots")
    .select(["id", "scanned"])
    .where((eb) => eb.and({ repo_id, detector, correlator }))
    .executeTakeFirst();
  if (earlier && earlier.scanned > scanned)
    return setAside(tx, repo_id, "one from the same detector and correlator was scanned later");

  if (earlier) await db.deleteFrom("dependency_snapshots").where("id", "=", earlier.id).execute();
  const manifests = JSON.stringify(snapshot.manifests);
  const size = snapshot.manifests.length === 0 ? 0 : manifests.length;
  await assertRoom(tx, repo_id, size);
  const { id } = await db
    .insertInto("dependency_snapshots")
    .values({ repo_id, detector, correlator, scanned, size, manifests })
    .returning("id")
    .executeTakeFirstOrThrow();
  await db
    .insertInto("dependency_graphs")
    .values({ repo_id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await scheduleMatching(tx, repo_id);
  return { id, result: "SUCCESS", message: "Dependency results for the repo have been successfully updated." };
}
