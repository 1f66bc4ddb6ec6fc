import { nextTurn } from "./timers.ts";

export interface QueuedWrite {
  work(): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  alone: boolean;
}

/** Gathers the writes that arrive together, and hands them over one batch at a time. */
export abstract class WriteQueue {
  /** Set while there is work; resolves when there is none. */
  busy: Promise<void> | undefined;
  /** Set while a transaction is open; resolves when it has ended. */
  open: Promise<void> | undefined;
  readonly #queue: QueuedWrite[] = [];

  /** Work that is `alone` takes its turn between two transactions, and is in neither. */
  submit<Result>(work: () => Promise<Result>, alone = false): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ work, resolve, reject, alone });
      this.busy ??= this.#drain();
    });
  }

  /** Settles every write of the batch, and does not fail itself. */
  protected abstract commit(batch: QueuedWrite[]): Promise<void>;

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) {
      // Requests that are already on the sockets join the batch: one turn of the event loop reads them, and one admits them.
      await nextTurn();
      await nextTurn();
      const aloneAt = this.#queue.findIndex(({ alone }) => alone);
      const batch = this.#queue.splice(0, aloneAt < 0 ? this.#queue.length : Math.max(1, aloneAt));
      const [first] = batch;
      this.open = Promise.resolve().then(() =>
        first?.alone ? first.work().then(first.resolve, first.reject) : this.commit(batch),
      );
      await this.open;
      this.open = undefined;
    }
    this.busy = undefined;
  }
}
