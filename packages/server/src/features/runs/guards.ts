import { type EffectivePolicy, effectivePolicy } from "../../domain/actions-policy/effective.ts";
import type { Db } from "../../domain/db.ts";
import { Forbidden } from "../../domain/errors.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import type { Run } from "../../domain/runs/tables.ts";
import { findWorkflow } from "../../domain/workflows.ts";

/** The policy under which a completed run may start again. */
export async function policyForRestart(db: Db, repo: Repo, run: Run): Promise<EffectivePolicy> {
  const policy = await effectivePolicy(db, repo);
  if (!policy.enabled) throw new Forbidden("Workflows are disabled for this repository");
  if ((await findWorkflow(db, repo.id, run.workflow_id))?.disabled) throw new Forbidden("This workflow is disabled");
  return policy;
}
