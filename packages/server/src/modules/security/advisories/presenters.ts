import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../../../kernel/db.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import { pagePath } from "../../../kernel/http/page-paths.ts";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { presentUser } from "../../accounts/index.ts";
import { epssScale, noEpss } from "./model.ts";
import type { FullAdvisory } from "./queries.ts";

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
    html_url: view.web + pagePath(`/advisories/${encodeURIComponent(ghsa_id)}`),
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
