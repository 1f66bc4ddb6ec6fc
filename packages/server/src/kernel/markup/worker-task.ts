import type { WorkerTask } from "../../platform/worker-thread.ts";
import { type Kind, prepare, type Tasks, within } from "./tasks.ts";

declare module "../../platform/worker-thread.ts" {
  interface WorkerTasks {
    markup: { input: { kind: Kind; input: Tasks[Kind]["input"] }; output: Tasks[Kind]["output"] | undefined };
  }
}

/** Ordinary Markdown that is dense with markup takes up to half of the part that grows. */
const timeLimit = (input: object): number => 2000 + Math.ceil(JSON.stringify(input).length / 100);

async function run<Of extends Kind>(kind: Of, input: Tasks[Of]["input"]): Promise<Tasks[Of]["output"] | undefined> {
  for (const attempt of await prepare[kind](input)) {
    const output = within(timeLimit(input), attempt);
    if (typeof output !== "symbol" && output !== undefined) return output;
  }
  return undefined;
}

export const task: WorkerTask<"markup"> = ({ kind, input }) => run(kind, input);
