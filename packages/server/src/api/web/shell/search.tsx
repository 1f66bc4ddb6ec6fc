import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { BookMarked, CircleDot, Code, GitPullRequest, Search, Users } from "lucide";
import { accountPath, escapePath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
import type { BodyOf, Listed } from "../operations.ts";
import type { Html } from "../route.ts";
import {
  counted,
  EmptyState,
  Layout,
  ListBox,
  Pagination,
  RepoSummary,
  SearchField,
  StateTag,
  Tabs,
  Time,
  UserLink,
} from "../ui/index.ts";
import { unlessInvalid } from "./searching.ts";

interface Results extends Pick<Listed<unknown>, "links"> {
  count: number;
  rows: Html[];
}

const resultsOf = <Item,>(
  { body, links }: Listed<{ total_count: number; items: Item[] }>,
  row: (item: Item) => Html,
): Results => ({ links, count: body.total_count, rows: body.items.map(row) });

function Fragment({ of: { fragment, matches } }: { of: Schemas["TextMatch"] }): Html {
  const parts: Child[] = [];
  let at = 0;
  for (const { text } of matches) {
    const start = fragment.indexOf(text, at);
    if (start < 0) continue;
    parts.push(fragment.slice(at, start), <mark>{text}</mark>);
    at = start + text.length;
  }
  return <pre class="search-fragment">{[...parts, fragment.slice(at)]}</pre>;
}

function fileRow({ repository, path, text_matches = [] }: BodyOf<"searchCode", "text-match">["items"][number]): Html {
  const home = accountPath(repository.full_name);
  return (
    <div>
      <a href={home}>{repository.full_name}</a> <span class="muted">·</span>{" "}
      <a class="row-title" href={`${home}/blob/HEAD/${escapePath(path)}`}>
        <bdi>{path}</bdi>
      </a>
      {text_matches.map((match) => match.property === "content" && <Fragment of={match} />)}
    </div>
  );
}

function issueRow(issue: BodyOf<"searchIssues">["items"][number]): Html {
  const { number, pull_request, state } = issue;
  const repo = issue.repository_url.split("/").slice(-2).join("/");
  const isMerged = Boolean(pull_request?.merged_at);
  return (
    <div>
      <div class="cluster">
        <a class="row-title" href={`${accountPath(repo)}/${pull_request ? "pull" : "issues"}/${number}`}>
          <bdi>{issue.title}</bdi>
        </a>
        <StateTag
          icon={pull_request ? GitPullRequest : CircleDot}
          tone={isMerged ? "done" : state === "open" ? "success" : "neutral"}
        >
          {isMerged ? "merged" : state}
        </StateTag>
      </div>
      <div class="row-facts">
        <span>{`${repo}#${number}`}</span>
        <span>
          opened <Time at={issue.created_at} /> by <UserLink user={issue.user} />
        </span>
      </div>
    </div>
  );
}

const kinds = {
  repositories: {
    label: "Repositories",
    icon: BookMarked,
    example: "topic:typescript org:acme",
    search: async (page: PageContext, q: string) =>
      resultsOf(await page.list("searchRepositories", { query: { q } }), (repo) => <RepoSummary repo={repo} />),
  },
  issues: {
    label: "Issues",
    icon: CircleDot,
    example: "is:pr is:open label:bug",
    search: async (page: PageContext, q: string) =>
      resultsOf(await page.list("searchIssues", { query: { q } }), issueRow),
  },
  code: {
    label: "Code",
    icon: Code,
    example: "spin language:typescript",
    search: async (page: PageContext, q: string) =>
      resultsOf(await page.list("searchCode", { query: { q }, variant: "text-match" }), fileRow),
  },
  users: {
    label: "Accounts",
    icon: Users,
    example: "acme type:org",
    search: async (page: PageContext, q: string) =>
      resultsOf(await page.list("searchUsers", { query: { q } }), (user) => <UserLink user={user} avatar />),
  },
};

export async function searchPage(page: PageContext): Promise<Html> {
  const type = page.choice("type", ["repositories", "issues", "code", "users"]);
  const q = page.query.get("q")?.trim();
  const results = q ? await unlessInvalid(page, kinds[type].search(page, q)) : undefined;
  const tabs = Object.entries(kinds).map(([name, { label, icon }]) => ({
    label,
    icon,
    href: page.withQuery({ type: name, page: undefined }),
    current: name === type,
  }));
  const empty = (
    <EmptyState icon={Search} title={results ? "Nothing matches" : "Search this server"}>
      Use words, and qualifiers as in <code>{kinds[type].example}</code>.
    </EmptyState>
  );
  return (
    <Layout title={q ? `Search for ${q}` : "Search"}>
      <h1 class="title is-4 mb-3">Search</h1>
      <div class="mb-3">
        <SearchField label="Search" hidden={{ type }} />
      </div>
      <Tabs label="What to search" tabs={tabs} />
      <ListBox empty={empty} header={results?.count ? counted(results.count, "result") : undefined}>
        {results?.rows}
      </ListBox>
      {results && <Pagination of={results} />}
    </Layout>
  );
}
