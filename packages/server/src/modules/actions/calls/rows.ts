import { batches, type Db } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import type { Run } from "../runs/tables.ts";
import type { Call } from "../workflow-files/model.ts";
import type { RunCall } from "./tables.ts";

export type NewCall = Omit<RunCall, "id">;

export const planOf = ({ plan }: RunCall): Call => JSON.parse(plan);

/** Of the attempt that `run` stands for. A call comes after the one that it is inside. */
export const callsOf = (db: Db, run: Pick<Run, "id" | "attempt">): Promise<RunCall[]> =>
  db
    .selectFrom("run_calls")
    .selectAll()
    .where("run_id", "=", run.id)
    .where("attempt", "=", run.attempt)
    .orderBy("id")
    .execute();

export const newCall = (run: Run, key: string, leg: number, call: Call, now: string): NewCall => ({
  run_id: run.id,
  repo_id: run.repo_id,
  attempt: run.attempt,
  job_key: key,
  leg,
  status: "requested",
  cancel_requested: 0,
  concurrency_key: null,
  outer_concurrency_key: null,
  end_order: 0,
  plan: JSON.stringify(call),
  outputs: "{}",
  created_at: now,
});

export async function insertCalls(db: Db, calls: NewCall[]): Promise<void> {
  for (const call of calls) spend(db, 60 + (call.plan.length + call.outputs.length) / 50);
  for (const batch of batches(calls, 50)) await db.insertInto("run_calls").values(batch).execute();
}

export async function updateCall(db: Db, { id }: RunCall, changes: Partial<NewCall>): Promise<void> {
  spend(db, 100);
  await db.updateTable("run_calls").set(changes).where("id", "=", id).execute();
}

export const flagCallsCancelled = (db: Db) =>
  db.updateTable("run_calls").set({ cancel_requested: 1 }).where("status", "!=", "completed");
