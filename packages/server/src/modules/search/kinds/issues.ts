import { type RawBuilder, sql } from "kysely";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { byNumber, byText } from "../../../kernel/graphql/index.ts";
import type { Select } from "../../../platform/db/paging.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import type { Viewer } from "../../access/index.ts";
import { hasType, type Issue, readableIssue } from "../../issues/index.ts";
import { MergeJudge, selectPulls } from "../../pulls/index.ts";
import { repoById } from "../../repos/index.ts";
import { keysOf } from "../code-index/words.ts";
import { invalidQuery, type Term } from "../parser.ts";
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
  badValue,
  type Condition,
  contains,
  dateRange,
  eachValue,
  isCommitId,
  likeInAnyCase,
  literally,
  type Meaning,
  never,
  not,
  numberRange,
  oneOf,
} from "../query/conditions.ts";
import type { Words } from "../query/parse.ts";
import { sources } from "../record-index/sources.ts";
import { idsWith } from "../record-index/words.ts";
import { hasCommit, isPull, pullQualifiers } from "./pulls.ts";
import { relationVocabulary } from "./relations.ts";
import { repoQualifiers, visibilities } from "./scope.ts";

// The conditions are on `issues` joined with `repos`.

const among = (queries: RawBuilder<unknown>[]): Condition => sql`issues.id in (${sql.join(queries, sql` union `)})`;

/** What is said below an issue. A pending review is its author's secret. */
const remarks = [
  { ...sources.comments, isShown: always },
  { ...sources.reviews, isShown: sql`state <> 'PENDING'` },
  { ...sources.reviewComments, isShown: sql`is_pending = 0` },
];

function withText(
  db: Db,
  term: Term,
  fields: string[],
  check: (column: string) => Condition = () => always,
): Condition {
  const own = fields.filter((field) => field !== "comments");
  const inIssue = sql`select id from issues
    where id in (${idsWith(db, sources.issues.index, own, term)}) and ${anyOf(own.map(check))}`;
  const inRemarks = remarks.map(
    ({ table, index, isShown }) => sql`select issue_id from ${sql.table(table)}
      where id in (${idsWith(db, index, ["body"], term)}) and ${isShown} and ${check("body")}`,
  );
  return among([...(own.length > 0 ? [inIssue] : []), ...(fields.includes("comments") ? inRemarks : [])]);
}

function matches(db: Db, { text, term }: Words, fields: string[]): Condition {
  const conditions = [withText(db, term, fields)];
  // `in:` asks for text only.
  if (fields.length === 3 && /^#?\d{1,9}$/.test(text))
    conditions.push(sql`issues.number = ${Number(text.replace("#", ""))}`);
  if (fields.length === 3 && isCommitId(text)) conditions.push(hasCommit(text));
  return anyOf(conditions);
}

function peopleQualifiers(viewer: Viewer): Record<string, Meaning> {
  type Part = (user: RawBuilder<number>) => RawBuilder<unknown>[];
  const author: Part = (user) => [sql`select id from issues where author_id = ${user}`];
  const assignee: Part = (user) => [sql`select issue_id from issue_assignees where user_id = ${user}`];
  const mentions: Part = (user) => [sql`select issue_id from issue_mentions where user_id = ${user}`];
  const commenter: Part = (user) =>
    remarks.map(
      ({ table, isShown }) => sql`select issue_id from ${sql.table(table)}
        where author_id = ${user} and ${isShown} and body <> ''`,
    );
  const as =
    (...parts: Part[]) =>
    (login: string): Condition =>
      among(parts.flatMap((part) => part(accountIdOf(login, viewer))));
  return {
    author: eachValue(as(author)),
    assignee: eachValue((login) => (login === "*" ? present.assignee : as(assignee)(login))),
    mentions: eachValue(as(mentions)),
    commenter: eachValue(as(commenter)),
    involves: eachValue(as(author, assignee, mentions, commenter)),
  };
}

const present = {
  assignee: sql<boolean>`exists (select 1 from issue_assignees where issue_id = issues.id)`,
  label: sql<boolean>`exists (select 1 from issue_labels where issue_id = issues.id)`,
  milestone: sql<boolean>`issues.milestone_id is not null`,
  type: hasType("*"),
  // The server has none.
  project: never,
};

const states: Record<string, Condition> = {
  open: sql`issues.state = 'open'`,
  closed: sql`issues.state = 'closed'`,
  merged: sql`issues.merged_at is not null`,
  draft: sql`issues.draft = 1`,
};
const types: Record<string, Condition> = { issue: sql`issues.is_pull = 0`, pr: isPull, "pull-request": isPull };
const closedAs = (reason: string): Condition => sql`issues.state_reason = ${reason}`;

const reactions = (content?: string): RawBuilder<unknown> =>
  sql`(select count(*) from reactions where reactions.issue_id = issues.id and ${content ? sql`content = ${content}` : always})`;
const comments = sql.ref("issues.comments_count");
const interactions = sql`(${comments} + ${reactions()})`;
const reactionNames = {
  "+1": "+1",
  "-1": "-1",
  smile: "laugh",
  thinking_face: "confused",
  heart: "heart",
  tada: "hooray",
  rocket: "rocket",
  eyes: "eyes",
};

function presenceQualifiers(conditions: Record<string, Condition>): Record<string, Meaning> {
  const absent = Object.entries(conditions).map(([name, condition]) => [name, not(condition)]);
  return { has: oneOf(conditions), no: oneOf(Object.fromEntries(absent)) };
}

const vocabularyOf = (
  { db, viewer }: Searcher,
  lacksApproval: Condition,
  related = relationVocabulary(viewer),
): Vocabulary => ({
  records: "issues and pull requests",
  fields: ["title", "body", "comments"],
  matches: (words, fields) => matches(db, words, fields),
  groupOf,
  qualifiers: {
    ...repoQualifiers(viewer),
    ...peopleQualifiers(viewer),
    ...pullQualifiers(viewer, lacksApproval),
    ...related.qualifiers,
    type: eachValue((name) => (Object.hasOwn(types, nameKey(name)) && types[nameKey(name)]) || hasType(name)),
    state: oneOf(states),
    is: oneOf({
      ...types,
      ...states,
      ...visibilities,
      ...related.states,
      unmerged: sql`(${isPull} and issues.merged_at is null)`,
      locked: sql`issues.locked = 1`,
      unlocked: sql`issues.locked = 0`,
      archived: sql`repos.archived = 1`,
    }),
    reason: oneOf({
      completed: closedAs("completed"),
      "not planned": closedAs("not_planned"),
      "not-planned": closedAs("not_planned"),
      not_planned: closedAs("not_planned"),
      duplicate: closedAs("duplicate"),
      reopened: closedAs("reopened"),
    }),
    label: eachValue(
      (name) => sql`exists (select 1 from issue_labels join labels on labels.id = label_id
        where issue_id = issues.id and labels.name_key = ${nameKey(name)})`,
    ),
    milestone: eachValue((title) =>
      title === "*"
        ? present.milestone
        : sql`exists (select 1 from milestones
            where milestones.id = issues.milestone_id and ${likeInAnyCase("milestones.title", literally(title))})`,
    ),
    team: eachValue((team, qualifier) => {
      if (!/^[a-z\d-]+\/[\w-]+$/i.test(team)) throw badValue(qualifier, "a team, as in acme/core");
      return withText(db, keysOf(team), ["body", "comments"], (column) => contains(column, `@${team}`));
    }),
    ...presenceQualifiers({ ...present, ...related.present }),
    comments: numberRange(comments),
    reactions: numberRange(reactions()),
    interactions: numberRange(interactions),
    created: dateRange("issues.created_at"),
    updated: dateRange("issues.updated_at"),
    closed: dateRange("issues.closed_at"),
  },
  sorts: {
    created: byText("issues.created_at"),
    updated: byText("issues.updated_at"),
    comments: byNumber(comments),
    interactions: byNumber(interactions),
    reactions: byNumber(reactions()),
    ...Object.fromEntries(
      Object.entries(reactionNames).map(([name, content]) => [`reactions-${name}`, byNumber(reactions(content))]),
    ),
  },
  relevance: (words) =>
    words.length > 0
      ? [firstIf(allOf(words.map(({ term }) => among([idsWith(db, sources.issues.index, ["title"], term)]))))]
      : [],
  ties: [byText("issues.created_at"), byNumber("issues.id")],
});

const maxJudged = 500;

/** Rules are not in SQL, so they are asked about each open pull request for which the answer decides the match. */
async function lackingApproval(
  searcher: Searcher,
  readable: Select<Issue>,
  request: SearchRequest,
): Promise<Condition> {
  const { db, viewer, now } = searcher;
  const matchesIf = (answer: Condition): Condition => compileSearch(vocabularyOf(searcher, answer), request).condition;
  const [ifSo, ifNot] = [matchesIf(always), matchesIf(never)];
  const differs = anyOf([allOf([ifSo, not(ifNot)]), allOf([ifNot, not(ifSo)])]);
  const undecided = readable.where(allOf([isPull, sql`issues.state = 'open'`, differs]));
  const ids = undecided
    .clearSelect()
    .select("issues.id")
    .limit(maxJudged + 1);
  const pulls = await selectPulls(db).where(sql<boolean>`issues.id in ${ids}`).execute();
  if (pulls.length > maxJudged)
    throw invalidQuery(
      `"review:" can judge ${maxJudged} open pull requests at most. Narrow the search, as with repo:.`,
    );
  const lacking: number[] = [];
  for (const repoId of new Set(pulls.map(({ repo_id }) => repo_id))) {
    const own = pulls.filter(({ repo_id }) => repo_id === repoId);
    const judge = new MergeJudge({ db, repo: await repoById(db, repoId), actor: viewer.actor, now }, own);
    for (const pull of own) {
      await yieldIfDue();
      if ((await judge.reviewDecisionOf(pull)) === "REVIEW_REQUIRED") lacking.push(pull.id);
    }
  }
  return lacking.length > 0 ? sql`issues.id in (${sql.join(lacking.map((id) => sql.lit(id)))})` : never;
}

export async function issueSearch(
  searcher: Searcher,
  request: SearchRequest,
  within: Condition = always,
): Promise<Search<Issue>> {
  const readable = searcher.db
    .selectFrom("issues")
    .innerJoin("repos", "repos.id", "issues.repo_id")
    .selectAll("issues")
    .where(readableIssue(searcher.viewer))
    .where(within);
  const asksRules = /review:\S*(required|approved)/i.test(request.q);
  const lacksApproval = asksRules ? await lackingApproval(searcher, readable, request) : never;
  return searchIn(readable, compileSearch(vocabularyOf(searcher, lacksApproval), request));
}

/** The first comment of each issue that has one of the words. */
export async function matchingComments(
  db: Db,
  issues: Issue[],
  { words, fields }: Search<Issue>,
): Promise<{ id: number; issue_id: number; body: string }[]> {
  if (issues.length === 0 || words.length === 0 || !fields.includes("comments")) return [];
  const phrases = words.flatMap(({ term }) => term);
  const firsts = sql<boolean>`id in (select min(id) from issue_comments
    where issue_id in (${sql.join(issues.map(({ id }) => id))})
      and id in (${idsWith(db, sources.comments.index, ["body"], phrases)}) group by issue_id)`;
  return db.selectFrom("issue_comments").select(["id", "issue_id", "body"]).where(firsts).execute();
}
