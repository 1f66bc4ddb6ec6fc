import { advanceRun } from "../../domain/runs/advance.ts";
import type { JobHandler } from "../../http/job-runner.ts";
import { timestamp } from "../../platform/clock.ts";

export const runWaitTimer: JobHandler<"end-wait-timer"> = ({ deploymentId }, { store, clock }) =>
  store.write(async (db) => {
    const deployment = await db
      .updateTable("run_deployments")
      .set({ waits_until: null })
      .where("id", "=", deploymentId)
      .returning("run_id")
      .executeTakeFirst();
    // It is gone if its run or its environment was deleted.
    if (deployment) await advanceRun(db, deployment.run_id, timestamp(clock.now()));
  });
