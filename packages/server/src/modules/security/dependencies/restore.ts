// What an import needs.
import { type Db, nameKey } from "../../../kernel/db.ts";
import { packageKey } from "../advisories/model.ts";
import { takeAlertNumbers } from "../alerts/numbers.ts";
import type { DependencyAlert } from "./tables.ts";

export { saveSnapshot } from "./snapshots.ts";

/** Its number is never given to another alert, even if this one cannot be restored. */
export async function restoreAlert(
  db: Db,
  ghsaId: string,
  alert: Omit<DependencyAlert, "id" | "advisory_id" | "name_key">,
): Promise<"restored" | "no advisory" | "taken"> {
  const next = await takeAlertNumbers(db, alert.repo_id, "dependency_bot", 0);
  if (alert.number < next) return "taken";
  await takeAlertNumbers(db, alert.repo_id, "dependency_bot", alert.number - next + 1);
  const advisories = db.selectFrom("advisories").select("id");
  const advisory = await advisories.where("ghsa_key", "=", nameKey(ghsaId)).executeTakeFirst();
  if (!advisory) return "no advisory";
  const name_key = packageKey(alert.ecosystem, alert.name);
  await db
    .insertInto("dependency_alerts")
    .values({ ...alert, advisory_id: advisory.id, name_key })
    .execute();
  return "restored";
}
