import { spawn } from "node:child_process";
import { addAbortListener, once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { Invocation } from "./invocation.ts";

export interface Controls {
  /** act ends the running step, and runs those that ask for `always()` or `cancelled()`. */
  cancel: AbortSignal;
  /** act ends at once. */
  kill: AbortSignal;
  /** act waits while this does. */
  onLine(line: string): Promise<void>;
}

/** Returns what act wrote to its standard error, other than notes. */
export async function runAct(program: string, invocation: Invocation, controls: Controls): Promise<string[]> {
  const { args, env, cwd, folders, files, scripts } = invocation;
  await Promise.all(folders.map((folder) => mkdir(folder)));
  await Promise.all(Object.entries(files).map(([path, content]) => writeFile(path, content, { mode: modeOf(path) })));
  await Promise.all(Object.entries(scripts).map(([path, content]) => writeFile(path, content, { mode: 0o700 })));
  if (controls.cancel.aborted || controls.kill.aborted) return [];
  // In a session of its own, so that Ctrl-C at the runner's terminal reaches the runner alone.
  const child = spawn(program, args, { env, cwd, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const listeners = [
    addAbortListener(controls.cancel, () => child.kill("SIGINT")),
    addAbortListener(controls.kill, () => child.kill("SIGKILL")),
  ];
  async function readLines(): Promise<void> {
    for await (const line of createInterface({ input: child.stdout })) await controls.onLine(line);
  }
  try {
    const [errors] = await Promise.all([text(child.stderr), readLines(), once(child, "exit")]);
    return errors.split("\n").filter((line) => line !== "" && !/^\{"level":"(debug|info|warning)"/.test(line));
  } finally {
    for (const listener of listeners) listener[Symbol.dispose]();
  }
}

/** A container's user has to read the certificates. */
const modeOf = (path: string): number => (path.endsWith(".pem") ? 0o644 : 0o600);
