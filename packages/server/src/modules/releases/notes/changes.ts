import { sql } from "kysely";
import { batches, type Db } from "../../../kernel/db.ts";
import { accountsById } from "../../accounts/index.ts";
import { labelsByIssue } from "../../issues/index.ts";

/** A merged pull request. */
export interface Change {
  number: number;
  title: string;
  /** Undefined once the account is deleted. */
  author: string | undefined;
  labels: string[];
  /** No other of its author's was merged before it. */
  isFirst: boolean;
  mergedAt: string;
}

const merged = (db: Db, repoId: number) =>
  db
    .selectFrom("pulls")
    .innerJoin("issues", "issues.id", "pulls.issue_id")
    .where("pulls.repo_id", "=", repoId)
    .where("merged_at", "is not", null);

/** The id of each author's first merged pull request. */
async function firstsOf(db: Db, repoId: number, authorIds: number[]): Promise<Set<number>> {
  if (authorIds.length === 0) return new Set();
  const place = sql<number>`row_number() over (partition by author_id order by merged_at, number)`;
  const ranked = merged(db, repoId)
    .select(["issues.id", place.as("place")])
    .where("author_id", "in", authorIds);
  const rows = await db.selectFrom(ranked.as("ranked")).select("id").where("place", "=", 1).execute();
  return new Set(rows.map(({ id }) => id));
}

/** The pull requests whose merges made any of these commits, in the order in which they were merged. */
export async function changesIn(db: Db, repoId: number, commits: string[]): Promise<Change[]> {
  const changes: Change[] = [];
  for (const batch of batches(commits)) {
    const pulls = await merged(db, repoId)
      .select(["issues.id", "number", "title", "author_id", "merged_at"])
      .where("merge_commit_sha", "in", batch)
      .execute();
    if (pulls.length === 0) continue;
    const authorIds = pulls.flatMap(({ author_id }) => author_id ?? []);
    const authors = await accountsById(db, authorIds);
    const firsts = await firstsOf(db, repoId, authorIds);
    const labels = await labelsByIssue(
      db,
      pulls.map(({ id }) => id),
    );
    for (const { id, number, title, author_id, merged_at } of pulls) {
      changes.push({
        number,
        title,
        author: authors.get(author_id)?.login,
        labels: labels.get(id)?.map(({ name }) => name) ?? [],
        isFirst: firsts.has(id),
        mergedAt: merged_at ?? "",
      });
    }
  }
  return changes.sort((a, b) => Date.parse(a.mergedAt) - Date.parse(b.mergedAt) || a.number - b.number);
}
