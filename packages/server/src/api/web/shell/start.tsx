import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState, Layout, ListBox, Pagination, RepoSummary, SearchField } from "../ui/index.ts";

export async function startPage(page: PageContext): Promise<Html> {
  const q = `${page.query.get("q") ?? ""} fork:true size:>=0`;
  const repos = await page.list("searchRepositories", { query: { q, sort: "updated" } });
  return (
    <Layout title="Repositories">
      <h1 class="title is-4">Repositories</h1>
      <SearchField label="Find a repository" />
      <ListBox empty={<EmptyState title="No repositories" />}>
        {repos.body.items.map((repo) => (
          <RepoSummary repo={repo} />
        ))}
      </ListBox>
      <Pagination of={repos} />
    </Layout>
  );
}
