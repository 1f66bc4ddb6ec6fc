import type { Signatures } from "@forgeline/contract";
import { readCommit } from "../../../git/history.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { inSlices } from "../../../kernel/work-budget.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import type { Repo } from "../../repos/index.ts";
import { preloadCalls } from "../calls/resolve.ts";
import { effectivePolicy } from "../policies/effective.ts";
import { checkInputs } from "../workflow-files/inputs.ts";
import type { Input } from "../workflow-files/model.ts";
import type { WorkflowRow } from "../workflows/tables.ts";
import { findWorkflowFile } from "../workflows/workflows.ts";
import type { RenderEvent } from "./event-payloads.ts";
import { startRun } from "./start.ts";

const refusal = (field: string, message: string): Invalid => new Invalid({ field, message }, message);

/** A branch wins over a tag of the same name. */
async function resolveRef(db: Db, repoId: number, name: string): Promise<{ ref: string; sha: string } | undefined> {
  const candidates = [branchRef(name), `refs/tags/${name}`, `refs/${name}`, name];
  for (const ref of candidates.filter((each) => /^refs\/(heads|tags)\//.test(each))) {
    const sha = await readRef(db, repoId, ref);
    if (sha) return { ref, sha };
  }
  return undefined;
}

async function fileOn(db: Db, workflow: WorkflowRow, ref: string) {
  const target = await resolveRef(db, workflow.repo_id, ref);
  const file = target && (await findWorkflowFile(db, workflow.repo_id, target.sha, workflow.path));
  return file && { target, file };
}

/** Call it before the transaction, which then finds the parsed file in the cache. It refuses nothing. */
export async function preloadWorkflowFile(db: Db, workflow: WorkflowRow, ref: string): Promise<void> {
  const found = await fileOn(db, workflow, ref);
  if (found) await preloadCalls(db, workflow.repo_id, found.target, found.file.workflow, inSlices());
}

/** What a dispatch on this branch or tag takes. Undefined if the workflow cannot be dispatched there. */
export async function dispatchInputsOf(db: Db, workflow: WorkflowRow, ref: string): Promise<Input[] | undefined> {
  const parsed = (await fileOn(db, workflow, ref))?.file.workflow;
  return parsed && !("error" in parsed) ? (parsed.inputs ?? undefined) : undefined;
}

/** Returns the id of the new run. */
export async function dispatchWorkflow(
  tx: WriteContext<Actor>,
  repo: Repo,
  { id: workflowId, path, disabled }: WorkflowRow,
  input: Pick<Signatures["dispatchWorkflow"]["body"], "ref" | "inputs">,
  render: RenderEvent,
): Promise<number> {
  const { db, actor } = tx;
  const policy = await effectivePolicy(db, repo);
  if (!policy.enabled) throw refusal("workflow_id", "Workflows are disabled for this repository");
  if (disabled) throw refusal("workflow_id", "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
  const target = await resolveRef(db, repo.id, input.ref);
  if (!target) throw refusal("ref", `No ref found for: ${input.ref}`);
  const { ref, sha } = target;
  const file = await findWorkflowFile(db, repo.id, sha, path);
  if (!file) throw refusal("ref", `${path} does not exist on ${input.ref}`);
  if ("error" in file.workflow) throw refusal("ref", file.workflow.error);

  const inputs = checkInputs(file.workflow, input.inputs);
  // In the event, unlike the `inputs` context, every value is text.
  const texts = Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, String(value)]));
  const fields = { ref, workflow: path, inputs: texts };
  const payload = await render(db, { fields }, { repoId: repo.id, sender: actor, site: tx.site });
  const commit = await readCommit(db, repo.id, sha);
  return startRun(tx, {
    repo,
    policy,
    workflowId,
    file,
    ref,
    commit,
    actor,
    event: "workflow_dispatch",
    inputs,
    payload,
  });
}
