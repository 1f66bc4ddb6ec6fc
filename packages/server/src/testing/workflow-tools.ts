import type { Forgeline } from "../app/forgeline.ts";
import { type LaunchRunner, launchTestRunner } from "./runners.ts";
import { waitForRun } from "./runs.ts";
import type { TestRunner, TestServer } from "./types.ts";

export interface WorkflowTools extends Pick<TestServer, "startRunner" | "waitForRun"> {
  /** Ends the runners first, while the store still knows them and their jobs. */
  withoutRunners(change: () => Promise<void>): Promise<void>;
}

export function workflowTools(forgeline: Forgeline, url: string, launch: LaunchRunner | undefined): WorkflowTools {
  let runners: Promise<TestRunner | undefined>[] = [];
  let failures: string[] = [];
  let changing: Promise<unknown> = Promise.resolve();

  return {
    startRunner(options) {
      const starting = changing.then(async () => {
        // It rejects once the server is closed.
        await forgeline.controls?.now();
        if (!launch) throw new Error("Only forgeline/testing has the runner.");
        const { done, ...runner } = await launchTestRunner(forgeline.services, url, launch, options);
        const own = failures;
        done.catch((error: Error) => own.push(`The runner "${runner.name}" has ended. ${error.message}`));
        return { ...runner, [Symbol.asyncDispose]: runner.close };
      });
      runners.push(starting.catch(() => undefined));
      return starting;
    },
    async waitForRun(filter, options) {
      await changing;
      return waitForRun(forgeline, () => failures, filter, options);
    },
    withoutRunners(change) {
      const ending = runners.map(async (runner) => (await runner)?.close());
      [runners, failures] = [[], []];
      const changed = Promise.all([changing, ...ending]).then(change);
      changing = changed.catch(() => {});
      return changed;
    },
  };
}
