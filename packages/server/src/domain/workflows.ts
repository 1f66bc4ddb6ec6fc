import type { Generated, Selectable } from "kysely";
import { LRUCache } from "lru-cache";
import { batches, type Db, type Flag, stamps, type Timestamped } from "./db.ts";
import { isRegularFile, treeMode } from "./git/format.ts";
import { readCommit } from "./git/history.ts";
import { readObject } from "./git/objects.ts";
import { findEntry, type TreeFile, treeReader, withSizes } from "./git/trees.ts";
import type { Broken, Workflow } from "./workflow-files/model.ts";
import { maxFileBytes, parseWorkflow, tooLarge } from "./workflow-files/parse.ts";

interface WorkflowsTable extends Timestamped {
  repo_id: number;
  path: string;
  name: string;
  /** The file's blob on the default branch. Null if it is not there. */
  blob_sha: string | null;
  disabled: Generated<Flag>;
  /** When the file left the default branch. The row stays, for its runs. */
  deleted_at: string | null;
}

declare module "./db.ts" {
  interface Tables {
    workflows: WorkflowsTable;
  }
}

export type WorkflowRow = Selectable<WorkflowsTable>;

export interface WorkflowFile {
  path: string;
  sha: string;
  /** Shared between callers, so not to be changed. */
  workflow: Workflow | Broken;
}

const folder = ".github/workflows";
/** What one commit can make a push read. */
const limits = { files: 500, bytes: 4_000_000 };

const parsed = new LRUCache<string, Workflow | Broken>({ maxSize: 2 * limits.bytes });

async function load(db: Db, repoId: number, { path, sha, size }: TreeFile): Promise<Workflow | Broken> {
  const key = `${sha} ${path}`;
  const workflow = parsed.get(key) ?? (await parseWorkflow(path, await readObject(db, repoId, sha)));
  parsed.set(key, workflow, { size: size + 1000 });
  return workflow;
}

/** A commit's workflow files, in the order of their names. */
export async function readWorkflowFiles(db: Db, repoId: number, commitSha: string): Promise<WorkflowFile[]> {
  const read = treeReader(db, repoId);
  const entry = await findEntry(read, (await readCommit(db, repoId, commitSha)).tree, folder);
  if (entry?.mode !== treeMode) return [];
  const entries = (await read(entry.sha))
    .filter(({ mode, name }) => isRegularFile(mode) && /\.ya?ml$/.test(name))
    .slice(0, limits.files)
    .map(({ mode, name, sha }) => ({ mode, sha, path: `${folder}/${name}` }));
  const files: WorkflowFile[] = [];
  let bytes = 0;
  for (const file of await withSizes(db, repoId, entries)) {
    const { path, sha, size } = file;
    bytes += size > maxFileBytes ? 0 : size;
    if (size > maxFileBytes) files.push({ path, sha, workflow: tooLarge(path) });
    else if (bytes <= limits.bytes) files.push({ path, sha, workflow: await load(db, repoId, file) });
    else
      files.push({
        path,
        sha,
        workflow: { error: `${path}: The workflow files exceed ${limits.bytes} bytes in all.` },
      });
  }
  return files;
}

const nameOf = ({ path, workflow }: WorkflowFile): string => ("error" in workflow ? path : workflow.name);

const selectWorkflows = (db: Db, repoId: number) =>
  db.selectFrom("workflows").selectAll().where("repo_id", "=", repoId);

/** By its id or its file's name, as `{workflow_id}` gives them. A deleted one is found too. */
export function findWorkflow(db: Db, repoId: number, idOrFile: string | number): Promise<WorkflowRow | undefined> {
  const text = String(idOrFile);
  const query = selectWorkflows(db, repoId);
  if (/^\d{1,9}$/.test(text)) return query.where("id", "=", Number(text)).executeTakeFirst();
  return query.where("path", "=", text.startsWith(`${folder}/`) ? text : `${folder}/${text}`).executeTakeFirst();
}

/** The row for a file of any ref. One that the default branch never had gets its row here, when it first runs. */
export async function ensureWorkflow(db: Db, repoId: number, file: WorkflowFile, now: string): Promise<WorkflowRow> {
  return (
    (await findWorkflow(db, repoId, file.path)) ??
    db
      .insertInto("workflows")
      .values({ repo_id: repoId, path: file.path, name: nameOf(file), ...stamps(now) })
      .returningAll()
      .executeTakeFirstOrThrow()
  );
}

/** Makes the rows follow the commit at the tip of the default branch. */
export async function syncWorkflows(db: Db, repoId: number, commitSha: string, now: string): Promise<void> {
  const rows = await selectWorkflows(db, repoId).where("blob_sha", "is not", null).execute();
  const unseen = new Map(rows.map((row) => [row.path, row]));
  for (const file of await readWorkflowFiles(db, repoId, commitSha)) {
    const row = unseen.get(file.path) ?? (await ensureWorkflow(db, repoId, file, now));
    unseen.delete(file.path);
    if (row.blob_sha === file.sha) continue;
    const changes = { name: nameOf(file), blob_sha: file.sha, deleted_at: null, updated_at: now };
    await db.updateTable("workflows").set(changes).where("id", "=", row.id).execute();
  }
  for (const ids of batches([...unseen.values()].map(({ id }) => id))) {
    const changes = { blob_sha: null, deleted_at: now, updated_at: now };
    await db.updateTable("workflows").set(changes).where("id", "in", ids).execute();
  }
}

export function stateOf({ deleted_at, disabled }: WorkflowRow): "active" | "deleted" | "disabled_manually" {
  if (deleted_at) return "deleted";
  return disabled ? "disabled_manually" : "active";
}
