import type { WriteContext } from "../../../kernel/write.ts";
import { latestRunsOf } from "../queries.ts";
import type { CheckConclusion, CheckSuite } from "../tables.ts";

export type SuiteState = Pick<CheckSuite, "status" | "conclusion">;

const byPriority: CheckConclusion[] = [
  "action_required",
  "cancelled",
  "timed_out",
  "failure",
  "success",
  "neutral",
  "skipped",
];

export const setSuiteState = (
  { db, now }: WriteContext,
  id: number,
  { status, conclusion }: SuiteState,
): Promise<CheckSuite> =>
  db
    .updateTable("check_suites")
    .set({ status, conclusion, updated_at: now })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();

/** Derives an app's suite from its latest runs. */
export async function refreshSuite(tx: WriteContext, { id }: CheckSuite): Promise<CheckSuite> {
  const runs = await latestRunsOf(tx.db, id).select(["status", "conclusion"]).distinct().execute();
  if (runs.every(({ status }) => status === "queued"))
    return setSuiteState(tx, id, { status: "queued", conclusion: null });
  if (runs.some(({ status }) => status !== "completed")) {
    return setSuiteState(tx, id, { status: "in_progress", conclusion: null });
  }
  const conclusion = byPriority.find((one) => runs.some((run) => run.conclusion === one)) ?? null;
  return setSuiteState(tx, id, { status: "completed", conclusion });
}
