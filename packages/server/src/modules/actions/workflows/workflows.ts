import { LRUCache } from "lru-cache";
import { isRegularFile, treeMode } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { readObject } from "../../../git/objects.ts";
import { findEntry, treeReader, withSizes } from "../../../git/trees.ts";
import { batches, type Db, flag, stamps } from "../../../kernel/db.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { inSlices, OverBudget, type Pace, paced, withinBudget } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { InvalidWorkflow, Schedule, Workflow } from "../workflow-files/model.ts";
import { maxFileBytes, parseWorkflow, tooLarge } from "../workflow-files/parse.ts";
import { workflowLane } from "./lane.ts";
import type { WorkflowRow } from "./tables.ts";
import { timetableFor, wakeTimetableAt } from "./timetable.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    /** It starts no run. */
    "sync-workflows": { repoId: number; actorId?: number | undefined };
  }
}

export interface WorkflowFile {
  path: string;
  sha: string;
  workflow: Workflow | InvalidWorkflow;
}

const folder = ".github/workflows";
/** The most that a push reads of one commit's workflow files. */
const limits = { files: 500, bytes: 4_000_000, nameLength: 255 };

/** As JSON, whose length bounds the memory. A file's size would not, since aliases expand. */
const parsed = new LRUCache<string, string>({ maxSize: 16_000_000, sizeCalculation: (json) => json.length + 500 });

export interface ListedFile {
  path: string;
  sha: string;
  /** Set if a limit keeps it from being read. */
  refusal?: InvalidWorkflow;
}

export async function hasWorkflowFolder(db: Db, repoId: number, tree: string): Promise<boolean> {
  return (await findEntry(treeReader(db, repoId), tree, folder))?.mode === treeMode;
}

/**
 * A commit's workflow files, in the order of their names. The first one past the limit carries an error, and the rest
 * are left out.
 */
export async function listWorkflowFiles(db: Db, repoId: number, commitSha: string): Promise<ListedFile[]> {
  const read = treeReader(db, repoId);
  const entry = await findEntry(read, (await readCommit(db, repoId, commitSha)).tree, folder);
  if (entry?.mode !== treeMode) return [];
  const entries = (await read(entry.sha))
    .filter(({ mode, name }) => isRegularFile(mode) && /\.ya?ml$/.test(name))
    .slice(0, limits.files + 1)
    .map(({ mode, name, rawName, sha }) => {
      // A workflow is known by its path, which must be unique and fit in an entry of PostgreSQL's indexes.
      const isBadName = rawName !== undefined || name.length > limits.nameLength;
      return {
        mode,
        sha,
        path: `${folder}/${isBadName ? name.slice(0, limits.nameLength).replace(/\p{Cs}$/u, "") : name}`,
        isBadName,
      };
    });
  let bytes = 0;
  return (await withSizes(db, repoId, entries)).map(({ path, sha, size }, index) => {
    const refused = (cause: string): ListedFile => ({ path, sha, refusal: { error: `${path}: ${cause}` } });
    if (index === limits.files)
      return refused(`Only ${limits.files} workflow files are read, so not this one or any after it.`);
    if (entries[index]?.isBadName)
      return refused(`Its name must be UTF-8, of at most ${limits.nameLength} characters.`);
    if (size > maxFileBytes) return { path, sha, refusal: tooLarge(path) };
    bytes += size;
    return bytes > limits.bytes ? refused(`The workflow files exceed ${limits.bytes} bytes in all.`) : { path, sha };
  });
}

export async function loadWorkflowFile(db: Db, repoId: number, listed: ListedFile, pace: Pace): Promise<WorkflowFile> {
  const { path, sha, refusal } = listed;
  if (refusal) return { path, sha, workflow: refusal };
  const key = `${sha} ${path}`;
  const json = parsed.get(key) ?? JSON.stringify(await parseWorkflow(path, await readObject(db, repoId, sha), pace));
  parsed.set(key, json);
  await pace(10 + json.length / 50);
  return { path, sha, workflow: JSON.parse(json) };
}

/** A large file takes long unless it was read lately, so read it once before a transaction that needs it. */
export async function findWorkflowFile(
  db: Db,
  repoId: number,
  commitSha: string,
  path: string,
): Promise<WorkflowFile | undefined> {
  const listed = (await listWorkflowFiles(db, repoId, commitSha)).find((each) => each.path === path);
  return listed && loadWorkflowFile(db, repoId, listed, inSlices());
}

export const nameOf = ({ path, workflow }: WorkflowFile): string => workflow.name ?? path;

const selectWorkflows = (db: Db, repoId: number) =>
  db.selectFrom("workflows").selectAll().where("repo_id", "=", repoId);

/** By its id or its file's name, as `{workflow_id}` gives them. A deleted one is found too. */
export function findWorkflow(db: Db, repoId: number, idOrFile: string | number): Promise<WorkflowRow | undefined> {
  const text = String(idOrFile);
  const query = selectWorkflows(db, repoId);
  if (/^\d{1,9}$/.test(text)) return query.where("id", "=", Number(text)).executeTakeFirst();
  return query.where("path", "=", text.startsWith(`${folder}/`) ? text : `${folder}/${text}`).executeTakeFirst();
}

/**
 * The row for a file of any ref. One that the default branch never had gets its row here, when it first runs. A fork's
 * file is neither listed nor named by that.
 */
export async function ensureWorkflow(
  { db, now }: WriteContext,
  repoId: number,
  file: WorkflowFile,
  fromFork = false,
): Promise<WorkflowRow> {
  const known = await findWorkflow(db, repoId, file.path);
  if (known && (fromFork || !known.only_in_forks)) return known;
  const values = {
    name: fromFork ? file.path : nameOf(file),
    deleted_at: fromFork ? now : null,
    only_in_forks: flag(fromFork),
    ...stamps(now),
  };
  const write = known
    ? db.updateTable("workflows").set(values).where("id", "=", known.id).returningAll()
    : db
        .insertInto("workflows")
        .values({ repo_id: repoId, path: file.path, ...values })
        .returningAll();
  return write.executeTakeFirstOrThrow();
}

export interface WorkflowChanges {
  changed: { path: string; sha: string; name: string; events: string[]; schedules: Schedule[] }[];
  goneIds: number[];
}

/** How the rows differ from the files of a commit. */
export async function workflowChanges(db: Db, repoId: number, commitSha: string, pace: Pace): Promise<WorkflowChanges> {
  const reader = paced(db, pace);
  const rows = await selectWorkflows(reader, repoId).where("blob_sha", "is not", null).execute();
  const unseen = new Map(rows.map((row) => [row.path, row]));
  const changed = [];
  for (const listed of await listWorkflowFiles(reader, repoId, commitSha)) {
    const { path, sha } = listed;
    const row = unseen.get(path);
    if (row?.blob_sha !== sha || row.events === null) {
      // The cost of writing its row later.
      await pace(300);
      const file = await loadWorkflowFile(db, repoId, listed, pace);
      const { schedules = [] } = "error" in file.workflow ? {} : file.workflow;
      changed.push({ path, sha, name: nameOf(file), events: Object.keys(file.workflow.on ?? {}), schedules });
    }
    unseen.delete(path);
  }
  return { changed, goneIds: [...unseen.values()].map(({ id }) => id) };
}

export async function applyWorkflowChanges(
  { db, now }: WriteContext,
  repoId: number,
  { changed, goneIds }: WorkflowChanges,
  actorId: number | undefined,
): Promise<void> {
  for (const { path, sha, name, events, schedules } of changed) {
    const row = await findWorkflow(db, repoId, path);
    const timetable = timetableFor(schedules, row?.timetable, { after: Date.parse(now), actorId });
    const updated_at = row?.blob_sha === sha ? row.updated_at : now;
    const own = { deleted_at: null, only_in_forks: flag(false) };
    const changes = { name, blob_sha: sha, events: JSON.stringify(events), timetable, ...own, updated_at };
    const saving = row
      ? db.updateTable("workflows").set(changes).where("id", "=", row.id).returning("id")
      : db
          .insertInto("workflows")
          .values({ repo_id: repoId, path, ...changes, created_at: now })
          .returning("id");
    const { id } = await saving.executeTakeFirstOrThrow();
    if (schedules.length > 0 && timetable !== row?.timetable) await wakeTimetableAt(db, id, now);
  }
  for (const ids of batches(goneIds)) {
    const changes = { blob_sha: null, events: null, timetable: null, deleted_at: now, updated_at: now };
    await db.updateTable("workflows").set(changes).where("id", "in", ids).execute();
  }
}

/** Makes the rows follow the commit at the tip of the default branch: at once or, beyond the budget, in a job. */
export async function syncWorkflows(tx: WriteContext, repoId: number, commitSha: string): Promise<void> {
  const { db, now } = tx;
  const actorId = tx.actor?.id;
  try {
    await applyWorkflowChanges(tx, repoId, await workflowChanges(db, repoId, commitSha, withinBudget(db)), actorId);
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    await enqueueJob(db, "sync-workflows", { repoId, actorId }, now, workflowLane(repoId));
  }
}
