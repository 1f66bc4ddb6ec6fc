import { found } from "../../../kernel/errors.ts";
import { accountsById } from "../../accounts/index.ts";
import { loadCodeScanning } from "../../security/index.ts";
import { inDialect, type Payload } from "./context.ts";

export const code_scanning_alert: Payload<"code_scanning_alert"> = async (
  { action, repoId, number, scanned },
  { db, repo, view },
) => {
  const { findScanAlert, presentScanAlert } = await loadCodeScanning();
  const alert = found(await findScanAlert(db, repoId, number, scanned?.ref));
  const shown = presentScanAlert(alert, found(repo), await accountsById(db, [alert.dismissed_by_id]), view);
  return {
    action,
    // GitHub's description of the payload allows no time there.
    alert: { ...inDialect(view, "CodeScanningAlert", shown), fixed_at: shown.fixed_at ? undefined : null },
    ref: scanned?.ref ?? "",
    commit_oid: scanned?.commit_sha ?? "",
  };
};
