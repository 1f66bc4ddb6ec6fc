import { sql } from "kysely";
import { batches, type Db, nameKey } from "../../../kernel/db.ts";
import type { Site } from "../../../kernel/write.ts";
import { addToTextIndex, removeFromTextIndex } from "../../../platform/db/text-index.ts";
import type { Account } from "../../accounts/index.ts";
import { type Issue, searchedTexts } from "../../issues/index.ts";
import { closingReferencesOf } from "../../pulls/index.ts";
import type { RepoRow } from "../../repos/index.ts";
import { wordsOfName, wordsOfText } from "./words.ts";

// The tables whose text is indexed. An entry has the id of its row, and is deleted with it.

export interface Writer {
  db: Db;
  site?: Site | undefined;
}

export interface Source<Row extends { id: number } = { id: number }> {
  table: "accounts" | "repos" | "issues" | "issue_comments" | "reviews" | "review_comments";
  index: string;
  words(row: Row): Record<string, string[]>;
  /** What else search keeps of a row, in a table of its own. */
  derived?: { add(writer: Writer, row: Row): Promise<void>; remove(db: Db, ids: number[]): Promise<unknown> };
}

const maxLinks = 100;

async function addLinks({ db, site }: Writer, pull: Issue): Promise<void> {
  const references = pull.is_pull ? closingReferencesOf(pull, site && new URL(site.origin).host) : [];
  if (references.length === 0) return;
  const named = references.slice(0, maxLinks).map(({ repo, number }) => {
    const repoId = repo
      ? sql`(select repos.id from repos join accounts on accounts.id = repos.owner_id
          where login_key = ${nameKey(repo.owner)} and name_key = ${nameKey(repo.name)})`
      : pull.repo_id;
    return sql`(repo_id = ${repoId} and number = ${number})`;
  });
  await sql`insert into closing_links (pull_id, issue_id) select cast(${pull.id} as bigint), id from issues
    where is_pull = 0 and (${sql.join(named, sql` or `)})`.execute(db);
}

const accounts: Source<Account> = {
  table: "accounts",
  index: "account_words",
  words: (row) => ({
    login: wordsOfName(row.login),
    name: wordsOfName(row.name),
    email: wordsOfText(row.public_email),
  }),
};

const repos: Source<RepoRow> = {
  table: "repos",
  index: "repo_words",
  words: ({ name, description, topics }) => ({
    name: wordsOfName(name),
    description: wordsOfText(description),
    topics: wordsOfText(topics),
  }),
  derived: {
    async add({ db }, { id, topics }) {
      const rows = (JSON.parse(topics) as string[]).map((name) => ({ repo_id: id, name }));
      if (rows.length > 0) await db.insertInto("repo_topics").values(rows).execute();
    },
    remove: (db, ids) => db.deleteFrom("repo_topics").where("repo_id", "in", ids).execute(),
  },
};

const issues: Source<Issue> = {
  table: "issues",
  index: "issue_words",
  words: ({ title, body }) => ({ title: wordsOfText(title), body: wordsOfText(body) }),
  derived: { add: addLinks, remove: (db, ids) => db.deleteFrom("closing_links").where("pull_id", "in", ids).execute() },
};

type Said = { id: number; body: string };

const ofBodies = (table: Source["table"], index: string): Source<Said> => ({
  table,
  index,
  words: ({ body }) => ({ body: wordsOfText(body) }),
});

export const sources = {
  accounts,
  repos,
  issues,
  comments: ofBodies("issue_comments", "comment_words"),
  reviews: ofBodies("reviews", "review_words"),
  reviewComments: ofBodies("review_comments", "review_comment_words"),
};

/** Other writes wait for this, and a review can hold 200 comments of the greatest length. */
export const withinTextLimit = (comments: Said[]): Said[] => comments.slice(0, searchedTexts(comments).length);

export async function addWords<Row extends { id: number }>(db: Db, source: Source<Row>, rows: Row[]): Promise<void> {
  for (const batch of batches(rows, 100)) {
    const entries = batch.map((row) => ({ id: row.id, words: source.words(row) }));
    await addToTextIndex(db, source.index, entries);
  }
}

export async function addRecords<Row extends { id: number }>(
  writer: Writer,
  source: Source<Row>,
  rows: Row[],
): Promise<void> {
  await addWords(writer.db, source, rows);
  for (const row of rows) await source.derived?.add(writer, row);
}

export async function replaceRecords<Row extends { id: number }>(
  writer: Writer,
  source: Source<Row>,
  rows: Row[],
): Promise<void> {
  if (rows.length === 0) return;
  const ids = rows.map(({ id }) => id);
  await removeFromTextIndex(writer.db, source.index, ids);
  await source.derived?.remove(writer.db, ids);
  await addRecords(writer, source, rows);
}

/** For a repository that was inserted without an event. */
export const indexRepo = (db: Db, repo: RepoRow): Promise<void> => addRecords({ db }, repos, [repo]);
