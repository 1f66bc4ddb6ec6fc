import type { Schemas } from "@forgeline/contract";
import { Tag } from "lucide";
import type { PageContext, PageRepo } from "../context.ts";
import type { Listed } from "../operations.ts";
import type { Html } from "../route.ts";
import { counted, EmptyState, ListBox, Pagination, RepoFrame, SearchField } from "../ui/index.ts";
import { LabelChip } from "./label-chip.tsx";
import { labelPath } from "./list-query.ts";

async function labelsMatching(
  page: PageContext,
  repo: PageRepo,
  text: string,
): Promise<Listed<readonly Schemas["Label"][]>> {
  if (!text) return page.list("listLabels", { params: repo.params });
  const q = `"${text.replace(/["\\]/g, "\\$&")}"`;
  const found = await page.list("searchLabels", { query: { repository_id: repo.id, q } });
  return { ...found, body: found.body.items };
}

export async function labelsPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const text = page.query.get("q")?.trim().slice(0, 100) ?? "";
  const labels = await labelsMatching(page, repo, text);
  const hasIssues = repo.tabs.includes("issues");
  return (
    <RepoFrame repo={repo} tab="issues" title="Labels">
      <h1 class="title is-4 mb-4">Labels</h1>
      <div class="mb-4">
        <SearchField label="Search labels" />
      </div>
      <ListBox
        header={counted(labels.total ?? 0, "label")}
        empty={<EmptyState icon={Tag} title={text ? "No labels match" : "No labels yet"} />}
      >
        {labels.body.map((label) => (
          <div class="cluster">
            <span class="label-cell">
              <LabelChip label={label} href={labelPath(repo, !hasIssues, label.name)} />
            </span>
            <bdi class="issue-note">{label.description}</bdi>
            <span class="cluster issue-note issue-push label-links">
              {hasIssues && <a href={labelPath(repo, false, label.name)}>Issues</a>}
              {repo.tabs.includes("pulls") && <a href={labelPath(repo, true, label.name)}>Pull requests</a>}
            </span>
          </div>
        ))}
      </ListBox>
      <Pagination of={labels} />
    </RepoFrame>
  );
}

export async function labelPage(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const { name } = await page.get("getLabel", { params: { ...repo.params, name: page.param("name") } });
  return page.redirect(labelPath(repo, !repo.tabs.includes("issues"), name));
}
