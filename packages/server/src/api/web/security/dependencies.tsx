import type { Schemas } from "@forgeline/contract";
import { raw } from "hono/html";
import { pagePath } from "../../../kernel/http/page-paths.ts";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { inWords } from "../runs/states.tsx";
import { ListBox, Tabs, Time, UserLink } from "../ui/index.ts";
import { AlertForm, AlertHeading, AlertList, AlertRow } from "./alerts.tsx";
import { SecurityFrame } from "./frame.tsx";

type Reason = NonNullable<Schemas["DependencyAlert"]["dismissed_reason"]>;

const section = "dependencies";
const reasons: Reason[] = ["fix_started", "inaccurate", "no_bandwidth", "not_used", "tolerable_risk"];

export async function dependencyAlertsPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const shown = page.choice("state", ["open", "closed"]);
  const alerts = await page.list("listDependencyAlerts", {
    params: repo.params,
    query: {
      state: shown === "open" ? ["open"] : ["fixed", "dismissed", "auto_dismissed"],
      before: page.query.get("before") ?? undefined,
      after: page.query.get("after") ?? undefined,
    },
  });
  const path = `${repo.path}/security/${section}`;
  const tabs = [
    { label: "Open", href: path, current: shown === "open" },
    { label: "Closed", href: `${path}?state=closed`, current: shown === "closed" },
  ];
  return (
    <SecurityFrame repo={repo} section={section} title="Dependency alerts">
      <h1 class="title is-4">Dependency alerts</h1>
      <Tabs label="State" tabs={tabs} />
      <AlertList of={alerts}>
        {alerts.body.map(({ number, state, dependency, security_advisory: { summary, severity }, created_at }) => (
          <AlertRow state={state} title={summary} severity={severity} href={`${path}/${number}`}>
            <span>
              #{number} opened <Time at={created_at} />
            </span>
            <span>
              <bdi>{dependency.package.name}</bdi> ({dependency.package.ecosystem})
            </span>
            <bdi>{dependency.manifest_path}</bdi>
          </AlertRow>
        ))}
      </AlertList>
    </SecurityFrame>
  );
}

export async function dependencyAlertPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const params = { ...repo.params, alert_number: page.number("number") };
  const alert = await page.get("getDependencyAlert", { params });
  const { number, state, dependency, security_advisory: advisory, security_vulnerability: vulnerability } = alert;
  const description = await renderMarkdown(advisory.description, { mode: "document", web: page.call.web }, page);
  const mayChange = (state === "open" || state === "dismissed") && (await page.may("updateDependencyAlert", params));
  const closedAt = alert.fixed_at ?? alert.dismissed_at ?? alert.auto_dismissed_at;
  return (
    <SecurityFrame repo={repo} section={section} title={`${advisory.summary} · Alert #${number}`}>
      <AlertHeading state={state} title={advisory.summary} severity={advisory.severity} number={number}>
        <span>
          Opened <Time at={alert.created_at} />
        </span>
        {closedAt && (
          <span>
            Closed <Time at={closedAt} />
          </span>
        )}
        {page.services.settings.advisories ? (
          <a href={pagePath(`/advisories/${encodeURIComponent(advisory.ghsa_id)}`)}>{advisory.ghsa_id}</a>
        ) : (
          advisory.ghsa_id
        )}
      </AlertHeading>
      {alert.dismissed_by && (
        <p class="mb-4">
          <UserLink user={alert.dismissed_by} /> dismissed it: {inWords(alert.dismissed_reason ?? "")}.{" "}
          <bdi>{alert.dismissed_comment}</bdi>
        </p>
      )}
      {state === "auto_dismissed" && <p class="mb-4">The advisory was withdrawn.</p>}
      <ListBox header={<bdi>{dependency.manifest_path}</bdi>}>
        <div>
          <bdi class="row-title">{dependency.package.name}</bdi> ({dependency.package.ecosystem})
          <div class="row-facts">
            <span>Affected: {vulnerability.vulnerable_version_range}</span>
            <span>Patched: {vulnerability.first_patched_version?.identifier ?? "none"}</span>
            <span>Scope: {dependency.scope ?? "unknown"}</span>
            <span>Relationship: {dependency.relationship}</span>
          </div>
        </div>
      </ListBox>
      <div class="markdown-body mt-5">{raw(description)}</div>
      {mayChange && (
        <AlertForm action={`${repo.path}/security/${section}/${number}`} isOpen={state === "open"} reasons={reasons} />
      )}
    </SecurityFrame>
  );
}

export async function changeDependencyAlert(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const params = { ...repo.params, alert_number: page.number("number") };
  const reason = page.field("reason") as Reason | "";
  await page.send("updateDependencyAlert", {
    params,
    body: reason
      ? { state: "dismissed", dismissed_reason: reason, dismissed_comment: page.field("comment") }
      : { state: "open" },
  });
  const message = `The alert was ${reason ? "dismissed" : "reopened"}.`;
  return page.redirect(`${repo.path}/security/${section}/${params.alert_number}`, message);
}
