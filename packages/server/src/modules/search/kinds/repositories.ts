import { type RawBuilder, sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { byNumber, byText } from "../../../kernel/graphql/index.ts";
import { visibleTo } from "../../access/index.ts";
import { readableIssue } from "../../issues/index.ts";
import { type Repo, type RepoQuery, selectRepos } from "../../repos/index.ts";
import { keysOf } from "../code-index/words.ts";
import { codeVisibility } from "../queries.ts";
import {
  compileSearch,
  firstIf,
  groupOf,
  type Search,
  type Searcher,
  type SearchRequest,
  searchIn,
  type Vocabulary,
} from "../query/compile.ts";
import {
  accountIdOf,
  allOf,
  always,
  anyOf,
  type Condition,
  dateRange,
  eachValue,
  like,
  likeInAnyCase,
  literally,
  never,
  not,
  numberRange,
  oneOf,
  yesOrNo,
} from "../query/conditions.ts";
import type { Words } from "../query/parse.ts";
import { sources } from "../record-index/sources.ts";
import { idsWith } from "../record-index/words.ts";
import { codeWords } from "../tables.ts";
import { hasProperty, propertyQualifier } from "./properties.ts";
import { repoQualifiers, visibilities } from "./scope.ts";

const isFork: Condition = sql`repos.parent_id is not null`;
const isOriginal: Condition = sql`repos.parent_id is null`;
const isTemplate = like("repos.options", '%"is!_template":true%');

function matches({ db, viewer }: Searcher, { text, term }: Words, fields: string[]): Condition {
  const has = (columns: string[], sought = term): Condition =>
    sql`repos.id in (${idsWith(db, sources.repos.index, columns, sought)})`;
  const own = fields.filter((field) => field !== "readme");
  const conditions = own.length > 0 ? [has(own)] : [];
  const [, owner, name] = /^([\w-]+)\/([\w.-]*[a-z\d][\w.-]*)$/i.exec(text) ?? [];
  if (owner && name && fields.includes("name"))
    conditions.push(allOf([sql`repos.owner_id = ${accountIdOf(owner, viewer)}`, has(["name"], keysOf(name))]));
  if (fields.includes("readme")) {
    const hasInReadme: Condition = sql`repos.id in (select repo_id from code_files
      join code_documents on code_documents.id = document_id
      where code_documents.id in (${idsWith(db, codeWords, ["content", "content_parts"], term)})
        and folder_key in ('/', '/docs/', '/.github/') and (name_key = 'readme' or name_key like 'readme.%'))`;
    conditions.push(allOf([hasInReadme, visibleTo(codeVisibility(viewer))]));
  }
  return anyOf(conditions);
}

function vocabularyOf(searcher: Searcher): Vocabulary {
  const { viewer } = searcher;
  const openIssuesWith = (label: string): RawBuilder<unknown> => sql`(select count(*) from labels
    join issue_labels on issue_labels.label_id = labels.id join issues on issues.id = issue_labels.issue_id
    where labels.repo_id = repos.id and labels.name_key = ${label} and issues.state = 'open' and issues.is_pull = 0
      and ${readableIssue(viewer)})`;
  const [stars, forks] = [sql.ref("repos.stargazers_count"), sql.ref("repos.forks_count")];
  return {
    records: "repositories",
    fields: ["name", "description", "topics", "readme"],
    defaultFields: ["name", "description", "topics"],
    matches: (words, fields) => matches(searcher, words, fields),
    groupOf,
    otherQualifier: propertyQualifier,
    qualifiers: {
      ...repoQualifiers(viewer),
      is: oneOf({ ...visibilities, fork: isFork, template: isTemplate, archived: sql`repos.archived = 1` }),
      fork: oneOf({ true: always, only: isFork, false: isOriginal }),
      template: yesOrNo(isTemplate),
      has: hasProperty,
      no: (qualifier) => not(hasProperty(qualifier)),
      mirror: yesOrNo(never),
      topic: eachValue((name) => sql`repos.id in (select repo_id from repo_topics where name = ${nameKey(name)})`),
      topics: numberRange(sql`(select count(*) from repo_topics where repo_id = repos.id)`),
      // `gpl` stands for the family.
      license: eachValue((key) =>
        anyOf([likeInAnyCase("repos.license", literally(key)), likeInAnyCase("repos.license", `${literally(key)}-%`)]),
      ),
      size: numberRange(sql.ref("repos.size")),
      stars: numberRange(stars),
      forks: numberRange(forks),
      followers: numberRange(sql.ref("repos.subscribers_count")),
      "good-first-issues": numberRange(openIssuesWith("good first issue")),
      "help-wanted-issues": numberRange(openIssuesWith("help wanted")),
      created: dateRange("repos.created_at"),
      pushed: dateRange("repos.pushed_at"),
      updated: dateRange("repos.updated_at"),
    },
    sorts: {
      stars: byNumber(stars),
      forks: byNumber(forks),
      "help-wanted-issues": byNumber(openIssuesWith("help wanted")),
      updated: byText(
        sql`(case when repos.pushed_at > repos.updated_at then repos.pushed_at else repos.updated_at end)`,
      ),
      created: byText("repos.created_at"),
      name: byText("repos.name_key"),
    },
    relevance: (words) => [
      firstIf(anyOf(words.map(({ text }) => sql`repos.name_key = ${nameKey(text)}`))),
      byNumber(stars),
    ],
    ties: [byNumber("repos.id")],
  };
}

/** Forks are left out unless the query asks for them, or the search is `among` given repositories. */
export function repositorySearch(searcher: Searcher, request: SearchRequest, among?: RepoQuery): Search<Repo> {
  const compiled = compileSearch(vocabularyOf(searcher), request);
  if (among) return searchIn(among, compiled);
  const takesForks = compiled.qualifiers.some(
    ({ name, values }) => name === "fork" || name === "repo" || (name === "is" && values.map(nameKey).includes("fork")),
  );
  const visible = selectRepos(searcher.db, searcher.viewer.visibility);
  return searchIn(takesForks ? visible : visible.where(isOriginal), compiled);
}
