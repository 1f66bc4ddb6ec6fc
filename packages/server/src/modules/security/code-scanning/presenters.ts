import type { Schemas } from "@forgeline/contract";
import type { View } from "../../../kernel/http/view.ts";
import { type AccountRef, userFields } from "../../accounts/index.ts";
import { repoPageUrl } from "../../refs/index.ts";
import { type Repo, repoUrl } from "../../repos/index.ts";
import type { Analysis } from "./analyses.ts";
import type { ScanAlert } from "./queries.ts";
import type { RuleDefinition } from "./tables.ts";

export const scanningUrl = (repo: Repo, view: View): string => `${repoUrl(repo, view)}/code-scanning`;

const classes = [
  ["generated", /(^|\/)(dist|generated)\/|\.(min|pb|generated)\.\w+$/],
  ["test", /(^|\/)(tests?|__tests__|testdata)\/|[._](test|spec)\.\w+$/],
  ["library", /(^|\/)(node_modules|vendor|third_party)\//],
] as const;

const toolOf = ({ tool_name, tool_version, tool_guid }: Analysis | ScanAlert): Schemas["CodeScanningTool"] => ({
  name: tool_name,
  version: tool_version,
  guid: tool_guid,
});

export function presentInstance(alert: ScanAlert): Schemas["CodeScanningInstance"] {
  const { ref, analysis_key, category, state, commit_sha, path, start_line, end_line, start_column, end_column } =
    alert;
  return {
    ref,
    analysis_key,
    environment: "{}",
    category,
    state,
    commit_sha,
    message: { text: alert.message },
    location: { path, start_line, end_line, start_column, end_column },
    classifications: classes.filter(([, pattern]) => pattern.test(path)).map(([name]) => name),
  };
}

/** `people` holds whoever dismissed it. */
export function presentScanAlert(
  alert: ScanAlert,
  repo: Repo,
  people: Map<number | null, AccountRef>,
  view: View,
): Schemas["CodeScanningAlert"] {
  const { number, created_at, updated_at, state, fixed_at, dismissed_at, dismissed_reason, dismissed_comment } = alert;
  const [url, dismisser] = [`${scanningUrl(repo, view)}/alerts/${number}`, people.get(alert.dismissed_by_id)];
  const definition: RuleDefinition = JSON.parse(alert.definition);
  return {
    number,
    created_at,
    updated_at,
    url,
    html_url: `${repoPageUrl(repo, view)}/security/code-scanning/${number}`,
    instances_url: `${url}/instances`,
    state,
    fixed_at,
    dismissed_by: dismisser ? userFields(dismisser, view) : null,
    dismissed_at,
    dismissed_reason,
    dismissed_comment,
    rule: { ...definition, severity: alert.level, security_severity_level: alert.security_level },
    tool: toolOf(alert),
    most_recent_instance: presentInstance(alert),
  };
}

export function presentAnalysis(analysis: Analysis, repo: Repo, view: View): Schemas["CodeScanningAnalysis"] {
  const { id, ref, commit_sha, analysis_key, category, warning, created_at, results_count, rules_count } = analysis;
  return {
    id,
    url: `${scanningUrl(repo, view)}/analyses/${id}`,
    ref,
    commit_sha,
    analysis_key,
    environment: "{}",
    category,
    error: "",
    warning,
    created_at,
    results_count,
    rules_count,
    sarif_id: analysis.guid,
    tool: toolOf(analysis),
    deletable: analysis.deletable === 1,
  };
}
