import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { ghost, presentUser } from "../../accounts/index.ts";
import { repoPageUrl } from "../../refs/index.ts";
import type { Repo } from "../../repos/index.ts";
import { type AdvisoryContent, epssScale, noEpss } from "../advisories/model.ts";
import { presentCwes } from "../advisories/presenters.ts";
import type { FullAdvisory } from "../advisories/queries.ts";
import { type AlertDetails, withDetails } from "./queries.ts";
import type { DependencyAlert } from "./tables.ts";

type Shown = Renderable<Schemas["DependencyAlert"]>;

function severityOf({ severity, type }: AdvisoryContent): Schemas["DependencyAlertSeverity"] {
  if (severity !== "unknown") return severity;
  return type === "malware" ? "critical" : "low";
}

const patchOf = (identifier: string | null): { identifier: string } | null => (identifier ? { identifier } : null);

export function presentAlertAdvisory({ row, content, cweNames }: FullAdvisory): Schemas["DependencyAdvisory"] {
  const { ghsa_id, cve_id, summary, cvss_severities, identifiers, published_at, updated_at, withdrawn_at } = content;
  const severity = severityOf(content);
  return {
    ghsa_id,
    cve_id,
    summary,
    description: content.description ?? "",
    severity,
    vulnerabilities: content.vulnerabilities.map((each) => ({
      package: each.package,
      severity,
      vulnerable_version_range: each.vulnerable_version_range ?? ">= 0",
      first_patched_version: patchOf(each.first_patched_version),
    })),
    cvss: { vector_string: cvss_severities.cvss_v3.vector_string, score: cvss_severities.cvss_v3.score ?? 0 },
    cvss_severities,
    epss:
      row.epss_percentage === noEpss
        ? undefined
        : { percentage: row.epss_percentage / epssScale, percentile: row.epss_percentile / epssScale },
    cwes: presentCwes(content.cwes, cweNames),
    identifiers,
    references: content.references.filter((url) => URL.canParse(url)).map((url) => ({ url })),
    published_at,
    updated_at,
    withdrawn_at,
  };
}

export function presentAlert(
  alert: DependencyAlert & AlertDetails,
  repo: Repo,
  view: View,
): Exclude<Shown, { bytes: Buffer }> {
  const { number, ecosystem, name, manifest_path, scope, relationship } = alert;
  const security_advisory = presentAlertAdvisory(alert.advisory);
  return {
    number,
    state: alert.state,
    dependency: { package: { ecosystem, name }, manifest_path, scope, relationship },
    security_advisory,
    security_vulnerability: {
      package: { ecosystem, name },
      severity: security_advisory.severity,
      vulnerable_version_range: alert.vulnerable_range,
      first_patched_version: patchOf(alert.patched_version),
    },
    url: urlOf(view, "getDependencyAlert", { owner: repo.owner_login, repo: repo.name, alert_number: number }),
    html_url: `${repoPageUrl(repo, view)}/security/dependencies/${number}`,
    created_at: alert.created_at,
    updated_at: alert.updated_at,
    dismissed_at: alert.dismissed_at,
    dismissed_by: alert.dismissed_at ? presentUser(alert.dismisser ?? ghost, view) : null,
    dismissed_reason: alert.dismissed_reason,
    dismissed_comment: alert.dismissed_comment,
    fixed_at: alert.fixed_at,
    auto_dismissed_at: alert.auto_dismissed_at,
  };
}

export const loadDependencyAlert = async (db: Db, alert: DependencyAlert, repo: Repo, view: View): Promise<Shown> =>
  presentAlert(found((await withDetails(db, [alert]))[0]), repo, view);
