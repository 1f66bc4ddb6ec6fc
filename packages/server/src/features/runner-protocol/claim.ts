import { effectivePolicy } from "../../domain/actions-policy/effective.ts";
import type { Db } from "../../domain/db.ts";
import { Conflict } from "../../domain/errors.ts";
import { markSeen } from "../../domain/runners/presence.ts";
import { currentJob } from "../../domain/runs/held-job.ts";
import { finishJob, startJob } from "../../domain/runs/jobs.ts";
import { repoOfRun } from "../../domain/runs/lookup.ts";
import type { RunJob } from "../../domain/runs/tables.ts";
import type { Handler } from "../../http/handler.ts";
import { handOver } from "./hand-over.ts";
import { nextJobFor } from "./matching.ts";

/** A job can stay queued for long, and its repository may have been stopped in the meantime. */
async function whyNotStarted(db: Db, job: RunJob): Promise<string | undefined> {
  const repo = await repoOfRun(db, job);
  if (repo.archived) return "The job was not started, as its repository is archived.";
  if ((await effectivePolicy(db, repo)).enabled) return undefined;
  return "The job was not started, as workflows are disabled for its repository.";
}

export const claimJob: Handler<"claimJob"> = async ({ db, viewer: { runner }, services, view, now }) => {
  const held = await currentJob(db, runner);
  if (held) throw new Conflict(`This runner still holds job ${held.id}. Finish it first.`);
  await markSeen(db, runner, now);
  for (let next = await nextJobFor(db, runner); next; next = await nextJobFor(db, runner)) {
    const reason = await whyNotStarted(db, next);
    if (reason) {
      await finishJob(db, next, { conclusion: "cancelled", reason }, now);
      continue;
    }
    const job = await startJob(db, next, runner, now);
    if (job) return { status: 200, body: await handOver({ db, services, view, now }, job) };
  }
  return { status: 204 };
};
