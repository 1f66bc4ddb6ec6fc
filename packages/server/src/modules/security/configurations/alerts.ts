import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { changeRepo, type Feature, type Repo, securityChanges } from "../../repos/index.ts";
import { scheduleMatching } from "../dependencies/schedule.ts";
import { hasAlertsOn } from "../dependencies/switches.ts";

type Status = "enabled" | "disabled";

async function setFeature({ db, now }: WriteContext, repo: Repo, feature: Feature, status: Status): Promise<void> {
  await changeRepo(db, repo.id, await securityChanges(db, repo, { [feature]: { status } }), now);
}

export async function setVulnerabilityAlerts(tx: WriteContext, repo: Repo, status: Status): Promise<void> {
  await setFeature(tx, repo, "dependency_bot_alerts", status);
  if (status === "enabled" && !hasAlertsOn(repo)) await scheduleMatching(tx, repo.id);
}

export async function setSecurityUpdates(tx: WriteContext, repo: Repo, status: Status): Promise<void> {
  if (status === "enabled" && !hasAlertsOn(repo)) {
    const message = "Vulnerability alerts must be enabled to configure automated security fixes.";
    throw new Invalid({ message }, message);
  }
  await setFeature(tx, repo, "dependency_bot_security_updates", status);
}
