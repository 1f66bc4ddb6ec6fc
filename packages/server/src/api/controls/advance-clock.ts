import type { Db } from "../../kernel/db.ts";
import type { AheadClock } from "../../platform/clock.ts";
import type { Engine } from "./generation.ts";
import { unusable } from "./input.ts";

// Far enough from the year 10000, past which times no longer sort as text.
const latestTime = Date.parse("9000-01-01T00:00:00Z");
// From here on a job is retried each hour, and a jump of years would stop for every try.
const maxFailures = 12;

async function nextJobTime(db: Db): Promise<number> {
  const jobs = db.selectFrom("jobs").select("run_at").where("failures", "<", maxFailures);
  const next = await jobs.orderBy("run_at").orderBy("id").limit(1).executeTakeFirst();
  return next ? Date.parse(next.run_at) : Infinity;
}

/** Stops at each job's time, so that what the job schedules counts from then, and runs too if it is within the jump. */
export async function advanceClock(clock: AheadClock, engine: Engine, seconds: number): Promise<void> {
  const jump = Math.round(seconds * 1000);
  if (clock.now() + jump > latestTime) throw unusable("The clock cannot pass the year 9000.");
  const finalLead = clock.lead + jump;
  await engine.runJobs();
  clock.finalLead = finalLead;
  try {
    while (clock.lead < finalLead) {
      const wait = (await nextJobTime(engine.services.store.read)) - clock.now();
      clock.lead = Math.min(finalLead, clock.lead + Math.max(0, wait));
      await engine.runJobs();
    }
  } finally {
    clock.finalLead = undefined;
  }
}
