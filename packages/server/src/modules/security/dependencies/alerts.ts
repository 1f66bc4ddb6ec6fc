import type { Signatures } from "@forgeline/contract";
import type { Updateable } from "kysely";
import { stamps, type Tables } from "../../../kernel/db.ts";
import { Conflict, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { takeAlertNumbers } from "../alerts/numbers.ts";
import type { DependencyAlertChange } from "./events.ts";
import type { DependencyAlert, Finding } from "./tables.ts";

type Columns = Updateable<Tables["dependency_alerts"]>;
type Action = Exclude<DependencyAlertChange["action"], "created">;

const states: Record<Action, DependencyAlert["state"]> = {
  fixed: "fixed",
  dismissed: "dismissed",
  auto_dismissed: "auto_dismissed",
  reopened: "open",
  reintroduced: "open",
  auto_reopened: "open",
};

export const saveAlert = ({ db }: WriteContext, id: number, columns: Columns): Promise<DependencyAlert> =>
  db.updateTable("dependency_alerts").set(columns).where("id", "=", id).returningAll().executeTakeFirstOrThrow();

/** Each state clears what the one before it recorded. */
export async function moveAlert(
  tx: WriteContext,
  id: number,
  action: Action,
  columns: Columns = {},
): Promise<DependencyAlert> {
  const state = states[action];
  const alert = await saveAlert(tx, id, {
    state,
    updated_at: tx.now,
    fixed_at: state === "fixed" ? tx.now : null,
    auto_dismissed_at: state === "auto_dismissed" ? tx.now : null,
    dismissed_at: null,
    dismissed_by_id: null,
    dismissed_reason: null,
    dismissed_comment: null,
    ...columns,
  });
  await tx.emit({ type: "dependency_alert.changed", action, alert });
  return alert;
}

export async function openAlert(tx: WriteContext, repo_id: number, finding: Finding): Promise<void> {
  const number = await takeAlertNumbers(tx.db, repo_id, "dependency_bot");
  const alert = await tx.db
    .insertInto("dependency_alerts")
    .values({ ...finding, repo_id, number, state: "open", ...stamps(tx.now) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.emit({ type: "dependency_alert.changed", action: "created", alert });
}

/** Dismisses or reopens it. To dismiss it again replaces the reason. */
export async function triageAlert(
  tx: WriteContext,
  alert: DependencyAlert,
  { state, dismissed_reason, dismissed_comment }: Signatures["updateDependencyAlert"]["body"],
): Promise<DependencyAlert> {
  if (alert.state === "fixed") throw new Conflict("The alert is fixed, so it cannot be dismissed or reopened.");
  if (alert.state === "auto_dismissed") throw new Conflict("The alert is closed, as its advisory was withdrawn.");
  if (state === "open") return alert.state === "open" ? alert : moveAlert(tx, alert.id, "reopened");
  if (!dismissed_reason)
    throw new Invalid({ field: "dismissed_reason", code: "missing_field", message: "A dismissal needs a reason." });
  const dismissal = {
    dismissed_at: tx.now,
    dismissed_by_id: tx.actor?.id ?? null,
    dismissed_reason,
    dismissed_comment: dismissed_comment || null,
  };
  return alert.state === "open" ? moveAlert(tx, alert.id, "dismissed", dismissal) : saveAlert(tx, alert.id, dismissal);
}
