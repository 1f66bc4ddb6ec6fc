import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { repoRole } from "../../access/index.ts";
import { userNamed } from "../../accounts/index.ts";
import type { Repo } from "../../repos/index.ts";
import { rolesOf } from "../../rules/index.ts";
import { assertMayResolve } from "./delegation.ts";
import type { SecretAlert } from "./tables.ts";

type Changes = Schemas["SecretAlertChanges"];

function assertConsistent({ state, resolution, resolution_comment, assignee }: Changes): void {
  if (!state && assignee === undefined)
    throw new Invalid({ field: "state", code: "missing_field", message: 'Send "state" or "assignee".' });
  if (state === "resolved" && !resolution)
    throw new Invalid({ field: "resolution", code: "missing_field", message: "A resolved alert needs a resolution." });
  if (state !== "resolved" && resolution)
    throw new Invalid({ field: "resolution", code: "invalid", message: 'A resolution needs the state "resolved".' });
  if (!state && resolution_comment)
    throw new Invalid({ field: "resolution_comment", code: "invalid", message: "A comment needs a state." });
}

async function assigneeNamed(db: Db, repo: Repo, login: string): Promise<number> {
  const { id } = await userNamed(db, login, "assignee");
  if ((await rolesOf(db, repo.id, id)).role >= repoRole.write) return id;
  throw new Invalid({ field: "assignee", code: "invalid", message: `${login} cannot push to this repository.` });
}

export async function updateAlert(
  tx: WriteContext<Actor>,
  repo: Repo,
  before: SecretAlert,
  changes: Changes,
): Promise<SecretAlert> {
  const { db, actor, now } = tx;
  const { state, resolution = null, resolution_comment = null, assignee } = changes;
  assertConsistent(changes);
  let alert = before;
  async function save(columns: Partial<SecretAlert>): Promise<void> {
    const values = { ...columns, updated_at: now };
    await db.updateTable("secret_alerts").set(values).where("id", "=", alert.id).execute();
    alert = { ...alert, ...values };
  }

  if (state === "resolved") {
    await assertMayResolve(db, repo, actor.id);
    await save({ resolution, resolution_comment, resolved_at: now, resolved_by_id: actor.id });
    if (resolution !== before.resolution) await tx.emit({ type: "secret_alert.changed", action: "resolved", alert });
  } else if (state === "open" && before.resolution) {
    await save({ resolution: null, resolution_comment, resolved_at: null, resolved_by_id: null });
    await tx.emit({ type: "secret_alert.changed", action: "reopened", alert });
  }

  const assignee_id = assignee ? await assigneeNamed(db, repo, assignee) : null;
  if (assignee === undefined || assignee_id === before.assignee_id) return alert;
  await save({ assignee_id });
  for (const [action, assigneeId] of [
    ["unassigned", before.assignee_id],
    ["assigned", assignee_id],
  ] as const)
    if (assigneeId !== null) await tx.emit({ type: "secret_alert.changed", action, alert, assigneeId });
  return alert;
}
