import { sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { byNumber, byText } from "../../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { publicVisibility, visibleTo } from "../../access/index.ts";
import { type Account, followCount } from "../../accounts/index.ts";
import { keysOf } from "../code-index/words.ts";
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
  anyOf,
  type Condition,
  contains,
  dateRange,
  eachValue,
  loginKeyOf,
  never,
  numberRange,
  oneOf,
} from "../query/conditions.ts";
import { sources } from "../record-index/sources.ts";
import { idsWith } from "../record-index/words.ts";
import { mainlyIn } from "./scope.ts";

const ofPublicRepos = sql`from repos where repos.owner_id = accounts.id and ${visibleTo(publicVisibility)}`;
const repositories = sql`(select count(*) ${ofPublicRepos})`;
const followers = followCount("followers", sql.ref("accounts.id"));

function vocabularyOf({ db, viewer }: Searcher): Vocabulary {
  const has = (text: string, fields: string[]): Condition => {
    const term = keysOf(text);
    return term[0]?.length ? sql`accounts.id in (${idsWith(db, sources.accounts.index, fields, term)})` : never;
  };
  const named = eachValue((login) => sql`accounts.login_key = ${loginKeyOf(login, viewer)}`);
  return {
    records: "users",
    // A profile shows its address only to a caller with a token.
    fields: viewer.token ? ["login", "name", "email"] : ["login", "name"],
    matches: ({ text }, fields) => has(text, fields),
    groupOf,
    qualifiers: {
      type: oneOf({ user: sql`accounts.type = 'User'`, org: sql`accounts.type = 'Organization'` }),
      user: named,
      org: named,
      fullname: ({ value }) => has(value, ["name"]),
      location: ({ value }) => contains("accounts.location", value),
      language: eachValue(
        (value, qualifier) => sql`exists (select 1 ${ofPublicRepos} and ${mainlyIn(value, qualifier)})`,
      ),
      repos: numberRange(repositories),
      followers: numberRange(followers),
      created: dateRange("accounts.created_at"),
    },
    sorts: {
      followers: byNumber(followers),
      repositories: byNumber(repositories),
      joined: byText("accounts.created_at"),
    },
    relevance: (words) => [firstIf(anyOf(words.map(({ text }) => sql`accounts.login_key = ${nameKey(text)}`)))],
    ties: [byNumber("accounts.id")],
  };
}

export function userSearch(searcher: Searcher, request: SearchRequest): Search<Account> {
  const listed = searcher.db
    .selectFrom("accounts")
    .selectAll()
    .where(sql<boolean>`accounts.type <> 'Bot' and accounts.suspended_at is null and ${isLiveAccount()}`);
  return searchIn(listed, compileSearch(vocabularyOf(searcher), request));
}
