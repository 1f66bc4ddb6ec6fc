import { Conflict } from "../../domain/errors.ts";
import { markSeen, releaseRunner } from "../../domain/runners/presence.ts";
import { currentJob, hasHadJob } from "../../domain/runs/held-job.ts";
import { startJob } from "../../domain/runs/jobs.ts";
import type { Handler } from "../../http/handler.ts";
import { handOver } from "./hand-over.ts";
import { nextJobFor } from "./matching.ts";

export const claimJob: Handler<"claimJob"> = async ({ db, viewer: { runner }, services, view, now }) => {
  const held = await currentJob(db, runner);
  if (held) throw new Conflict(`This runner still holds job ${held.id}. Finish it first.`);
  if (runner.ephemeral && (await hasHadJob(db, runner))) {
    // Its job was ended for it, and it stayed so that a heartbeat could tell it.
    await releaseRunner(db, runner.id);
    return { status: 204 };
  }
  await markSeen(db, runner, now);
  for (let next = await nextJobFor(db, runner); next; next = await nextJobFor(db, runner)) {
    const job = await startJob(db, next, runner, now);
    if (job) return { status: 200, body: await handOver({ db, services, view, now }, job, runner) };
  }
  return { status: 204 };
};
