import type { JobHandler } from "../../../kernel/job-runner.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { urgency } from "../tables.ts";
import { queueSettling } from "./queue.ts";
import { isLasting, settleQueued } from "./settle.ts";

/** After so many, other repositories get a turn. */
const pullsPerJob = 25;

export const runSettling: JobHandler<"settle-pulls"> = async ({ repoId }, services, signal) => {
  const waiting = services.store.read
    .selectFrom("pulls")
    .select("issue_id")
    .where("repo_id", "=", repoId)
    .where("urgency", ">", urgency.none)
    .orderBy("urgency", "desc")
    .orderBy("issue_id", "desc");
  const failures = new Map<number, unknown>();
  for (let tried = 0; tried < pullsPerJob; tried++) {
    await yieldIfDue();
    signal.throwIfAborted();
    // Chosen anew each time, so that a push to a head need not wait for all those whose base has moved.
    const rows = await waiting.limit(failures.size + 1).execute();
    const id = rows.find(({ issue_id }) => !failures.has(issue_id))?.issue_id;
    if (id === undefined && failures.size === 0) return;
    if (id === undefined) break;
    await settleQueued({ services, signal }, id).catch((error) => isLasting(error) || failures.set(id, error));
    if (tried + 1 === pullsPerJob && failures.size < pullsPerJob)
      return services.write(({ db, now }) => queueSettling(db, repoId, now));
  }
  // Only those that failed are left. The runner tries them again later.
  throw [...failures.values()][0];
};
