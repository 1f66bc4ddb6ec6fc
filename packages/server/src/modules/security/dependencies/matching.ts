// Brings a repository's alerts in line with its snapshots and the advisories. It compares outside any transaction, and
// writes the differences in short ones. A change that arrives meanwhile raises `pending`, and so causes another round.

import { batches, type Db, type Flag } from "../../../kernel/db.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { oneAtATime } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { moveAlert, openAlert, saveAlert } from "./alerts.ts";
import { findVulnerable, packageId, type UsedPackage, usedPackages } from "./findings.ts";
import { loadGraph } from "./graph.ts";
import { alertsAreOn } from "./switches.ts";
import type { DependencyAlert, Finding } from "./tables.ts";

type Step = (tx: WriteContext) => Promise<unknown>;
type Known = DependencyAlert & { withdrawn: Flag };

interface Matching {
  repoId: number;
  db: Db;
  write(step: Step): Promise<unknown>;
  closing?: AbortSignal;
}

/** No new alert is raised while this many are not fixed. */
const maxAlerts = 20_000;
/** Each change may render webhooks. */
const changesPerWrite = 10;
const rowsPerRead = 1000;

async function isMatched(db: Db, repoId: number): Promise<boolean> {
  const repos = db.selectFrom("repos").select("id").where("id", "=", repoId).where("archived", "=", 0);
  return (await repos.where(alertsAreOn).where(isLiveRepo).executeTakeFirst()) !== undefined;
}

/** It does nothing once the repository is deleted or its alerts are off. Turning them on starts another round. */
const writeWhileOn = ({ write, repoId }: Matching, step: Step): Promise<unknown> =>
  write(async (tx) => (await isMatched(tx.db, repoId)) && step(tx));

async function indexNames(matching: Matching, packages: Map<string, UsedPackage>): Promise<void> {
  const repo_id = matching.repoId;
  const stored = await matching.db.selectFrom("dependency_names").selectAll().where("repo_id", "=", repo_id).execute();
  const storedIds = new Set(stored.map(packageId));
  for (const batch of batches([...packages.values()].filter((used) => !storedIds.has(packageId(used))))) {
    const rows = batch.map(({ ecosystem, name_key }) => ({ repo_id, ecosystem, name_key }));
    await writeWhileOn(matching, ({ db }) =>
      db
        .insertInto("dependency_names")
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }
  const unused = stored.filter((row) => !packages.has(packageId(row)));
  for (const batch of batches(unused, 100)) {
    await writeWhileOn(matching, async ({ db }) => {
      for (const row of batch)
        await db
          .deleteFrom("dependency_names")
          .where((eb) => eb.and(row))
          .execute();
    });
  }
}

const keyOf = (finding: Finding): string =>
  JSON.stringify([finding.advisory_id, packageId(finding), finding.manifest_path]);

async function knownAlerts({ db, repoId }: Matching): Promise<Map<string, Known>> {
  const known = new Map<string, Known>();
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: Known[] = await db
      .selectFrom("dependency_alerts")
      .innerJoin("advisories", "advisories.id", "advisory_id")
      .selectAll("dependency_alerts")
      .select("withdrawn")
      .where("repo_id", "=", repoId)
      .where("number", ">", after)
      .orderBy("number")
      .limit(rowsPerRead)
      .execute();
    for (const row of rows) known.set(keyOf(row), row);
    after = rows[rowsPerRead - 1]?.number;
  }
  return known;
}

// People only move an alert between open and dismissed, so no step below is made wrong by what they do meanwhile.

function whenFound(alert: Known, finding: Finding): Step | undefined {
  if (alert.state === "fixed") return (tx) => moveAlert(tx, alert.id, "reintroduced", finding);
  if (alert.state === "auto_dismissed") return (tx) => moveAlert(tx, alert.id, "auto_reopened", finding);
  const isSame = Object.entries(finding).every(([column, value]) => alert[column as keyof Finding] === value);
  return isSame ? undefined : (tx) => saveAlert(tx, alert.id, finding);
}

function whenGone({ id, state, withdrawn }: Known): Step | undefined {
  if (state === "fixed" || (withdrawn && state === "auto_dismissed")) return undefined;
  return (tx) => moveAlert(tx, id, withdrawn ? "auto_dismissed" : "fixed");
}

async function matchOnce(matching: Matching): Promise<void> {
  const { db, repoId, closing } = matching;
  if (!(await isMatched(db, repoId))) return;
  const packages = await usedPackages((await loadGraph(db, repoId)).manifests);
  // First, so that an advisory is either read below or finds this repository when it is stored.
  await indexNames(matching, packages);

  const unseen = await knownAlerts(matching);
  const steps: (Step | undefined)[] = [];
  const fresh: Finding[] = [];
  let kept = 0;
  for await (const finding of findVulnerable(db, packages)) {
    await yieldIfDue();
    closing?.throwIfAborted();
    const alert = unseen.get(keyOf(finding));
    if (alert) {
      kept++;
      unseen.delete(keyOf(finding));
      steps.push(whenFound(alert, finding));
    } else if (fresh.length < maxAlerts) fresh.push(finding);
  }
  for (const alert of unseen.values()) steps.push(whenGone(alert));
  for (const finding of fresh.slice(0, Math.max(0, maxAlerts - kept)))
    steps.push((tx) => openAlert(tx, repoId, finding));

  const changes = steps.filter((step) => step !== undefined);
  for (const batch of batches(changes, changesPerWrite)) {
    closing?.throwIfAborted();
    await writeWhileOn(matching, async (tx) => {
      for (const step of batch) await step(tx);
    });
  }
}

export async function matchPending(matching: Matching): Promise<void> {
  const { db, repoId, write } = matching;
  const graph = db.selectFrom("dependency_graphs").select("pending").where("repo_id", "=", repoId);
  for (let seen = await graph.executeTakeFirst(); seen?.pending; seen = await graph.executeTakeFirst()) {
    const { pending } = seen;
    await matchOnce(matching);
    await write((tx) =>
      tx.db
        .updateTable("dependency_graphs")
        .set((eb) => ({ pending: eb("pending", "-", pending) }))
        .where("repo_id", "=", repoId)
        .where("pending", ">=", pending)
        .execute(),
    );
  }
}

export const runMatching: JobHandler<"match-dependencies"> = ({ repoId }, { store, write }, closing) =>
  matchPending({ repoId, db: store.read, write: (step) => oneAtATime(store, () => write(step)), closing });
