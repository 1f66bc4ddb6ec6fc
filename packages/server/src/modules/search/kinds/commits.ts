import { sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { byNumber, byText } from "../../../kernel/graphql/index.ts";
import { visibleTo } from "../../access/index.ts";
import { isAddressOf } from "../../accounts/index.ts";
import { codeVisibility } from "../queries.ts";
import {
  compileSearch,
  groupOf,
  type Search,
  type Searcher,
  type SearchRequest,
  searchIn,
  type Vocabulary,
} from "../query/compile.ts";
import {
  accountIdOf,
  anyOf,
  badValue,
  type Condition,
  contains,
  dateRange,
  eachValue,
  isCommitId,
  like,
  type Meaning,
  oneOf,
  startsWithId,
  yesOrNo,
} from "../query/conditions.ts";
import { commitWords } from "../record-index/commits.ts";
import { idsWith } from "../record-index/words.ts";
import { repoQualifiers, visibilities } from "./scope.ts";

export interface FoundCommit {
  repo_id: number;
  sha: string;
}

const byId = (meaning: (start: string) => Condition): Meaning =>
  eachValue((value, qualifier) => {
    if (!/^[0-9a-f]{4,40}$/i.test(value)) throw badValue(qualifier, "4 to 40 hexadecimal digits");
    return meaning(nameKey(value));
  });

function vocabularyOf({ db, viewer }: Searcher): Vocabulary {
  function personQualifiers(role: "author" | "committer"): Record<string, Meaning> {
    const email = sql.ref(`commits.${role}_email`);
    return {
      [role]: eachValue((login) => isAddressOf(accountIdOf(login, viewer), email)),
      [`${role}-name`]: ({ value }) => contains(`commits.${role}_name`, value),
      [`${role}-email`]: eachValue((address) => sql`${email} = ${nameKey(address)}`),
      [`${role}-date`]: dateRange(`commits.${role}_date`),
    };
  }
  return {
    records: "commits",
    fields: ["message"],
    matches: ({ text, term }, fields) =>
      anyOf([
        sql`commits.id in (${idsWith(db, commitWords, fields, term)})`,
        ...(isCommitId(text) ? [startsWithId("commits.sha", text)] : []),
      ]),
    groupOf,
    qualifiers: {
      ...repoQualifiers(viewer),
      ...personQualifiers("author"),
      ...personQualifiers("committer"),
      is: oneOf(visibilities),
      merge: yesOrNo(like("commits.parents", " % %")),
      hash: byId((start) => startsWithId("commits.sha", start)),
      tree: byId((start) => startsWithId("commits.tree", start)),
      parent: byId((start) => like("commits.parents", `% ${start}%`)),
    },
    sorts: { "author-date": byText("commits.author_date"), "committer-date": byText("commits.committer_date") },
    // A document's id would tell whether a hidden repository had the commit first.
    ties: [byText("commits.committer_date"), byNumber("commit_entries.id")],
  };
}

export function commitSearch(searcher: Searcher, request: SearchRequest): Search<FoundCommit> {
  const readable = searcher.db
    .selectFrom("commit_documents as commits")
    .innerJoin("commit_entries", "commit_entries.document_id", "commits.id")
    .innerJoin("repos", "repos.id", "commit_entries.repo_id")
    .select(["commit_entries.repo_id", "commits.sha"])
    .where(visibleTo(codeVisibility(searcher.viewer)));
  return searchIn(readable, compileSearch(vocabularyOf(searcher), request));
}
