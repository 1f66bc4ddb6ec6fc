import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { Forbidden, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Visibility } from "../../access/index.ts";
import { findOrg } from "../../orgs/index.ts";
import { findConfiguration, type Repo, settingsOf } from "../../repos/index.ts";
import type { ScanAlert } from "./queries.ts";

async function mayDismiss(db: Db, repo: Repo, visibility: Visibility): Promise<boolean> {
  if (repo.viewer_manages_security || repo.security_diverged || repo.security_configuration_id === null) return true;
  const configuration = await findConfiguration(db, repo.owner_id, repo.security_configuration_id);
  if (!configuration || settingsOf(configuration).code_scanning_delegated_alert_dismissal !== "enabled") return true;
  return visibility.userId !== null && (await findOrg(db, visibility, repo.owner_id))?.viewer_role === "admin";
}

export async function changeAlert(
  tx: WriteContext,
  visibility: Visibility,
  repo: Repo,
  alert: ScanAlert,
  { state, dismissed_reason = null, dismissed_comment = null }: Schemas["CodeScanningAlertChange"],
): Promise<void> {
  const [{ db, now, actor }, dismisses] = [tx, state === "dismissed"];
  if (dismisses && !dismissed_reason)
    throw new Invalid({
      field: "dismissed_reason",
      code: "missing_field",
      message: "Dismissing an alert needs a dismissed_reason.",
    });
  if (dismisses && !(await mayDismiss(db, repo, visibility)))
    throw new Forbidden(
      "The security configuration lets only owners and security managers dismiss code scanning alerts.",
    );
  if (!dismisses && !alert.dismissed_at) return;
  const columns = dismisses
    ? { dismissed_at: now, dismissed_by_id: actor?.id ?? null, dismissed_reason, dismissed_comment }
    : { dismissed_at: null, dismissed_by_id: null, dismissed_reason: null, dismissed_comment: null };
  await db
    .updateTable("scan_alerts")
    .set({ ...columns, updated_at: now })
    .where("id", "=", alert.id)
    .execute();
  if (dismisses && alert.dismissed_at) return;
  const action = dismisses ? "closed_by_user" : "reopened_by_user";
  await tx.emit({ type: "code_scanning.alert_changed", action, repoId: repo.id, number: alert.number });
  await tx.emit({ type: "code_scanning.results_changed", repo });
}
