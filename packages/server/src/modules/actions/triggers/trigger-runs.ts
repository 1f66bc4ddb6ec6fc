// The one way from an event to its runs. It is on the path of most writes, so it loads the rest only for a repository
// that has workflows.

import type { Db } from "../../../kernel/db.ts";
import type { Services } from "../../../kernel/services.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { workflowBotLogin } from "../../apps/index.ts";
import type { PayloadSource } from "../runs/event-payloads.ts";
import type { Trigger } from "../runs/start.ts";
import { workflowLane } from "../workflows/lane.ts";

/** All of it survives JSON, as a job may have to finish the work. */
export interface RunEvent extends Pick<Trigger, "title" | "columns"> {
  name: Trigger["event"];
  /** The activity type. */
  action?: string | undefined;
  repoId: number;
  /** The run's whole ref, and its commit or an annotated tag. Without it, the tip of the default branch. */
  at?: { ref: string; sha: string };
  /** The commit whose workflow files are read, if that is not the run's. */
  filesAt?: string;
  /** Looks at one file alone, or at all but one. */
  onlyPath?: string;
  exceptPath?: string;
  /** What the filters see. */
  filtered?: {
    /** Whole. For a pull request, its base. */
    ref?: string;
    /** The commits between which paths changed. For a new branch, `from` is the tips of the other branches. */
    changes?: { from: string | string[]; to: string };
    workflow?: string;
  };
  /** It is rendered only if a run starts. */
  payload: PayloadSource;
  /** Starts the runs in a job. Set it if the event comes while another run moves, which a new one might cancel. */
  later?: boolean;
}

export const isWorkflowBot = (actor: Actor | null): boolean => actor?.login === workflowBotLogin;

/** A job in the lane may be about to list the first workflows. */
const selectSignOfWorkflows = compileOnce((db: Db, { repoId, lane }: { repoId: number; lane: string }) =>
  db
    .selectFrom("workflows")
    .select("id")
    .where("repo_id", "=", repoId)
    .where("blob_sha", "is not", null)
    .unionAll(db.selectFrom("jobs").select("id").where("lane", "=", lane))
    .limit(1),
);

/**
 * Starts the workflows that ask for an event, in the name of `tx.actor`: at once or, beyond the budget, in a job. The
 * payload shows the current state, so call it after a change and before a deletion.
 */
export async function triggerRuns(tx: WriteContext, services: Services, event: RunEvent): Promise<void> {
  const { name, repoId, at, filesAt } = event;
  // A workflow would otherwise start itself without end.
  if (isWorkflowBot(tx.actor) && name !== "repository_dispatch" && name !== "schedule") return;
  if (!at && !filesAt && (await selectSignOfWorkflows(tx.db, { repoId, lane: workflowLane(repoId) })).length === 0)
    return;
  await (await import("./start-runs.ts")).startRuns(tx, services.renderEvent, event);
}
