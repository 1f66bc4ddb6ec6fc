import type { Schemas } from "@forgeline/contract";
import { escapePath } from "../../../kernel/http/page-paths.ts";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import type { PageContext, PageRepo } from "../context.ts";
import type { Html } from "../route.ts";
import { Filter, Filters } from "../runs/filters.tsx";
import { ExternalLink, ListBox, Pagination, StateTag, Time, UserLink } from "../ui/index.ts";
import { AlertForm, AlertHeading, AlertList, AlertRow } from "./alerts.tsx";
import { SecurityFrame } from "./frame.tsx";

type Alert = Schemas["CodeScanningAlert"];
type Instance = Schemas["CodeScanningInstance"];

const section = "code-scanning";
const states = ["open", "closed", "dismissed", "fixed"] as const;
const severities = ["", "critical", "high", "medium", "low", "error", "warning", "note"] as const;
const reasons = ["false positive", "won't fix", "used in tests"] as const;

const pathOf = (repo: PageRepo, number: number): string => `${repo.path}/security/${section}/${number}`;
const placeOf = ({ location: { path, start_line } }: Instance): string => path && `${path}:${start_line}`;

const summaryOf = ({ number, state, rule }: Alert) => ({
  state,
  title: rule.description || `Alert ${number}`,
  severity: rule.security_severity_level ?? rule.severity,
});

export async function scanAlertsPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const query = {
    state: page.choice("state", states),
    severity: page.choice("severity", severities) || undefined,
    ref: page.query.get("ref") ?? "",
    tool_name: page.query.get("tool_name") ?? "",
  };
  const alerts = await page.list("listCodeScanningAlerts", { params: repo.params, query });
  const { tool_name, ref } = query;
  const [latest] = await page.get("listCodeScanningAnalyses", {
    params: repo.params,
    query: { tool_name, ref: ref || `refs/heads/${repo.default_branch}`, per_page: 1 },
  });
  return (
    <SecurityFrame repo={repo} section={section} title="Code scanning alerts">
      <h1 class="title is-4">Code scanning alerts</h1>
      <p class="muted mb-4">
        <bdi>{ref || repo.default_branch}</bdi>{" "}
        {latest ? (
          <>
            was last scanned by <bdi>{latest.tool.name}</bdi> <Time at={latest.created_at} />. {latest.warning}
          </>
        ) : (
          "has not been scanned. Upload a scanner's SARIF file to see its alerts here."
        )}
      </p>
      <Filters>
        <Filter name="state" label="State" options={states} />
        <Filter name="severity" label="Severity" options={severities} />
        <Filter name="ref" label="Branch or ref" />
        <Filter name="tool_name" label="Tool" />
      </Filters>
      <AlertList of={alerts}>
        {alerts.body.map((alert) => (
          <AlertRow {...summaryOf(alert)} href={pathOf(repo, alert.number)}>
            <span>
              #{alert.number} found by <bdi>{alert.tool.name}</bdi> <Time at={alert.created_at} />
            </span>
            <bdi>{placeOf(alert.most_recent_instance)}</bdi>
          </AlertRow>
        ))}
      </AlertList>
    </SecurityFrame>
  );
}

/** Undefined if the commit has no such file, or the caller may not read it. */
async function linkToCode(
  page: PageContext,
  repo: PageRepo,
  { commit_sha, location }: Instance,
): Promise<string | undefined> {
  const { path, start_line } = location;
  if (!path || path.startsWith("/")) return undefined;
  const file = await page.optional("getContent", { params: { ...repo.params, path }, query: { ref: commit_sha } });
  return file && `${repo.path}/blob/${commit_sha}/${escapePath(path)}#L${start_line}`;
}

export async function scanAlertPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const params = { ...repo.params, alert_number: page.number("number") };
  const alert = await page.get("getCodeScanningAlert", { params });
  const { rule, tool, most_recent_instance: latest } = alert;
  const instances = await page.list("listCodeScanningInstances", { params });
  const [code, mayChange] = [await linkToCode(page, repo, latest), await page.may("updateCodeScanningAlert", params)];
  const __html = await renderMarkdown(
    rule.help ?? rule.full_description,
    { mode: "comment", web: page.call.web, repo: repo.full_name },
    page,
  );
  const place = <bdi>{placeOf(latest)}</bdi>;
  return (
    <SecurityFrame repo={repo} section={section} title={summaryOf(alert).title}>
      <AlertHeading {...summaryOf(alert)} number={alert.number}>
        <span>
          found by <bdi>{[tool.name, tool.version].filter(Boolean).join(" ")}</bdi> <Time at={alert.created_at} />
        </span>
        <bdi>{rule.id}</bdi>
        {rule.help_uri && (
          <span>
            About this rule: <ExternalLink href={rule.help_uri} />
          </span>
        )}
      </AlertHeading>
      <ListBox header={latest.location.path && (code ? <a href={code}>{place}</a> : place)}>
        <bdi>{latest.message.text}</bdi>
        {alert.dismissed_at && (
          <span>
            <UserLink user={alert.dismissed_by} /> dismissed this as “{alert.dismissed_reason}”{" "}
            <Time at={alert.dismissed_at} />. <bdi>{alert.dismissed_comment}</bdi>
          </span>
        )}
      </ListBox>
      <div class="markdown-body my-5" dangerouslySetInnerHTML={{ __html }} />
      <ListBox header="Where it was found">
        {instances.body.map((instance) => (
          <div class="row-facts">
            <StateTag>{instance.state}</StateTag>
            <code>
              <bdi>{instance.ref}</bdi>
            </code>
            {instance.category && <bdi>{instance.category}</bdi>}
            <bdi>{placeOf(instance)}</bdi>
          </div>
        ))}
      </ListBox>
      <Pagination of={instances} />
      {mayChange && <AlertForm action={pathOf(repo, alert.number)} isOpen={!alert.dismissed_at} reasons={reasons} />}
    </SecurityFrame>
  );
}

export async function changeScanAlert(page: PageContext): Promise<Response> {
  const [repo, alert_number] = [await page.repo(), page.number("number")];
  const dismisses = page.form.has("reason");
  const dismissed_reason = reasons.find((reason) => reason === page.field("reason"));
  await page.send("updateCodeScanningAlert", {
    params: { ...repo.params, alert_number },
    body: {
      state: dismisses ? "dismissed" : "open",
      dismissed_reason,
      dismissed_comment: page.field("comment") || null,
    },
  });
  return page.redirect(pathOf(repo, alert_number), `The alert was ${dismisses ? "dismissed" : "reopened"}.`);
}
