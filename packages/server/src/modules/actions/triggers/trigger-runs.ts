// The one way from an event to its runs. It is on the path of most writes, so an event on the default branch costs one
// query unless a workflow names it.

import type { Db } from "../../../kernel/db.ts";
import type { Services } from "../../../kernel/services.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { workflowBotLogin } from "../../apps/index.ts";
import type { RequiredWorkflow } from "../../rules/index.ts";
import type { PayloadSource } from "../runs/event-payloads.ts";
import type { Trigger } from "../runs/start.ts";
import { workflowLane } from "../workflows/lane.ts";

/** All of it survives JSON, as a job may have to finish the work. */
export interface RunEvent extends Pick<Trigger, "title" | "columns" | "held"> {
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
  /** Starts these in place of the repository's own workflows. */
  required?: RequiredWorkflow[];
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

const selectListeners = compileOnce((db: Db, { repoId, like, lane }: { repoId: number; like: string; lane: string }) =>
  db
    .selectFrom("workflows")
    .select("id")
    .where("repo_id", "=", repoId)
    .where("events", "like", like)
    .unionAll(db.selectFrom("jobs").select("id").where("lane", "=", lane).where("kind", "=", "sync-workflows"))
    .limit(1),
);

/** Whether a file of the default branch names the event, or a job has yet to read the files. */
const mayBeWanted = async (db: Db, { repoId, name }: RunEvent): Promise<boolean> =>
  (await selectListeners(db, { repoId, like: `%"${name}"%`, lane: workflowLane(repoId) })).length > 0;

/**
 * Starts the workflows that ask for an event, in the name of `tx.actor`: at once or, beyond the budget, in a job. The
 * payload shows the current state, so call it after a change and before a deletion.
 */
export async function triggerRuns(tx: WriteContext, services: Services, event: RunEvent): Promise<void> {
  const { name, at, filesAt, required } = event;
  // A workflow would otherwise start itself without end.
  if (isWorkflowBot(tx.actor) && name !== "repository_dispatch" && name !== "schedule") return;
  if (!at && !filesAt && !required && !(await mayBeWanted(tx.db, event))) return;
  await (await import("./start-runs.ts")).startRuns(tx, services.renderEvent, event);
}
