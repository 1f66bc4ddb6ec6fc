import { sql } from "kysely";
import { isPostgres } from "../../platform/db/dialect.ts";
import { type AnyDb, childOf, createPairs, createTable, id, text } from "../../platform/db/schema-builder.ts";
import { createTextIndex, deleteWhenUnused } from "../../platform/db/text-index.ts";

const textIndexes: [index: string, table: string, columns: string[]][] = [
  ["account_words", "accounts", ["login", "name", "email"]],
  ["repo_words", "repos", ["name", "description", "topics"]],
  ["issue_words", "issues", ["title", "body"]],
  ["comment_words", "issue_comments", ["body"]],
  ["review_words", "reviews", ["body"]],
  ["review_comment_words", "review_comments", ["body"]],
  ["commit_words", "commit_documents", ["message"]],
];

export async function searchIndexes(db: AnyDb): Promise<void> {
  await createTable(
    db,
    "commit_documents",
    {
      id,
      sha: text,
      tree: text,
      parents: text,
      author_name: text,
      author_email: text,
      author_date: text,
      committer_name: text,
      committer_email: text,
      committer_date: text,
    },
    { unique: [["sha"]] },
  );
  await createTable(
    db,
    "commit_entries",
    { id, repo_id: childOf("repos"), document_id: childOf("commit_documents") },
    { unique: [["repo_id", "document_id"]], indexes: [["document_id"]] },
  );
  await deleteWhenUnused(db, "commit_documents", "commit_entries", "document_id");
  await createPairs(db, "repo_topics", { repo_id: childOf("repos"), name: text });
  await createPairs(db, "closing_links", { pull_id: childOf("issues"), issue_id: childOf("issues") });
  for (const [index, table, columns] of textIndexes) {
    await createTextIndex(db, index, table, columns);
    // The page size that `code_words` has.
    if (!isPostgres(db))
      await sql`insert into ${sql.id(index)} (${sql.id(index)}, rank) values ('pgsz', 1000)`.execute(db);
  }

  await sql`insert into store_facts (key, value) select 'search_backfill', 'pending' from accounts limit 1`.execute(db);
  await sql`insert into jobs (kind, payload, run_at)
    select 'backfill-search', '{}', created_at from accounts order by id limit 1`.execute(db);
  await sql`insert into jobs (kind, payload, run_at, lane)
    select 'index-commits', '{"repoId":' || id || '}', created_at, 'commit-index' from repos`.execute(db);
}
