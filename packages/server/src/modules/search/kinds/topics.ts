import { sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { byNumber, byText } from "../../../kernel/graphql/index.ts";
import { visibleTo } from "../../access/index.ts";
import {
  compileSearch,
  firstIf,
  type Search,
  type Searcher,
  type SearchRequest,
  searchIn,
  type Vocabulary,
} from "../query/compile.ts";
import { always, anyOf, contains, dateRange, never, numberRange, oneOf } from "../query/conditions.ts";

export interface Topic {
  name: string;
  repository_count: number;
  created_at: string;
  updated_at: string;
}

const repositories = sql.ref("topics.repository_count");

const vocabulary: Vocabulary = {
  records: "topics",
  fields: ["name"],
  matches: ({ text }) => contains("topics.name", text.replaceAll(" ", "-")),
  qualifiers: {
    is: oneOf({ curated: never, featured: never, "not-curated": always, "not-featured": always }),
    repositories: numberRange(repositories),
    created: dateRange("topics.created_at"),
  },
  sorts: {},
  relevance: (words) => [
    firstIf(anyOf(words.map(({ text }) => sql`topics.name = ${nameKey(text)}`))),
    byNumber(repositories),
  ],
  ties: [byText("topics.name")],
};

/** A topic exists for a caller as long as a repository that they can see has it. */
export function topicSearch({ db, viewer }: Searcher, request: SearchRequest): Search<Topic> {
  const topics = sql<Topic>`(select repo_topics.name, count(*) as repository_count,
      min(repos.created_at) as created_at, max(repos.updated_at) as updated_at
    from repo_topics join repos on repos.id = repo_topics.repo_id
    where ${visibleTo(viewer.visibility)} group by repo_topics.name)`;
  return searchIn(db.selectFrom(topics.as("topics")).selectAll(), compileSearch(vocabulary, request));
}
