import { aroundWrites } from "../platform/db/store.ts";
import { nextTurn, sleep } from "../platform/timers.ts";
import type { Db, ForgeStore } from "./db.ts";

// There is one writer, so a transaction may do only so much for workflows, webhooks and feeds, and leaves the rest to a background job.
// Costs are estimates in microseconds. They are counted and not timed, so that a request does the same on any machine.

export const perTransaction = 150_000;
const perSlice = 10_000;
const pauseMilliseconds = 5;

const budgets = new WeakMap<Db, { spent: number; results?: Map<string, Promise<unknown>> }>();

/** Wraps a store so that each write has a budget. Without it, as in an import, work is unlimited. */
export function withWorkBudgets(store: ForgeStore): ForgeStore {
  return aroundWrites(store, (db, work) => {
    budgets.set(db, { spent: 0 });
    return work(db).finally(() => budgets.delete(db));
  });
}

export function spend(db: Db, cost: number): void {
  const budget = budgets.get(db);
  if (budget) budget.spent += cost;
}

export const isSpent = (db: Db, nextCost = 0): boolean =>
  (budgets.get(db)?.spent ?? -Infinity) + nextCost >= perTransaction;

/** Remembers a costly read until the transaction ends. Use it only for data that the transaction does not change. */
export function oncePerTransaction<Result>(db: Db, key: string, read: () => Promise<Result>): Promise<Result> {
  const budget = budgets.get(db);
  if (!budget) return read();
  budget.results ??= new Map();
  if (!budget.results.has(key)) budget.results.set(key, read());
  return budget.results.get(key) as Promise<Result>;
}

/** Work that only reads calls this before each piece, with its cost. It may wait, or throw `OverBudget`. */
export type Pace = (cost: number) => Promise<void>;

export class OverBudget extends Error {}

/** For work inside a transaction. */
export const withinBudget =
  (db: Db): Pace =>
  async (cost) => {
    if (isSpent(db, cost)) throw new OverBudget();
    spend(db, cost);
  };

/** For work outside a transaction: other requests are served between its slices. `closing` ends it. */
export function inSlices(closing?: AbortSignal): Pace {
  let slice = 0;
  return async (cost) => {
    slice += cost;
    if (slice < perSlice) return;
    // A write takes several turns of the event loop, and must not wait for a long piece at each.
    await (slice < 2 * perSlice ? nextTurn() : sleep(pauseMilliseconds));
    slice = cost;
    if (closing?.aborted) throw new OverBudget();
  };
}

/** Estimates the unpacking and parsing of a git object. A packed one counts by its entry, and not by the pack's chunks. */
function costOfRow(row: Record<string, unknown>): number {
  if ("position" in row) return 60 + Number(row.size ?? 0) / 20;
  const bytes = "number" in row ? undefined : (row.content ?? row.part);
  return 3 + (Buffer.isBuffer(bytes) ? bytes.length / 20 : 0);
}

/** Wraps a database so that each read counts its rows and bytes as cost. */
export const paced = (db: Db, pace: Pace): Db =>
  db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      await pace(result.rows.reduce((sum, row) => sum + costOfRow(row), 40));
      return result;
    },
  });

const lastSteps = new WeakMap<ForgeStore, Promise<unknown>>();

/** Runs the steps of background jobs one at a time. Those of many lanes would otherwise share one long commit. */
export function oneAtATime<Result>(store: ForgeStore, step: () => Promise<Result>): Promise<Result> {
  const result = (lastSteps.get(store) ?? Promise.resolve()).then(step);
  const pause = (): Promise<void> => sleep(pauseMilliseconds);
  lastSteps.set(store, result.then(pause, pause));
  return result;
}
