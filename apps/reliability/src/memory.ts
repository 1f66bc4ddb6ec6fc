import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "./server.ts";

/** In bytes. `live` is the heap and the buffers that a full collection leaves. */
export interface Memory {
  at: number;
  live: number;
  resident: number;
  peak: number;
}

export const mebibyte: number = 2 ** 20;
export const inMebibytes = (bytes: number): string => `${(bytes / mebibyte).toFixed(1)} MiB`;

/** A prefix that runs the program with the probe. */
export function probed(...nodeFlags: string[]): string[] {
  const probe = new URL("memory-probe.mjs", import.meta.url).href;
  return ["env", `NODE_OPTIONS=${["--expose-gc", `--import=${probe}`, ...nodeFlags].join(" ")}`];
}

export function lastMemoryIn(log: string): Memory | undefined {
  const figures = [...log.matchAll(/^memory (\{.*\})$/gm)].at(-1)?.[1];
  return figures === undefined ? undefined : JSON.parse(figures);
}

export async function measure(server: Server): Promise<Memory> {
  const asked = Date.now();
  process.kill(server.pid, "SIGUSR2");
  while (Date.now() - asked < 30_000) {
    await sleep(20);
    const memory = lastMemoryIn(server.log());
    if (memory && memory.at >= asked) return memory;
  }
  throw new Error(`The server did not report its memory: ${server.log()}`);
}
