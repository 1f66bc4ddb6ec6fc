import { BookMarked, BookOpen } from "lucide";
import { apiPrefix } from "../../../kernel/http/target.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import {
  counted,
  EmptyState,
  Icon,
  Layout,
  ListBox,
  Pagination,
  RepoSummary,
  SearchField,
  usePage,
} from "../ui/index.ts";
import { unlessInvalid } from "./searching.ts";

function ToolGuide({ repo = "OWNER/REPO" }: { repo?: string }): Html {
  const { call, services } = usePage();
  const api = call.web + apiPrefix;
  const samples = {
    "The API's base URL": api,
    curl: `curl -H "Authorization: Bearer $TOKEN" \\\n  ${api}/user`,
    Octokit: `new Octokit({\n  baseUrl: "${api}",\n  auth: process.env.TOKEN,\n});`,
    git: `git clone ${call.web}/${repo}.git`,
    "gh, Terraform and others": 'eval "$(forgeline env)"',
  };
  return (
    <aside class="tool-guide" aria-labelledby="tool-guide">
      <h2 class="title is-5 mb-3" id="tool-guide">
        Point a tool here
      </h2>
      <dl>
        {Object.entries(samples).map(([name, sample]) => (
          <>
            <dt>{name}</dt>
            <dd>
              <pre>{sample}</pre>
            </dd>
          </>
        ))}
      </dl>
      {services.dialect !== "github" && (
        <p class="muted mb-4">
          For tools that were made for GitHub, start the server with <code>--dialect github</code>.
        </p>
      )}
      <a class="button" href="/docs/">
        <Icon of={BookOpen} />
        Read the API reference
      </a>
    </aside>
  );
}

export async function startPage(page: PageContext): Promise<Html> {
  const sought = page.query.get("q")?.trim();
  // A search leaves forks out unless asked, and needs something to look for.
  const q = `${sought || "size:>=0"}${/\bfork:/.test(sought ?? "") ? "" : " fork:true"}`;
  const repos = await unlessInvalid(
    page,
    page.list("searchRepositories", { query: { q, sort: "updated", per_page: 20 }, free: !sought }),
  );
  const { items = [], total_count = 0 } = repos?.body ?? {};
  const empty = (
    <EmptyState icon={BookMarked} title={sought ? "No repository matches" : "No repositories to show"}>
      {page.user
        ? "Create one through the API, or start the server with a seed."
        : "Private ones show once you sign in."}
    </EmptyState>
  );
  return (
    <Layout title="Repositories">
      <div class="with-sidebar start-page">
        <div>
          <h1 class="title is-4 mb-3">Repositories</h1>
          <div class="mb-4">
            <SearchField label="Find a repository" />
          </div>
          <ListBox
            empty={empty}
            header={
              total_count > 0 && (
                <div class="spread">
                  <strong>{counted(total_count, "repository", "repositories")}</strong>
                  {!page.user && <a href="/login">Sign in to see private ones</a>}
                </div>
              )
            }
          >
            {items.map((repo) => (
              <RepoSummary repo={repo} />
            ))}
          </ListBox>
          {repos && <Pagination of={repos} />}
        </div>
        <ToolGuide repo={items[0]?.full_name} />
      </div>
    </Layout>
  );
}
