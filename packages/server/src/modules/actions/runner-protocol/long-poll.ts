import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../../../kernel/services.ts";
import type { Runner } from "../runners/tables.ts";
import { type ClaimOptions, nextJobFor } from "./matching.ts";

const checkMilliseconds = 50;

/**
 * Returns when there is a job for the runner, the time is up, the runner leaves or the server stops. It holds no
 * transaction, and looks at the queue only after a write, which may be another replica's.
 */
export async function waitForJob(
  { store, draining }: Services,
  runner: Runner,
  options: ClaimOptions & { wait_seconds?: number },
  left: AbortSignal,
): Promise<void> {
  // Its claim is refused at once.
  if (runner.busy) return;
  const deadline = performance.now() + (options.wait_seconds ?? 0) * 1000;
  let seen: number | undefined;
  while (performance.now() < deadline && !left.aborted && !draining?.aborted) {
    const version = await store.version();
    if (version !== seen && (await nextJobFor(store.read, runner, options))) return;
    seen = version;
    await sleep(checkMilliseconds);
  }
}
