import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Server } from "../server.ts";

/**
 * The longest waits for a read and for a write, in milliseconds. A wait is the CPU time that the server's main thread
 * used meanwhile, so a busy machine does not lengthen it.
 */
export interface Waits {
  read: number;
  write: number;
}

/** Another user, who keeps reading and editing their profile. */
export interface Bystander {
  during(work: () => Promise<unknown>): Promise<Waits>;
}

export function bystanderOf({ url, pid }: Server): Bystander {
  const workerData = { url, pid, token: "cy-classic" };
  const thread = new Worker(new URL("bystander-thread.mjs", import.meta.url), { workerData, execArgv: [] });
  thread.unref();
  async function order(message: "start" | "stop"): Promise<Waits & { failure?: string }> {
    thread.postMessage(message);
    return (await once(thread, "message"))[0];
  }
  return {
    async during(work) {
      await order("start");
      const [outcome] = await Promise.allSettled([work()]);
      const { failure, ...waits } = await order("stop");
      if (outcome.status === "rejected") throw outcome.reason;
      assert(failure === undefined, `A request of the bystander failed: ${failure}.`);
      return waits;
    },
  };
}

export const describeWaits = ({ read, write }: Waits): string => `a read waited ${read} ms, a write ${write} ms`;

/** A quick run is a test for any machine. The same work takes twice the CPU time on a slow one, so it allows for that. */
export function assertNotHeldUp(waits: Waits, quick: boolean): void {
  assert(
    Math.max(waits.read, waits.write) <= (quick ? 1000 : 500),
    `The bystander was held up: ${describeWaits(waits)}.`,
  );
}

/** Has the probe block the server's main thread, which must fail the check. */
export async function assertNoticesBlocking(bystander: Bystander, server: Server): Promise<void> {
  const waits = await bystander.during(async () => {
    process.kill(server.pid, "SIGALRM");
    await sleep(200);
    await server.send("GET /user");
  });
  assert.throws(() => assertNotHeldUp(waits, true), /held up/, `Blocking went unnoticed: ${describeWaits(waits)}.`);
}
