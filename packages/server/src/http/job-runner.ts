import type { Db } from "../domain/db.ts";
import type { Job, JobPayloads } from "../domain/jobs.ts";
import { timestamp } from "../platform/clock.ts";
import { compileOnce } from "../platform/compiled-query.ts";
import type { Services } from "./services.ts";

/** A job leaves the queue only once its handler has returned, so after a crash it runs again and must allow that. */
export type JobHandler<Kind extends keyof JobPayloads> = (
  payload: JobPayloads[Kind],
  services: Services,
) => Promise<void>;
export type JobHandlers = { [Kind in keyof JobPayloads]: JobHandler<Kind> };

const pollMilliseconds = 100;
const longestRetrySeconds = 3600;

const nextDue = compileOnce((db: Db, { now }: { now: string }) =>
  db.selectFrom("jobs").selectAll().where("run_at", "<=", now).orderBy("run_at").orderBy("id").limit(1),
);

/** Runs the jobs that are due, one at a time and in order. */
export class JobRunner {
  readonly #services: Services;
  readonly #handlers: Record<string, ((payload: never, services: Services) => Promise<void>) | undefined>;
  #running: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(services: Services, handlers: JobHandlers) {
    this.#services = services;
    this.#handlers = { ...handlers };
  }

  /** Polls, since another process may queue a job and a clock may jump. */
  start(): void {
    const { logger } = this.#services;
    const poll = (): void => {
      if (!this.#running)
        this.runDue().catch((error) => logger.error("the job queue failed", { cause: String(error) }));
    };
    this.#timer = setInterval(poll, pollMilliseconds).unref();
  }

  /** Resolves when no job is due. */
  async runDue(): Promise<void> {
    while (this.#running) await this.#running;
    this.#running = this.#drain().finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await this.#running?.catch(() => {});
  }

  async #drain(): Promise<void> {
    const { clock, store } = this.#services;
    while (!this.#stopped) {
      const [job] = await nextDue(store.read, { now: timestamp(clock.now()) });
      if (!job) return;
      await this.#run(job);
    }
  }

  async #run({ id, kind, payload, failures }: Job): Promise<void> {
    const { clock, logger, store } = this.#services;
    try {
      const handler = this.#handlers[kind];
      if (!handler) throw new Error("No handler is registered for this kind.");
      await handler(JSON.parse(payload) as never, this.#services);
      await store.write((db) => db.deleteFrom("jobs").where("id", "=", id).execute());
    } catch (error) {
      logger.error("job failed", { job: id, kind, cause: error instanceof Error ? error.stack : String(error) });
      const run_at = timestamp(clock.now() + Math.min(longestRetrySeconds, 2 ** failures) * 1000);
      await store.write((db) =>
        db
          .updateTable("jobs")
          .set({ run_at, failures: failures + 1 })
          .where("id", "=", id)
          .execute(),
      );
    }
  }
}
