import type { JobHandler } from "../../../kernel/job-runner.ts";
import { inSlices, oneAtATime } from "../../../kernel/work-budget.ts";
import { fullVisibility } from "../../access/index.ts";
import { findAccount } from "../../accounts/index.ts";
import { findRepoById } from "../../repos/index.ts";
import { matchesOf } from "../triggers/matches.ts";
import { saveProgress, startMatch } from "../triggers/start-runs.ts";
import { advanceRun } from "./advance.ts";

// These jobs finish the work that did not fit in a request's work budget.

/** Queues another job if its own budget runs out too. */
export const runAdvance: JobHandler<"advance-runs"> = ({ repoId, runIds }, { store, write }) =>
  oneAtATime(store, () =>
    write(async (tx) => {
      if (await findRepoById(tx.db, fullVisibility, repoId)) await advanceRun(tx, runIds);
    }),
  );

/** Files are read and matched outside any transaction, and each run starts in one of its own. */
export const runDeferredEvent: JobHandler<"trigger-runs"> = async (deferred, services, closing) => {
  const { store, write, renderEvent } = services;
  let event = deferred;
  if (!(await findRepoById(store.read, fullVisibility, event.repoId))) return;
  const matches = matchesOf(store.read, event, renderEvent, inSlices(closing));
  const startNext = async (): Promise<boolean> => {
    const { done, value: match } = await matches.next();
    if (done) return false;
    return write(async (tx) => {
      // Nothing runs in the name of an account that has been deleted since.
      if (event.actor && !(await findAccount(tx.db, event.actor.id))) return false;
      await startMatch(tx, event, match);
      event = await saveProgress(tx.db, event, match.index + 1, tx.now);
      return true;
    });
  };
  while (await oneAtATime(store, startNext)) closing.throwIfAborted();
};
