// Workflows that a ruleset requires. They run on a pull request as its repository's own do, but their files come from
// the repository that the rule names.

import { branchRef } from "../../../git/refs.ts";
import { type Db, stamps } from "../../../kernel/db.ts";
import { oncePerTransaction, type Pace, paced } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Pull } from "../../pulls/index.ts";
import { fullName, type Repo, repoById } from "../../repos/index.ts";
import { type RequiredWorkflow, requiredRunsOf, requirementKey, workflowsRequiredOn } from "../../rules/index.ts";
import { findFile } from "../calls/sources.ts";
import { commitId } from "../policies/allowed-actions.ts";
import { findRequiredSource, requiredNotFound } from "../policies/required-sources.ts";
import { resolveVersion } from "../policies/sharing.ts";
import type { WorkflowSource } from "../workflow-files/model.ts";
import { requiredPathOf } from "../workflows/state.ts";
import type { WorkflowRow } from "../workflows/tables.ts";
import { loadWorkflowFile, nameOf, type WorkflowFile } from "../workflows/workflows.ts";
import type { RunEvent } from "./trigger-runs.ts";

/** Those that an event of a pull request starts, whatever their own filters say. */
export async function requiredFor(
  db: Db,
  pull: Pull,
  event: Pick<RunEvent, "name" | "action">,
): Promise<RequiredWorkflow[]> {
  const { name, action = "" } = event;
  if (name !== "pull_request" && name !== "pull_request_target") return [];
  if (!pull.is_open || !["opened", "synchronize", "reopened", "edited"].includes(action)) return [];
  const { repo_id, base_ref } = pull;
  const required = await oncePerTransaction(db, `required workflows ${repo_id} ${base_ref}`, async () =>
    workflowsRequiredOn(db, await repoById(db, repo_id), branchRef(base_ref)),
  );
  if (action !== "edited" || required.length === 0) return required;
  // A new base needs new runs.
  const started = (await requiredRunsOf(db, repo_id, [pull]))(pull);
  return required.filter((workflow) => !started.has(requirementKey(workflow)));
}

async function locateRequired(db: Db, repo: Repo, rule: RequiredWorkflow): Promise<WorkflowSource | undefined> {
  const { repository_id, path, ref, sha } = rule;
  if (!/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) || (sha && !commitId.test(sha))) return undefined;
  const holder = await findRequiredSource(db, repo, repository_id);
  const commit =
    holder && (await resolveVersion(db, holder.id, sha?.toLowerCase() || ref || branchRef(holder.default_branch)));
  return holder && commit && { repoId: holder.id, repo: fullName(holder), path, ...commit };
}

export interface RequiredFile {
  /** One that cannot run is broken, so that its run shows why. */
  file: WorkflowFile;
  /** A file that has both runs once, on the event that is given less. */
  event: "pull_request" | "pull_request_target";
  source?: WorkflowSource;
}

export async function loadRequired(db: Db, repoId: number, rule: RequiredWorkflow, pace: Pace): Promise<RequiredFile> {
  const [{ path }, reader] = [rule, paced(db, pace)];
  const broken = (error: string): RequiredFile => ({
    file: { path, sha: "", workflow: { error } },
    event: "pull_request",
  });
  const source = await locateRequired(reader, await repoById(reader, repoId), rule);
  const listed = source && (await findFile(reader, source));
  if (!source || !listed) return broken(requiredNotFound(path));
  const file = await loadWorkflowFile(db, source.repoId, listed, pace);
  const { workflow } = file;
  // Messages name another repository's file in full.
  const holder = source.repoId === repoId ? "" : `${source.repo}/`;
  if ("error" in workflow) return broken(holder + workflow.error);
  const event = (["pull_request", "pull_request_target"] as const).find((name) => name in workflow.on);
  if (!event) return broken(`${holder}${path}: A required workflow needs "on: pull_request" or "pull_request_target".`);
  return { file: { ...file, workflow: { ...workflow, path: holder + path } }, event, source };
}

/** It has a row of its own, apart from any of the repository's files. */
export function ensureRequiredWorkflow(
  { db, now }: WriteContext,
  repoId: number,
  rule: RequiredWorkflow,
  file: WorkflowFile,
): Promise<WorkflowRow> {
  const name = nameOf(file);
  return db
    .insertInto("workflows")
    .values({ repo_id: repoId, path: requiredPathOf(rule), name, ...stamps(now) })
    .onConflict((conflict) => conflict.columns(["repo_id", "path"]).doUpdateSet({ name }))
    .returningAll()
    .executeTakeFirstOrThrow();
}
