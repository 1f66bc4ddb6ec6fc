import type { Updateable } from "kysely";
import { readCommit, type StoredCommit } from "../../../git/history.ts";
import { type Db, stamps, type Tables } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { AccountRef } from "../../accounts/index.ts";
import { addWorkflowSuite, cutText, summarizeCommit } from "../../checks/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { EffectivePolicy } from "../policies/effective.ts";
import { nameOf, type WorkflowFile } from "../workflows/workflows.ts";
import { launch } from "./launch.ts";
import type { Run } from "./tables.ts";
import { endRun } from "./transitions.ts";

export interface Trigger {
  repo: Repo;
  policy: EffectivePolicy;
  workflowId: number;
  file: WorkflowFile;
  event: Run["event"];
  /** Whole, as in `refs/heads/main`. */
  ref: string;
  commit: StoredCommit;
  actor: AccountRef;
  inputs?: object;
  /** The workflow's name, if there is none. A `run-name` replaces it. */
  title?: string | undefined;
  /** What only some events store. They win over what the other fields give. */
  columns?: Updateable<Tables["workflow_runs"]> | undefined;
  /** The run waits for approval. */
  held?: boolean | undefined;
  /** The event's webhook payload, as JSON. */
  payload: string;
}

async function nextRunNumber(db: Db, workflowId: number): Promise<number> {
  const { last_number } = await db
    .insertInto("run_counters")
    .values({ workflow_id: workflowId, last_number: 1 })
    .onConflict((conflict) =>
      conflict.column("workflow_id").doUpdateSet((eb) => ({ last_number: eb("run_counters.last_number", "+", 1) })),
    )
    .returning("last_number")
    .executeTakeFirstOrThrow();
  return last_number;
}

async function insertRun(db: Db, trigger: Trigger, now: string): Promise<Run> {
  const { repo, workflowId, file, event, ref, commit, actor } = trigger;
  const workflow = "error" in file.workflow ? null : file.workflow;
  const name = nameOf(file);
  const title = cutText(trigger.title?.split("\n", 1)[0] ?? "", 255).replaceAll("\0", "");
  const { head_sha = commit.sha, head_in_fork } = trigger.columns ?? {};
  const headCommit = head_sha === commit.sha ? commit : await readCommit(db, repo.id, head_sha);
  const head = {
    repo_id: repo.id,
    head_branch: trigger.columns?.head_branch ?? ref.replace(/^refs\/(heads|tags)\//, ""),
    head_sha,
    head_commit: JSON.stringify(summarizeCommit(headCommit)),
  };
  return db
    .insertInto("workflow_runs")
    .values({
      id: await addWorkflowSuite(db, head_in_fork ? { ...head, head_branch: null } : head, workflowId, event, now),
      ...head,
      workflow_id: workflowId,
      run_number: await nextRunNumber(db, workflowId),
      name,
      path: file.path,
      display_title: title || name,
      event,
      ref,
      sha: headCommit === commit ? null : commit.sha,
      actor_id: actor.id,
      triggering_actor_id: actor.id,
      attempt: 1,
      status: "requested",
      inputs: JSON.stringify(trigger.inputs ?? {}),
      payload: trigger.payload,
      definition: workflow && JSON.stringify(workflow),
      run_started_at: now,
      ...stamps(now),
      ...trigger.columns,
      // The fork may have gone while the event waited.
      head_repo_id: db
        .selectFrom("repos")
        .select("id")
        .where("id", "=", trigger.columns?.head_repo_id ?? 0),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The caller has made sure that the repository and the workflow are enabled. Returns the run's id. */
export async function startRun(tx: WriteContext, trigger: Trigger): Promise<number> {
  const { db, now } = tx;
  const { repo, policy, file } = trigger;
  const run = await insertRun(db, trigger, now);
  spend(db, ((run.definition?.length ?? 0) + run.payload.length) / 30);
  if ("error" in file.workflow) await endRun(tx, run, "failure", file.workflow.error);
  else if (trigger.held) await endRun(tx, run, "action_required");
  else await launch(tx, { repo, policy, run });
  return run.id;
}
