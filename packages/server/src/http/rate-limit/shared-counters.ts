import type { Db, ForgeStore } from "../../domain/db.ts";
import { type Counter, minute, sharedCounters, type Usage } from "./usage.ts";

declare module "../../domain/db.ts" {
  interface Tables {
    /** `counts` is `Counts` as JSON. Times are seconds since 1970. */
    shared_counters: { caller: string; counts: string; lapses_at: number };
  }
}

type Transact = NonNullable<ForgeStore["writeAside"]>;
type Counts = Record<string, [used: number, reset: number]>;

export interface Change {
  usage: Usage;
  /** The counters that it needs besides the usage's own, by name. */
  others?: Record<string, Counter>;
  now: number;
  /** Runs again, on newer counts, if another replica came first. Only the last run stands. */
  apply(): void;
}

interface Waiting extends Change {
  refusal?: unknown;
  resolve(): void;
  reject(error: unknown): void;
}

/** Runs the changes in order on the counts of a row, and gives the row's next values. */
function applyAll(stored: string, changes: Waiting[]): { counts: string; lapses_at: number } {
  const counts: Counts = JSON.parse(stored);
  let now = Infinity;
  for (const change of changes) {
    const own = sharedCounters.map((name) => [name, change.usage[name]] as const);
    const counters = [...own, ...Object.entries(change.others ?? {})];
    for (const [name, counter] of counters) [counter.used, counter.reset] = counts[name] ?? [0, 0];
    try {
      change.refusal = undefined;
      change.apply();
    } catch (error) {
      change.refusal = error;
    }
    for (const [name, { used, reset }] of counters) counts[name] = [used, reset];
    now = Math.min(now, change.now);
  }
  const running = Object.entries(counts).filter(([, [, reset]]) => reset > now);
  const lapses_at = Math.max(now, ...running.map(([, [, reset]]) => reset));
  return { counts: JSON.stringify(Object.fromEntries(running)), lapses_at };
}

/**
 * Makes the counters in memory one replica's view of a row for each caller. The rules stay those of a lone server: they
 * run on the row's counts, and their outcome stands only once the row holds it. A caller's parallel requests share a trip.
 */
export class SharedCounters {
  readonly #db: Db;
  readonly #transaction: Transact;
  /** For each caller with a trip under way, the changes that wait for the next. */
  readonly #waiting = new Map<string, Waiting[]>();
  #sweptAt: number | undefined;

  /** Both write beside the store's transactions, so that counting ends no cache. */
  constructor(db: Db, transaction: Transact) {
    this.#db = db;
    this.#transaction = transaction;
  }

  /** Rejects with what `apply` throws. What it had counted by then is kept. */
  change(change: Change): Promise<void> {
    return new Promise((resolve, reject) => {
      const { usage, now } = change;
      const waiting = this.#waiting.get(usage.caller);
      if (waiting) waiting.push({ ...change, resolve, reject });
      else void this.#drain(usage, [{ ...change, resolve, reject }]);
      this.#sweep(now);
    });
  }

  async #drain(usage: Usage, waiting: Waiting[]): Promise<void> {
    this.#waiting.set(usage.caller, waiting);
    while (waiting.length > 0) {
      const changes = waiting.splice(0);
      try {
        usage.lastSeen = (await this.#swap(usage, changes)) ?? (await this.#underLock(usage, changes));
        for (const { refusal, resolve, reject } of changes) refusal ? reject(refusal) : resolve();
      } catch (error) {
        for (const { reject } of changes) reject(error);
      }
    }
    this.#waiting.delete(usage.caller);
  }

  /** One statement, which holds if no other replica has counted for this caller in the meantime. */
  async #swap({ caller, lastSeen = "{}" }: Usage, changes: Waiting[]): Promise<string | undefined> {
    const next = applyAll(lastSeen, changes);
    const row = this.#db.updateTable("shared_counters").set(next).where("caller", "=", caller);
    const { numUpdatedRows } = await row.where("counts", "=", lastSeen).executeTakeFirstOrThrow();
    return numUpdatedRows > 0 ? next.counts : undefined;
  }

  /** A second swap could lose for ever to a busier replica. */
  #underLock({ caller }: Usage, changes: Waiting[]): Promise<string> {
    return this.#transaction(async (db) => {
      const { counts } = await db
        .insertInto("shared_counters")
        .values({ caller, counts: "{}", lapses_at: 0 })
        .onConflict((conflict) => conflict.column("caller").doUpdateSet({ lapses_at: 0 }))
        .returning("counts")
        .executeTakeFirstOrThrow();
      const next = applyAll(counts, changes);
      await db.updateTable("shared_counters").set(next).where("caller", "=", caller).execute();
      return next.counts;
    });
  }

  #sweep(now: number): void {
    this.#sweptAt ??= now;
    if (now < this.#sweptAt + minute) return;
    this.#sweptAt = now;
    const lapsed = this.#db.deleteFrom("shared_counters").where("lapses_at", "<", now - minute);
    // What one sweep misses, the next one finds.
    lapsed.execute().catch(() => {});
  }
}
