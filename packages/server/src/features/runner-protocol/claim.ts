import { Conflict } from "../../domain/errors.ts";
import { markSeen } from "../../domain/runners/presence.ts";
import { currentJob } from "../../domain/runs/held-job.ts";
import { startJob } from "../../domain/runs/jobs.ts";
import type { Handler } from "../../http/handler.ts";
import { handOver } from "./hand-over.ts";
import { nextJobFor } from "./matching.ts";

export const claimJob: Handler<"claimJob"> = async ({ db, viewer: { runner }, services, view, now }) => {
  const held = await currentJob(db, runner);
  if (held) throw new Conflict(`This runner still holds job ${held.id}. Finish it first.`);
  await markSeen(db, runner, now);
  for (let next = await nextJobFor(db, runner); next; next = await nextJobFor(db, runner)) {
    const job = await startJob(db, next, runner, now);
    if (job) return { status: 200, body: await handOver({ db, services, view, now }, job, runner) };
  }
  return { status: 204 };
};
