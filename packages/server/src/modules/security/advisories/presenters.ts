import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../../../kernel/db.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import { accountPath, pagePath } from "../../../kernel/http/page-paths.ts";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { presentUser } from "../../accounts/index.ts";
import { epssScale, noEpss } from "./model.ts";
import type { FullAdvisory, Origin } from "./queries.ts";

const decimal = (billionths: number): string => (billionths / epssScale).toFixed(9).replace(/\.?0+$/, "");

export const presentCwes = (cwes: number[], names: Map<number, string>): Schemas["Advisory"]["cwes"] =>
  cwes.map((cwe) => ({ cwe_id: `CWE-${cwe}`, name: names.get(cwe) ?? `CWE-${cwe}` }));

/** The addresses of an advisory in its repository, and of that repository's page. */
export function originUrls(
  { owner_login: owner, name: repo }: Origin,
  ghsa_id: string,
  view: View,
): Record<"url" | "html_url" | "source", string> {
  const source = view.web + accountPath(`${owner}/${repo}`);
  const url = urlOf(view, "getRepoAdvisory", { owner, repo, ghsa_id });
  return { url, html_url: `${source}/security/advisories/${ghsa_id}`, source };
}

export function presentAdvisory(
  { row, content, cweNames, users, origin }: FullAdvisory,
  view: View,
): Renderable<Schemas["Advisory"]> {
  const { ghsa_id, cve_id, cwes, credits, ...described } = content;
  const { epss_percentage, epss_percentile } = row;
  const urls = origin && originUrls(origin, ghsa_id, view);
  return {
    id: row.id,
    ghsa_id,
    cve_id,
    url: urlOf(view, "getAdvisory", { ghsa_id }),
    html_url: view.web + pagePath(`/advisories/${encodeURIComponent(ghsa_id)}`),
    repository_advisory_url: urls?.url ?? null,
    ...described,
    source_code_location: urls?.source ?? content.source_code_location,
    references: urls ? [urls.html_url] : content.references,
    cvss: content.cvss_severities.cvss_v3,
    cwes: presentCwes(cwes, cweNames),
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
