import { defaultTip } from "../../../git/refs.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { inSlices, oneAtATime } from "../../../kernel/work-budget.ts";
import { applyWorkflowChanges, workflowChanges } from "./workflows.ts";

/** The files are parsed before the transaction, so that no writer waits for them. */
export const runWorkflowSync: JobHandler<"sync-workflows"> = ({ repoId, actorId }, { store, write }, closing) =>
  oneAtATime(store, async () => {
    const tip = await defaultTip(store.read, repoId);
    if (!tip) return;
    const changes = await workflowChanges(store.read, repoId, tip, inSlices(closing));
    await write(async (tx) => {
      // If the branch has moved since, that push has started a sync of its own.
      if ((await defaultTip(tx.db, repoId)) === tip) await applyWorkflowChanges(tx, repoId, changes, actorId);
    });
  });
