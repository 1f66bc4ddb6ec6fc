import type { Services } from "../../../kernel/services.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { type AdvisoryContent, loadRepoAdvisories } from "../../security/index.ts";
import { loadPayloadContext, viewFor } from "../payloads/context.ts";
import { deliveriesOf, queueDeliveries } from "../publish.ts";

const inGithubWords = (severity: string): string => (severity === "medium" ? "moderate" : severity);

/** `security_advisory` is about the whole site, so it goes to each app that subscribes, wherever it is installed. */
export async function announceToApps(
  { db, now }: WriteContext,
  services: Services,
  action: string,
  content: AdvisoryContent,
): Promise<void> {
  const hooks = await db
    .selectFrom("apps")
    .innerJoin("webhooks", "webhooks.app_id", "apps.id")
    .selectAll("webhooks")
    .select("apps.owner_id")
    .where("apps.events", "like", '%"security_advisory"%')
    .where("webhooks.active", "=", 1)
    .where(isLiveAccount("apps.owner_id"))
    .orderBy("apps.id")
    .execute();
  const { cweNamesOf, presentCwes } = await loadRepoAdvisories();
  const { ghsa_id, cve_id, summary, description, identifiers, cvss_severities, cwes } = content;
  const severity = inGithubWords(content.severity);
  const security_advisory = {
    ...{ ghsa_id, cve_id, summary, description, severity, identifiers, cvss_severities },
    cvss: { vector_string: cvss_severities.cvss_v3.vector_string, score: cvss_severities.cvss_v3.score ?? 0 },
    cwes: presentCwes(cwes, await cweNamesOf(db, cwes)),
    references: content.references.map((url) => ({ url })),
    published_at: content.published_at,
    updated_at: content.updated_at,
    withdrawn_at: content.withdrawn_at,
    vulnerabilities: content.vulnerabilities.map(({ first_patched_version: identifier, ...each }) => ({
      package: each.package,
      severity,
      vulnerable_version_range: each.vulnerable_version_range,
      first_patched_version: identifier === null ? null : { identifier },
    })),
  };
  for (const { owner_id, ...hook } of hooks) {
    const context = await loadPayloadContext(db, services, viewFor(hook, services), { orgId: owner_id }, undefined);
    const fields = { action, security_advisory, organization: undefined, sender: undefined };
    await queueDeliveries(db, deliveriesOf([hook], context, "security_advisory", fields), now);
  }
}
