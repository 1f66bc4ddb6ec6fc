import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { Handler } from "../../kernel/http/handler.ts";
import { type Json, Prerendered } from "../../kernel/http/json.ts";
import type { Page } from "../../platform/db/paging.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { holdsLevel, notAccessible, type Visibility } from "../access/index.ts";
import { userFields } from "../accounts/index.ts";
import { loadFullIssueDetails, presentIssue, presentLabel } from "../issues/index.ts";
import { presentCommits } from "../refs/index.ts";
import { findRepoById, presentMinimalRepo, presentRepo, type Repo, repoUrl, selectRepos } from "../repos/index.ts";
import { commitSearch } from "./kinds/commits.ts";
import { issueSearch, matchingComments } from "./kinds/issues.ts";
import { labelSearch } from "./kinds/labels.ts";
import { repositorySearch } from "./kinds/repositories.ts";
import { scopeOf } from "./kinds/scope.ts";
import { topicSearch } from "./kinds/topics.ts";
import { userSearch } from "./kinds/users.ts";
import { codeVisibility } from "./queries.ts";
import { fragmentsOf, type Search, sliceOf } from "./query/compile.ts";
import { assertSearchable, assertWithinResults, maxResults } from "./query/limits.ts";
import { isBackfilling } from "./record-index/backfill.ts";

type TextMatch = Schemas["TextMatch"];
type Ranking = Schemas["SearchRanking"];

/** A text of a result. `field` is its name for `in:`, if that is not `property`. */
type Text = Pick<TextMatch, "object_url" | "object_type" | "property"> & { text: string | null; field?: string };
type Rank = (texts: Text[]) => Ranking;

const textsOf = (
  object_type: TextMatch["object_type"],
  object_url: string,
  texts: Partial<Record<TextMatch["property"], string | null>>,
): Text[] =>
  Object.entries(texts).map(([property, text]) => ({
    object_url,
    object_type,
    property: property as Text["property"],
    text,
  }));

async function answer<Row, Item>(
  { db, page, variant }: { db: Db; page: Page; variant?: string | undefined },
  search: Search<Row>,
  presenterFor: (rows: Row[], rank: Rank) => Promise<(row: Row) => Item | undefined>,
) {
  assertWithinResults(page);
  const offset = (page.number - 1) * page.size;
  const { rows, total } = await sliceOf(search, offset, Math.min(page.size, maxResults - offset));
  const matchesIn = ({ text, field, ...source }: Text): TextMatch[] =>
    fragmentsOf(search, field ?? source.property, text).map((fragment) => ({ ...source, ...fragment }));
  const withMatches = variant === "text-match";
  const present = await presenterFor(rows, (texts) => ({
    score: 1,
    text_matches: withMatches ? texts.flatMap(matchesIn) : undefined,
  }));
  const items: Item[] = [];
  for (const row of rows) {
    // Finding the fragments of a page of long texts takes long enough to hold up other requests.
    await yieldIfDue();
    const item = present(row);
    if (item) items.push(item);
  }
  const body = { total_count: total, incomplete_results: await isBackfilling(db), items };
  const headers = { "Cache-Control": "no-cache" };
  const reply = { status: 200, body, total: Math.min(total, maxResults), headers } as const;
  return withMatches ? ({ ...reply, variant: "text-match" } as const) : reply;
}

/** A read has no transaction, so a repository may be gone by now. */
async function reposOf(db: Db, visibility: Visibility, rows: { repo_id: number }[]): Promise<Map<number, Repo>> {
  const ids = [0, ...new Set(rows.map(({ repo_id }) => repo_id))];
  const repos = await selectRepos(db, visibility).where("repos.id", "in", ids).execute();
  return new Map(repos.map((repo) => [repo.id, repo]));
}

export const searchIssues: Handler<"searchIssues"> = async (context) => {
  const { db, viewer, view, query, variant } = context;
  const search = await issueSearch(context, { ...query, advanced: query.advanced_search === "true" });
  await assertSearchable(db, viewer.visibility, scopeOf(search, viewer));
  return answer(context, search, async (issues, rank) => {
    const details = await loadFullIssueDetails(db, viewer, issues);
    const repos = await reposOf(db, viewer.visibility, issues);
    const comments = variant === "text-match" ? await matchingComments(db, issues, search) : [];
    return (issue) => {
      const repo = repos.get(issue.repo_id);
      if (!repo) return undefined;
      const fields = presentIssue(issue, repo, details, view);
      const said = comments
        .filter(({ issue_id }) => issue_id === issue.id)
        .flatMap(({ id, body }) => textsOf("IssueComment", `${repoUrl(repo, view)}/issues/comments/${id}`, { body }))
        .map((text) => ({ ...text, field: "comments" }));
      return {
        ...fields,
        ...rank([...textsOf("Issue", fields.url, { title: issue.title, body: issue.body }), ...said]),
      };
    };
  });
};

export const searchRepositories: Handler<"searchRepositories"> = async (context) => {
  const { db, viewer, view, query } = context;
  const search = repositorySearch(context, query);
  await assertSearchable(db, viewer.visibility, scopeOf(search, viewer));
  return answer(context, search, async (_, rank) => (repo) => {
    const ranking = rank(
      textsOf("Repository", repoUrl(repo, view), { name: repo.name, description: repo.description }),
    );
    return presentRepo(repo, view).with(Prerendered.from(JSON.stringify(ranking) as Json<Ranking>));
  });
};

export const searchUsers: Handler<"searchUsers"> = (context) =>
  answer(context, userSearch(context, context.query), async (_, rank) => (account) => {
    const fields = userFields(account, context.view);
    const { login, name, public_email: email } = account;
    return { ...fields, ...rank(textsOf("User", fields.url, { login, name, email })) };
  });

export const searchCommits: Handler<"searchCommits"> = async (context) => {
  const { db, viewer, view, query } = context;
  const [search, visibility] = [commitSearch(context, query), codeVisibility(viewer)];
  await assertSearchable(db, visibility, scopeOf(search, viewer));
  return answer(context, search, async (rows, rank) => {
    const repos = await reposOf(db, visibility, rows);
    const commits = new Map<string, Schemas["Commit"]>();
    for (const repo of repos.values()) {
      const shas = rows.filter(({ repo_id }) => repo_id === repo.id).map(({ sha }) => sha);
      for (const commit of await presentCommits(context, repo, shas)) commits.set(`${repo.id} ${commit.sha}`, commit);
    }
    return ({ repo_id, sha }) => {
      const [repo, commit] = [repos.get(repo_id), commits.get(`${repo_id} ${sha}`)];
      if (!repo || !commit) return undefined;
      const ranking = rank(textsOf("Commit", commit.url, { message: commit.commit.message }));
      return { ...commit, repository: presentMinimalRepo(repo, view), ...ranking };
    };
  });
};

export const searchLabels: Handler<"searchLabels"> = async (context) => {
  const { db, viewer, view, query } = context;
  const repo = found(await findRepoById(db, viewer.visibility, query.repository_id));
  const { permissions, scopes } = viewer;
  const readsLabels = scopes
    ? scopes.has("repo")
    : (["issues", "pull_requests"] as const).some((name) => holdsLevel(permissions ?? {}, name, "read"));
  if (repo.private && !readsLabels) throw notAccessible(viewer);
  return answer(context, labelSearch(db, repo.id, query), async (_, rank) => (label) => {
    const fields = presentLabel(label, repo, view);
    return { ...fields, ...rank(textsOf("Label", fields.url, { name: label.name, description: label.description })) };
  });
};

export const searchTopics: Handler<"searchTopics"> = (context) =>
  answer(context, topicSearch(context, context.query), async (_, rank) => (topic) => ({
    ...topic,
    // Nobody curates topics here.
    display_name: null,
    short_description: null,
    description: null,
    created_by: null,
    released: null,
    featured: false,
    curated: false,
    ...rank(textsOf("Topic", `${context.view.api}/search/repositories?q=topic:${topic.name}`, { name: topic.name })),
  }));
