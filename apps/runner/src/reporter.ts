import { ApiError, type Client, type Schemas, unwrap } from "@forgeline/client";
import { messageOf } from "./errors.ts";
import type { Job } from "./options.ts";
import { pause, persist, within } from "./retry.ts";

type Report = { step: number; text: string } | { step: number; state: Schemas["StepReport"] };

const heartbeatMilliseconds = 2000;
const charactersPerAppend = 200_000;
const maxWaitingReports = 64;
/** How long a runner that is stopping still tries to report. */
const partingMilliseconds = 3000;

/** Tells the server about one job, in order, and waits for a server that is away. */
export class Reporter {
  readonly #cancelled = new AbortController();
  readonly #lost = new AbortController();
  /** Fires when someone has cancelled the job. */
  readonly cancelled: AbortSignal = this.#cancelled.signal;
  /** Fires, with a reason, when the server has ended the job or has been away for too long. */
  readonly lost: AbortSignal = this.#lost.signal;

  readonly #client: Client;
  readonly #job: Job;
  readonly #waiting: Report[] = [];
  #sending: Promise<void> | undefined;
  #logRefused = false;
  #appends = 0;

  constructor(client: Client, job: Job) {
    this.#client = client;
    this.#job = job;
    void this.#beat().catch((error) => this.#lost.abort(messageOf(error)));
  }

  log(step: number, text: string): void {
    const last = this.#waiting.at(-1);
    const clean = text.replaceAll("\0", "");
    if (last && "text" in last && last.step === step && last.text.length < charactersPerAppend) last.text += clean;
    else this.#add({ step, text: clean });
  }

  step(step: number, state: Schemas["StepReport"]): void {
    this.#add({ step, state });
  }

  /** Makes a step that prints faster than the server takes it wait, so that its log does not fill the memory. */
  async catchUp(): Promise<void> {
    if (this.#waiting.length > maxWaitingReports) await this.#sending;
  }

  /** For a runner that is stopping. */
  hurry(): void {
    void pause(partingMilliseconds, this.lost).then(() => this.#lost.abort("The server did not answer."));
  }

  /** Returns why the server did not take the result, if it did not. */
  async finish(body: Schemas["JobResult"]): Promise<string | undefined> {
    await this.#sending;
    const params = { path: { job_id: this.#job.id } };
    try {
      if (this.lost.aborted) return String(this.lost.reason);
      await this.#send((signal) =>
        unwrap(this.#client.POST("/ext/runner/jobs/{job_id}/finish", { params, body, signal })),
      );
      return undefined;
    } catch (error) {
      return this.lost.aborted ? String(this.lost.reason) : messageOf(error);
    } finally {
      this.#lost.abort("The job has ended.");
    }
  }

  #send<Result>(request: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    return within(this.#job.silence_seconds, this.lost, (patience) => persist(request, patience));
  }

  #add(report: Report): void {
    if (this.lost.aborted) return;
    this.#waiting.push(report);
    this.#sending ??= this.#sendAll();
  }

  async #sendAll(): Promise<void> {
    try {
      for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) await this.#deliver(next);
    } catch (error) {
      this.#waiting.length = 0;
      this.#lost.abort(messageOf(error));
    }
    this.#sending = undefined;
  }

  async #deliver(report: Report): Promise<void> {
    if ("state" in report) {
      const request = { params: { path: { job_id: this.#job.id, step_number: report.step } }, body: report.state };
      const route = "/ext/runner/jobs/{job_id}/steps/{step_number}";
      await this.#send((signal) => unwrap(this.#client.PUT(route, { ...request, signal })));
    } else if (!this.#logRefused) {
      await this.#append(report.step, report.text).catch(async (error) => {
        if (!(error instanceof ApiError) || ![400, 413, 422].includes(error.status)) throw error;
        // What was refused may have held a mask, so nothing after it can be shown.
        this.#logRefused = true;
        await this.#append(report.step, `::warning::The log ends here. ${error.body.message}\n`).catch(() => {});
      });
    }
  }

  async #append(step: number, body: string): Promise<void> {
    const params = { path: { job_id: this.#job.id }, query: { step, sequence: ++this.#appends } };
    await this.#send((signal) => unwrap(this.#client.POST("/ext/runner/jobs/{job_id}/logs", { params, body, signal })));
  }

  async #beat(): Promise<void> {
    const params = { path: { job_id: this.#job.id } };
    for (;;) {
      await pause(heartbeatMilliseconds, this.lost);
      if (this.lost.aborted) return;
      const { cancelled, ended } = await this.#send((signal) =>
        unwrap(this.#client.POST("/ext/runner/jobs/{job_id}/heartbeat", { params, signal })),
      );
      if (ended) this.#lost.abort("The server has ended the job.");
      else if (cancelled) this.#cancelled.abort();
    }
  }
}
