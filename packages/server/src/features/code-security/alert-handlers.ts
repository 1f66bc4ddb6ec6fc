import { featureBits } from "../../domain/code-security/features.ts";
import { securityChanges } from "../../domain/code-security/repository-changes.ts";
import { NotFound } from "../../domain/errors.ts";
import { changeRepo } from "../../domain/repositories/lifecycle.ts";
import type { Handler } from "../../http/handler.ts";

const switchAlerts =
  (status: "enabled" | "disabled"): Handler<"enableVulnerabilityAlerts" | "disableVulnerabilityAlerts"> =>
  async ({ db, repo, now }) => {
    await changeRepo(db, repo.id, await securityChanges(db, repo, { dependency_bot_alerts: { status } }), now);
    return { status: 204 };
  };

export const checkVulnerabilityAlerts: Handler<"checkVulnerabilityAlerts"> = ({ repo }) => {
  if (!(repo.security_features & featureBits.dependency_bot_alerts))
    throw new NotFound("Vulnerability alerts are disabled.");
  return { status: 204 };
};

export const enableVulnerabilityAlerts: Handler<"enableVulnerabilityAlerts"> = switchAlerts("enabled");

export const disableVulnerabilityAlerts: Handler<"disableVulnerabilityAlerts"> = switchAlerts("disabled");
