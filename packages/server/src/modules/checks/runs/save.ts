import type { Schemas } from "@forgeline/contract";
import type { GitRepo } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { countRows } from "../../../platform/db/paging.ts";
import { type AppId, assertOwnedBy } from "../apps.ts";
import { latestRunsOf, type RunInSuite } from "../queries.ts";
import { openSuite } from "../suites/create.ts";
import { refreshSuite } from "../suites/state.ts";
import type { CheckRun } from "../tables.ts";
import { addAnnotations } from "./annotations.ts";
import { assertStaysLikeJob, columnsAfter, type RunChanges } from "./input.ts";

const limits = { names: 1000, runsOfName: 1000 };

/** Marks the newest run of the name as the latest, and deletes those beyond the limit. */
async function rankRuns(db: Db, suiteId: number, name: string): Promise<void> {
  const runs = await db
    .selectFrom("check_runs")
    .select(["id", "latest"])
    .where("suite_id", "=", suiteId)
    .where("latest", "in", [0, 1])
    .where("name", "=", name)
    .orderBy("id", "desc")
    .execute();
  for (const [index, { id, latest }] of runs.entries()) {
    const wanted = index === 0 ? 1 : 0;
    if (index >= limits.runsOfName) await db.deleteFrom("check_runs").where("id", "=", id).execute();
    else if (latest !== wanted)
      await db.updateTable("check_runs").set({ latest: wanted }).where("id", "=", id).execute();
  }
  if ((await countRows(latestRunsOf(db, suiteId))) > limits.names) {
    throw new Invalid({ field: "name", message: `A check suite can have runs of at most ${limits.names} names.` });
  }
}

async function saveRun(tx: WriteContext, before: RunInSuite, input: RunChanges, isNew: boolean): Promise<RunInSuite> {
  const { db, now } = tx;
  const isJob = before.suite.workflow_key !== null;
  const columns = columnsAfter(before.run, input, now);
  if (isJob) assertStaysLikeJob(before.run, columns);
  const annotations_count = await addAnnotations(db, before.run, input.output?.annotations);
  const run: CheckRun = await db
    .updateTable("check_runs")
    .set({ ...columns, annotations_count })
    .where("id", "=", before.run.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (isNew || run.name !== before.run.name) {
    for (const name of new Set([before.run.name, run.name])) await rankRuns(db, run.suite_id, name);
  }
  const suite = isJob ? before.suite : await refreshSuite(tx, before.suite);

  await tx.emit({ type: isNew ? "check_run.created" : "check_run.updated", suite, run });
  if (run.conclusion && run.conclusion !== before.run.conclusion)
    await tx.emit({ type: "check_run.completed", suite, run });
  if (suite.conclusion && suite.conclusion !== before.suite.conclusion)
    await tx.emit({ type: "check_suite.completed", suite });
  return { run, suite };
}

export async function addCheckRun(
  tx: WriteContext,
  repo: GitRepo,
  appId: AppId,
  input: Schemas["NewCheckRun"],
): Promise<RunInSuite> {
  const { suite } = await openSuite(tx, repo, appId, input.head_sha);
  const run = await tx.db
    .insertInto("check_runs")
    .values({ suite_id: suite.id, name: input.name, latest: 1, status: "queued", started_at: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  return saveRun(tx, { run, suite }, input, true);
}

export function editCheckRun(
  tx: WriteContext,
  appId: AppId,
  before: RunInSuite,
  input: RunChanges,
): Promise<RunInSuite> {
  assertOwnedBy(appId, before.suite, "check run");
  return saveRun(tx, before, input, false);
}
