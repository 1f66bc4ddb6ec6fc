import { setTimeout as sleep } from "node:timers/promises";
import type { Forgeline, Listener } from "@forgeline/server";

const signals = ["SIGINT", "SIGTERM"] as const;
const draining = new AbortController();

/** Fires at the first signal. */
export const toldToStop: AbortSignal = draining.signal;

/** The first signal drains the server. A second finds no listener, and so ends the process at once. */
export function stopOnSignal(forgeline: Forgeline, opening: Promise<Pick<Listener, "close">>): void {
  async function stop(signal: NodeJS.Signals): Promise<void> {
    for (const other of signals) process.off(other, stop);
    const { logger, settings } = forgeline.services;
    draining.abort();
    // A load balancer needs time to notice. Someone at a terminal has none.
    if (signal === "SIGTERM" && settings.drain_seconds > 0) {
      logger.info("draining", { seconds: settings.drain_seconds });
      await sleep(settings.drain_seconds * 1000);
    }
    try {
      await (await opening).close();
      await forgeline.close();
    } catch (error) {
      logger.error("the server did not stop cleanly", { cause: String(error) });
      process.exit(1);
    }
  }
  for (const signal of signals) process.on(signal, stop);
}
