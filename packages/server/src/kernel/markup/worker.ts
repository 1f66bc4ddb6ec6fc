// An entry of the build. It imports the rest on first use, or the bundler would load that at every start.
import { parentPort } from "node:worker_threads";
import type { Kind, Tasks } from "./tasks.ts";

/** Ordinary Markdown that is dense with markup takes up to half of the part that grows. */
const timeLimit = (input: object): number => 2000 + Math.ceil(JSON.stringify(input).length / 100);

async function run<Of extends Kind>(kind: Of, input: Tasks[Of]["input"]): Promise<Tasks[Of]["output"] | undefined> {
  const { prepare, within } = await import("./tasks.ts");
  for (const attempt of await prepare[kind](input)) {
    const output = within(timeLimit(input), attempt);
    if (typeof output !== "symbol" && output !== undefined) return output;
  }
  return undefined;
}

parentPort?.on("message", async ({ kind, input }) => parentPort?.postMessage(await run(kind, input)));
