// What a `WorkerThread` runs, and an entry of the build. It imports on first use, or the bundler would load that at every start.
import { parentPort, workerData } from "node:worker_threads";
import type { TaskName, WorkerTask } from "../platform/worker-thread.ts";

const tasks: { [Name in TaskName]: () => Promise<{ task: WorkerTask<Name> }> } = {
  "find-secrets": () => import("../modules/secret-scanning/worker-task.ts"),
  sarif: () => import("../modules/security/code-scanning/sarif/worker-task.ts"),
  markup: () => import("../kernel/markup/worker-task.ts"),
  workflow: () => import("../modules/actions/workflow-files/worker-task.ts"),
};

async function serve<Name extends TaskName>(name: Name): Promise<void> {
  const { task } = await tasks[name]();
  parentPort?.on("message", async (input) => parentPort?.postMessage(await task(input)));
  parentPort?.postMessage("loaded");
}

void serve(workerData.task);
