import type { Schemas } from "@forgeline/contract";
import { raw } from "hono/html";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { ExternalLink, Layout, ListBox, StateTag, Time, type Tone, UserLink } from "../ui/index.ts";
import { Fact } from "./parts.tsx";

const tones: Partial<Record<string, Tone>> = { critical: "danger", high: "danger", medium: "warning", low: "info" };
const maxRows = 200;

export function SeverityTag({ severity }: { severity: string }): Html {
  return <StateTag tone={tones[severity]}>{severity} severity</StateTag>;
}

type Facts = Pick<Schemas["Advisory"], "identifiers" | "cvss_severities" | "cwes" | "source_code_location" | "credits">;

export function AdvisoryFacts({ of: advisory }: { of: Facts }): Html {
  const { cwes, credits } = advisory;
  const scores = Object.values(advisory.cvss_severities).filter(({ vector_string }) => vector_string);
  return (
    <>
      <Fact title="Identifiers">
        {advisory.identifiers.map(({ value }) => (
          <p>{value}</p>
        ))}
      </Fact>
      {scores.length > 0 && (
        <Fact title="CVSS">
          {scores.map(({ score, vector_string }) => (
            <p>
              <strong>{score}</strong> <code>{vector_string}</code>
            </p>
          ))}
        </Fact>
      )}
      {cwes.length > 0 && (
        <Fact title="Weaknesses">
          {cwes.map(({ cwe_id, name }) => (
            <p>{name === cwe_id ? name : `${cwe_id}: ${name}`}</p>
          ))}
        </Fact>
      )}
      {advisory.source_code_location && (
        <Fact title="Source code">
          <ExternalLink href={advisory.source_code_location} />
        </Fact>
      )}
      {credits.length > 0 && (
        <Fact title="Credits">
          {credits.map(({ user, type }) => (
            <p>
              <UserLink user={user} avatar /> <span class="muted">{type.replaceAll("_", " ")}</span>
            </p>
          ))}
        </Fact>
      )}
    </>
  );
}

export async function advisoryPage(page: PageContext): Promise<Html> {
  const advisory = await page.get("getAdvisory", { params: { ghsa_id: page.param("id") } });
  const { vulnerabilities, references } = advisory;
  const description = await renderMarkdown(advisory.description ?? "", { mode: "document", web: page.call.web }, page);
  return (
    <Layout title={`${advisory.summary} · ${advisory.ghsa_id}`}>
      <h1 class="title is-4 mb-2">
        <bdi>{advisory.summary || advisory.ghsa_id}</bdi>
      </h1>
      <div class="cluster mb-5">
        <SeverityTag severity={advisory.severity} />
        <StateTag>{advisory.type}</StateTag>
        {advisory.withdrawn_at && <StateTag tone="warning">withdrawn</StateTag>}
        <span class="muted">
          Published <Time at={advisory.published_at} />, updated <Time at={advisory.updated_at} />
        </span>
      </div>
      <div class="with-sidebar advisory">
        <div>
          <ListBox header="Affected packages" empty={<p class="list-row muted">None is named.</p>}>
            {vulnerabilities.slice(0, maxRows).map((each) => (
              <>
                <bdi class="row-title">{each.package.name}</bdi> <StateTag>{each.package.ecosystem}</StateTag>
                <div class="row-facts">
                  <span>Affected: {each.vulnerable_version_range ?? "unknown"}</span>
                  <span>Patched: {each.first_patched_version ?? "none"}</span>
                </div>
              </>
            ))}
          </ListBox>
          <div class="markdown-body mb-5">{raw(description)}</div>
          {references.length > 0 && (
            <ListBox header="References">
              {references.slice(0, maxRows).map((url) => (
                <ExternalLink href={url} />
              ))}
            </ListBox>
          )}
          {Math.max(vulnerabilities.length, references.length) > maxRows && (
            <p>
              The lists are cut short. <a href={advisory.url}>See the whole advisory.</a>
            </p>
          )}
        </div>
        <div>
          <AdvisoryFacts of={advisory} />
        </div>
      </div>
    </Layout>
  );
}
