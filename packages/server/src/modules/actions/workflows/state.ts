import type { Flag } from "../../../kernel/db.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { RequiredWorkflow } from "../../rules/index.ts";
import type { WorkflowRow } from "./tables.ts";

/** A workflow that a ruleset requires is known by a path that no file of the repository can have. */
export const requiredFolder = "required/";
export const requiredPathOf = ({ repository_id, path }: RequiredWorkflow): string =>
  `${requiredFolder}${repository_id}/${path}`;

/** A deleted workflow can be switched too, as its file may still run on other branches. */
async function setDisabled({ db, now }: WriteContext, workflow: WorkflowRow, disabled: Flag): Promise<void> {
  if (workflow.disabled === disabled) return;
  await db.updateTable("workflows").set({ disabled, updated_at: now }).where("id", "=", workflow.id).execute();
}

export function stateOf({ deleted_at, disabled }: WorkflowRow): "active" | "deleted" | "disabled_manually" {
  if (deleted_at) return "deleted";
  return disabled ? "disabled_manually" : "active";
}

export async function activateWorkflow(tx: WriteContext, workflow: WorkflowRow): Promise<void> {
  await setDisabled(tx, workflow, 0);
  await tx.db.updateTable("workflows").set({ ever_enabled: 1 }).where("id", "=", workflow.id).execute();
}

export async function deactivateWorkflow(tx: WriteContext, workflow: WorkflowRow): Promise<void> {
  if (workflow.path.startsWith(requiredFolder)) throw new Forbidden("A required workflow cannot be disabled.");
  if (workflow.disabled) throw new Forbidden("Unable to disable a workflow that is not active.");
  await setDisabled(tx, workflow, 1);
}
