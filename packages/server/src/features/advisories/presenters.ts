import type { Schemas } from "@forgeline/contract";
import { epssScale, noEpss } from "../../domain/advisories/model.ts";
import { nameKey } from "../../domain/db.ts";
import type { Renderable } from "../../http/json.ts";
import { presentUser } from "../../http/presenters/accounts.ts";
import { urlOf, type View } from "../../http/view.ts";
import type { FullAdvisory } from "./store.ts";

const decimal = (billionths: number): string => (billionths / epssScale).toFixed(9).replace(/\.?0+$/, "");

export function presentAdvisory(
  { row, content, cweNames, users }: FullAdvisory,
  view: View,
): Renderable<Schemas["Advisory"]> {
  const { ghsa_id, cve_id, cwes, credits, ...described } = content;
  const { epss_percentage, epss_percentile } = row;
  return {
    id: row.id,
    ghsa_id,
    cve_id,
    url: urlOf(view, "getAdvisory", { ghsa_id }),
    html_url: `${view.web}/advisories/${encodeURIComponent(ghsa_id)}`,
    repository_advisory_url: null,
    ...described,
    cvss: content.cvss_severities.cvss_v3,
    cwes: cwes.map((cwe) => ({ cwe_id: `CWE-${cwe}`, name: cweNames.get(cwe) ?? `CWE-${cwe}` })),
    epss:
      epss_percentage === noEpss
        ? []
        : [{ percentage: epss_percentage / epssScale, percentile: decimal(epss_percentile) }],
    credits: credits.flatMap(({ name, type }) => {
      const user = users.get(nameKey(name));
      return user ? [{ user: presentUser(user, view), type }] : [];
    }),
  };
}
