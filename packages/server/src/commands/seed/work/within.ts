import { jobHandlers } from "../../../app/job-handlers.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import type { JobPayloads } from "../../../kernel/jobs.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";

// A pull request's git work reads commits that the seed has only just written, and may find a mistake, such as a conflict.
// So it runs inside the seed's transaction. That holds up no request, as the server does not listen yet.

export interface Within {
  services: Services;
  signal: AbortSignal;
}

/** For work that expects to be outside a transaction. It reads and writes in `tx`, and so is as quiet. */
export const within = (services: Services, tx: WriteContext): Within => ({
  services: {
    ...services,
    store: { ...services.store, read: tx.db, write: (work) => work(tx.db) },
    write: (work, { actor = null } = {}) => work(tx.actingAs(actor)),
  },
  signal: new AbortController().signal,
});

/** Runs the queued jobs of these kinds, and those that they queue. */
export async function runQueued({ services, signal }: Within, kinds: string[]): Promise<void> {
  const db = services.store.read;
  const next = db.selectFrom("jobs").selectAll().where("kind", "in", kinds).orderBy("id").limit(1);
  for (let job = await next.executeTakeFirst(); job; job = await next.executeTakeFirst()) {
    const { id } = job;
    await services.store.write((tx) => tx.deleteFrom("jobs").where("id", "=", id).execute());
    const handler = jobHandlers[job.kind as keyof JobPayloads] as JobHandler<keyof JobPayloads>;
    await handler(JSON.parse(job.payload), services, signal);
  }
}
