import { setTimeout as sleep } from "node:timers/promises";
import { childrenMebibytes, cpuMicroseconds, ownCpuMicroseconds } from "../processes.ts";
import { type GitServer, type Installed, send } from "./servers.ts";

export type Step = "firstPush" | "clone" | "fork" | "coldClone" | "push" | "fetch" | "lsRemote";
export type Figure = Step | "firstPushAnswered" | "store" | "forkSize" | "wait" | "memory" | "childMemory";
export type Figures = Partial<Record<Figure, number>>;

export interface Running extends Installed {
  kind: GitServer;
  url: string;
  pid: number;
}

/** Measures `work`, which does a step `times` times, together with the background work that it causes. */
export type Meter = (server: Running, step: Step, times: number, work: () => Promise<void>) => Promise<Figures>;

/** For each step, the milliseconds for which a server went on working after it. */
export type Aftermath = Map<Step, number>;

export const cpuSeconds = ({ kind, pid }: Running): number =>
  (cpuMicroseconds([pid]) - (kind.onlyChildren ? ownCpuMicroseconds(pid) : 0)) / 1e6;

/** An idle server still uses a tick of the clock now and then. */
const idleSeconds = 0.025;

export async function settle(server: Running): Promise<void> {
  const deadline = performance.now() + 600_000;
  for (let before = -1; cpuSeconds(server) - before > idleSeconds; await sleep(server.kind.quietSeconds * 1000)) {
    if (performance.now() > deadline) throw new Error("The server is still busy after ten minutes.");
    before = cpuSeconds(server);
  }
}

export const cpuMeter =
  (aftermath: Aftermath): Meter =>
  async (server, step, times, work) => {
    await settle(server);
    const before = cpuSeconds(server);
    let [childMemory, answered] = [0, 0];
    const sampler = setInterval(() => (childMemory = Math.max(childMemory, childrenMebibytes(server.pid))), 100);
    try {
      await work();
      answered = cpuSeconds(server);
      const ended = performance.now();
      await settle(server);
      aftermath.set(step, Math.max(aftermath.get(step) ?? 0, performance.now() - ended));
    } finally {
      clearInterval(sampler);
    }
    const upTo = (seconds: number): number => Math.round((seconds - before) * 1000) / times;
    return {
      [step]: upTo(cpuSeconds(server)),
      childMemory,
      ...(step === "firstPush" && { firstPushAnswered: upTo(answered) }),
    };
  };

/** Another caller reads and writes all the while. That costs CPU time, so it has a round of its own. */
export const waitMeter =
  (aftermath: Aftermath): Meter =>
  async (server, step, _, work) => {
    const url = `${server.url}${server.api}/repos/bench/tiny`;
    let [wait, count, isOver] = [0, 0, false];
    const ask = (method: string): Promise<string> =>
      send(method, url, `token ${server.token}`, method === "GET" ? undefined : { description: `Edit ${count++}` });
    async function keepAsking(method: string): Promise<void> {
      for (; !isOver; await sleep(10)) {
        const sent = performance.now();
        await ask(method);
        wait = Math.max(wait, performance.now() - sent);
      }
    }
    const methods = ["GET", "PATCH"];
    for (const method of methods) await ask(method);
    await settle(server);
    const working = work().then(() => sleep(1.5 * (aftermath.get(step) ?? 0)));
    await Promise.all([working.finally(() => (isOver = true)), ...methods.map(keepAsking)]);
    console.error(`  ${step}: the longest wait was ${Math.round(wait)} ms`);
    return { wait };
  };
