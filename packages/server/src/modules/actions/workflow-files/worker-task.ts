import type { WorkerTask } from "../../../platform/worker-thread.ts";
import { parseText } from "./parse.ts";

declare module "../../../platform/worker-thread.ts" {
  interface WorkerTasks {
    /** The output is the workflow as JSON, which crosses threads faster than its objects. */
    workflow: { input: { path: string; text: string }; output: string };
  }
}

export const task: WorkerTask<"workflow"> = async ({ path, text }) =>
  JSON.stringify(await parseText(path, text, async () => {}));
