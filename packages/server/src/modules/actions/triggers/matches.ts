import { compareTrees } from "../../../git/changes.ts";
import { commitsBeyond, readCommit, type StoredCommit } from "../../../git/history.ts";
import { peelToCommit } from "../../../git/peel.ts";
import { treeReader } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";
import { type Pace, paced } from "../../../kernel/work-budget.ts";
import type { Site } from "../../../kernel/write.ts";
import { once } from "../../../platform/shared-calls.ts";
import type { AccountRef } from "../../accounts/index.ts";
import type { RequiredWorkflow } from "../../rules/index.ts";
import { preloadCalls } from "../calls/resolve.ts";
import type { PayloadSource, RenderEvent } from "../runs/event-payloads.ts";
import { matchesEvent } from "../workflow-files/filters.ts";
import { invalidWorkflow, WorkflowFileError, type WorkflowSource } from "../workflow-files/model.ts";
import { listWorkflowFiles, loadWorkflowFile, type WorkflowFile } from "../workflows/workflows.ts";
import { loadRequired } from "./required.ts";
import type { RunEvent } from "./trigger-runs.ts";

/** An event whose runs have not all started. */
export interface PendingEvent extends Omit<RunEvent, "at" | "payload"> {
  at: NonNullable<RunEvent["at"]>;
  /** JSON, once it is rendered. */
  payload: PayloadSource | string;
  actor: AccountRef | null;
  site: Site | undefined;
  /** The index of the first workflow file that is still to be looked at. */
  from: number;
}

export interface Match {
  /** The index among the commit's workflow files, or among the required ones. */
  index: number;
  file: WorkflowFile;
  required?: { rule: RequiredWorkflow; source: WorkflowSource | undefined };
  commit: StoredCommit;
  payload: string;
}

const comparedFiles = 3000;

/** A new branch is compared with the commit at which it leaves the others. */
async function forkPoint(db: Db, repoId: number, tip: string, otherTips: string[]): Promise<string | undefined> {
  const own = await commitsBeyond(db, repoId, tip, otherTips);
  const shas = new Set(own.map(({ sha }) => sha));
  return own.length === 0 ? tip : own.flatMap(({ parents }) => parents).find((sha) => !shas.has(sha));
}

async function changedPathsOf(db: Db, { repoId, filtered }: PendingEvent): Promise<string[] | undefined> {
  if (!filtered?.changes) return undefined;
  const { from, to } = filtered.changes;
  const treeOf = async (sha: string): Promise<string> => (await readCommit(db, repoId, sha)).tree;
  const base = Array.isArray(from) ? await forkPoint(db, repoId, to, from) : from;
  const [before, after] = [base && (await treeOf(base)), await treeOf(to)];
  const { changes, truncated } = await compareTrees(treeReader(db, repoId), before, after, comparedFiles);
  return truncated ? undefined : changes.map(({ path }) => path);
}

export const payloadOf = async (db: Db, event: PendingEvent, render: RenderEvent): Promise<string> => {
  const { payload, repoId, actor: sender, site } = event;
  return typeof payload === "string" ? payload : render(db, payload, { repoId, sender, site });
};

/**
 * The workflow files that an event triggers. It only reads, and reports its work to `pace`. A file whose triggers cannot
 * be read gets a run at every push, which shows why.
 */
export async function* matchesOf(db: Db, event: PendingEvent, render: RenderEvent, pace: Pace): AsyncGenerator<Match> {
  const { name, action, repoId, at, filtered, from } = event;
  const reader = paced(db, pace);
  const sha = await peelToCommit(reader, repoId, at.sha);
  if (!sha) return;
  const subject = { name, action, ...filtered, changedPaths: once(() => changedPathsOf(reader, event)) };
  const details = once(async () => ({
    commit: await readCommit(reader, repoId, sha),
    payload: await payloadOf(reader, event, render),
  }));

  async function ifTriggered(file: WorkflowFile): Promise<WorkflowFile | undefined> {
    const { on } = file.workflow;
    try {
      return (on ? await matchesEvent(on, subject, pace) : name === "push") ? file : undefined;
    } catch (fault) {
      if (!(fault instanceof WorkflowFileError)) throw fault;
      return { ...file, workflow: { ...invalidWorkflow(file.path, fault), name: file.workflow.name } };
    }
  }

  for (const [index, rule] of [...(event.required ?? []).entries()].slice(from)) {
    const { file, source, event: wanted } = await loadRequired(db, repoId, rule, pace);
    if (wanted !== name) continue;
    if (source) await preloadCalls(db, source.repoId, source, file.workflow, pace);
    const match = { index, file, required: { rule, source }, ...(await details()) };
    await pace(1500);
    yield match;
  }
  if (event.required) return;

  const files = await listWorkflowFiles(reader, repoId, event.filesAt ?? sha);
  for (const [index, listed] of [...files.entries()].slice(from)) {
    if (listed.path !== (event.onlyPath ?? listed.path) || listed.path === event.exceptPath) continue;
    const file = await ifTriggered(await loadWorkflowFile(db, repoId, listed, pace));
    if (!file) continue;
    await preloadCalls(db, repoId, { ref: at.ref, sha: event.filesAt ?? sha }, file.workflow, pace);
    const match = { index, file, ...(await details()) };
    await pace(1500);
    yield match;
  }
}
