import type { Schemas } from "@forgeline/contract";
import { raw } from "hono/html";
import { ShieldCheck } from "lucide";
import { Forbidden } from "../../../kernel/errors.ts";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import type { PageContext, PageRepo } from "../context.ts";
import { AdvisoryFacts, SeverityTag } from "../people/advisory.tsx";
import type { Html } from "../route.ts";
import {
  EmptyState,
  Field,
  Form,
  ListBox,
  Pagination,
  StateTag,
  Submit,
  Time,
  type Tone,
  UserLink,
} from "../ui/index.ts";
import { SecurityFrame } from "./frame.tsx";

type State = Schemas["RepositoryAdvisory"]["state"];
type Asked = Schemas["RepositoryAdvisoryChanges"]["state"];

const tones: Partial<Record<State, Tone>> = { triage: "warning", published: "success" };
const buttons: Record<State, [state: Asked & string, label: string][]> = {
  triage: [
    ["draft", "Accept as a draft"],
    ["closed", "Close"],
  ],
  draft: [
    ["published", "Publish"],
    ["closed", "Close"],
  ],
  closed: [["draft", "Reopen"]],
  published: [["closed", "Withdraw for good"]],
  withdrawn: [],
};
const ecosystems = "npm pip maven nuget rubygems composer go rust erlang pub swift actions other".split(" ");

const listPath = (repo: PageRepo): string => `${repo.path}/security/advisories`;

/** A manager drafts an advisory, and anyone else may be able to report one. */
async function wayToOpen(page: PageContext, { params, archived }: PageRepo): Promise<"draft" | "report" | undefined> {
  if (await page.may("createRepoAdvisory", params)) return "draft";
  if (archived || !(await page.may("reportVulnerability", params))) return undefined;
  return (await page.get("getPrivateReporting", { params })).enabled ? "report" : undefined;
}

const openLabels = { draft: "Draft an advisory", report: "Report a vulnerability" };

export async function advisoriesPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const query = { before: page.query.get("before") ?? undefined, after: page.query.get("after") ?? undefined };
  const advisories = await page.list("listRepoAdvisories", { params: repo.params, query });
  const way = await wayToOpen(page, repo);
  return (
    <SecurityFrame repo={repo} section="advisories" title="Advisories">
      <h1 class="title is-4">Advisories</h1>
      {way && (
        <a class="button mb-4" href={`${listPath(repo)}/new`}>
          {openLabels[way]}
        </a>
      )}
      <ListBox empty={<EmptyState icon={ShieldCheck} title="No advisories" />}>
        {advisories.body.map(({ ghsa_id, summary, state, severity, published_at, created_at }) => (
          <div>
            <a class="row-title" href={`${listPath(repo)}/${ghsa_id}`}>
              <bdi>{summary}</bdi>
            </a>
            <div class="row-facts">
              <StateTag tone={tones[state]}>{state}</StateTag>
              {severity && <SeverityTag severity={severity} />}
              <span>{ghsa_id}</span>
              <Time at={published_at ?? created_at} />
            </div>
          </div>
        ))}
      </ListBox>
      <Pagination of={advisories} />
    </SecurityFrame>
  );
}

export async function repoAdvisoryPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const advisory = await page.get("getRepoAdvisory", { params: { ...repo.params, ghsa_id: page.param("id") } });
  const { ghsa_id, summary, state, severity, author } = advisory;
  const description = await renderMarkdown(advisory.description, { mode: "document", web: page.call.web }, page);
  const offered = (await page.may("createRepoAdvisory", repo.params)) ? buttons[state] : [];
  return (
    <SecurityFrame repo={repo} section="advisories" title={`${summary} · ${ghsa_id}`}>
      <h1 class="title is-4 mb-2">
        <bdi>{summary}</bdi>
      </h1>
      <div class="cluster mb-5">
        <StateTag tone={tones[state]}>{state}</StateTag>
        {severity && <SeverityTag severity={severity} />}
        {author && <UserLink user={author} />}
        <Time at={advisory.published_at ?? advisory.created_at} />
      </div>
      <ListBox header="Affected packages" empty={<p class="list-row muted">None is named.</p>}>
        {advisory.vulnerabilities.map((each) => (
          <>
            <bdi class="row-title">{each.package.name}</bdi> <StateTag>{each.package.ecosystem}</StateTag>
            <div class="row-facts">
              <bdi>Affected: {each.vulnerable_version_range ?? "unknown"}</bdi>
              <bdi>Patched: {each.patched_versions ?? "none"}</bdi>
            </div>
          </>
        ))}
      </ListBox>
      <div class="markdown-body mb-5">{raw(description)}</div>
      <div class="advisory">
        <AdvisoryFacts of={{ ...advisory, credits: advisory.credits_detailed, source_code_location: null }} />
      </div>
      {offered.length > 0 && (
        <Form action={`${listPath(repo)}/${ghsa_id}`} class="cluster mt-5">
          {offered.map(([value, label]) => (
            <Submit name="state" value={value} kind={value === "closed" ? "danger" : "primary"}>
              {label}
            </Submit>
          ))}
        </Form>
      )}
    </SecurityFrame>
  );
}

export async function setAdvisoryState(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const params = { ...repo.params, ghsa_id: page.param("id") };
  const { ghsa_id } = await page.send("updateRepoAdvisory", { params, body: { state: page.field("state") as Asked } });
  return page.redirect(`${listPath(repo)}/${ghsa_id}`);
}

export async function newAdvisoryPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  page.requireUser();
  const way = await wayToOpen(page, repo);
  if (!way) throw new Forbidden("You cannot report a vulnerability to this repository.");
  return (
    <SecurityFrame repo={repo} section="advisories" title={openLabels[way]}>
      <h1 class="title is-4">{openLabels[way]}</h1>
      <p class="mb-4">
        Until it is published, only you and the repository's administrators and security managers see it.
      </p>
      <Form action={`${listPath(repo)}/new`}>
        <Field name="summary" label="Title" required />
        <Field name="description" label="Description" rows={8} required />
        <div class="field">
          <label class="label" for="field-ecosystem">
            Ecosystem
          </label>
          <div class="select">
            <select id="field-ecosystem" name="ecosystem">
              {ecosystems.map((name) => (
                <option value={name} selected={name === page.typed("ecosystem")}>
                  {name}
                </option>
              ))}
            </select>
          </div>
        </div>
        <Field name="package" label="Package" />
        <Field name="range" label="Affected versions" placeholder=">= 1.0.0, < 1.4.2" />
        <Field name="patched" label="Patched versions" placeholder="1.4.2" />
        <Field name="cvss_vector_string" label="CVSS vector" help="Of version 3 or 4. It gives the severity." />
        <Submit>{way === "draft" ? "Save the draft" : "Send the report"}</Submit>
      </Form>
    </SecurityFrame>
  );
}

export async function openAdvisory(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const affected = {
    package: { ecosystem: page.field("ecosystem") as Schemas["AdvisoryEcosystem"], name: page.field("package") },
    vulnerable_version_range: page.field("range"),
    patched_versions: page.field("patched"),
  };
  const body = {
    summary: page.field("summary"),
    description: page.field("description"),
    cvss_vector_string: page.field("cvss_vector_string"),
    vulnerabilities: ["package", "range", "patched"].some((name) => page.field(name)) ? [affected] : [],
  };
  const operation = (await wayToOpen(page, repo)) === "draft" ? "createRepoAdvisory" : "reportVulnerability";
  const { ghsa_id } = await page.send(operation, { params: repo.params, body });
  return page.redirect(`${listPath(repo)}/${ghsa_id}`);
}
