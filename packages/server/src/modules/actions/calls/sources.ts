// Where a workflow file comes from.

import { isRegularFile } from "../../../git/format.ts";
import { readCommit } from "../../../git/history.ts";
import { findEntry, treeReader, withSizes } from "../../../git/trees.ts";
import type { Db } from "../../../kernel/db.ts";
import { fullName, type Repo } from "../../repos/index.ts";
import { commitId } from "../policies/allowed-actions.ts";
import { findSharedRepo, resolveVersion } from "../policies/sharing.ts";
import { shaOf } from "../runs/queries.ts";
import type { Run, RunJob } from "../runs/tables.ts";
import { WorkflowFileError, type WorkflowSource } from "../workflow-files/model.ts";
import { maxFileBytes, tooLarge } from "../workflow-files/parse.ts";
import type { ListedFile } from "../workflows/workflows.ts";

/** The run's own file. */
export const sourceOfRun = (
  repo: Repo,
  run: Pick<Run, "path" | "ref" | "sha" | "head_sha" | "required_source">,
): WorkflowSource =>
  run.required_source === null
    ? { repoId: repo.id, repo: fullName(repo), path: run.path, ref: run.ref, sha: shaOf(run) }
    : JSON.parse(run.required_source);

/** The file that defines a job. */
export const sourceOfJob = (repo: Repo, run: Run, { called_source }: RunJob): WorkflowSource =>
  called_source === null ? sourceOfRun(repo, run) : JSON.parse(called_source);

export interface Reference {
  path: string;
  /** Absent for a file beside the caller's. */
  remote?: { owner: string; name: string; ref: string };
}

const localForm = /^[.$]\/(\.github\/workflows\/[^/@]{1,250}\.ya?ml)$/;
const remoteForm = /^([\w.-]{1,100})\/([\w.-]{1,100})\/(\.github\/workflows\/[^/@]{1,250}\.ya?ml)@(\S{1,255})$/;

export function parseReference(uses: string): Reference {
  const [, local] = localForm.exec(uses) ?? [];
  if (local) return { path: local };
  const [, owner, name, path, ref] = remoteForm.exec(uses) ?? [];
  if (owner && name && path && ref) {
    const remote = { owner: owner.toLowerCase(), name: name.toLowerCase() };
    return { path, remote: { ...remote, ref: commitId.test(ref) ? ref.toLowerCase() : ref } };
  }
  throw new WorkflowFileError(
    '"uses" must be ./.github/workflows/FILE.yml or OWNER/REPO/.github/workflows/FILE.yml@REF.',
  );
}

/** Undefined if the repository or the ref is absent, or if runs of `repo` may not read it. */
export async function locate(
  db: Db,
  repo: Repo,
  caller: WorkflowSource,
  { path, remote }: Reference,
): Promise<WorkflowSource | undefined> {
  if (!remote) return { ...caller, path };
  const holder = await findSharedRepo(db, repo, remote.owner, remote.name);
  const commit = holder && (await resolveVersion(db, holder.id, remote.ref));
  return holder && commit && { repoId: holder.id, repo: fullName(holder), path, ...commit };
}

export async function findFile(db: Db, { repoId, sha, path }: WorkflowSource): Promise<ListedFile | undefined> {
  const entry = await findEntry(treeReader(db, repoId), (await readCommit(db, repoId, sha)).tree, path);
  if (!entry || !isRegularFile(entry.mode)) return undefined;
  const [file] = await withSizes(db, repoId, [entry]);
  return { path, sha: entry.sha, ...(file && file.size > maxFileBytes && { refusal: tooLarge(path) }) };
}
