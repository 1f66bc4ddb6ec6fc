import { sql } from "kysely";
import { endOfYear9999, parseCommit, type Signature } from "../../../git/format.ts";
import { isAncestor, readCommit, type StoredCommit } from "../../../git/history.ts";
import { KnownHistory } from "../../../git/known-history.ts";
import { readSmallObjects, typeOfObject } from "../../../git/objects.ts";
import { defaultTip } from "../../../git/refs.ts";
import { batches, type Db, nameKey } from "../../../kernel/db.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { inLiveRepo } from "../../../kernel/soft-deletion.ts";
import { inSlices, OverBudget, paced } from "../../../kernel/work-budget.ts";
import { timestamp } from "../../../platform/clock.ts";
import { rowsPerSliceWithTrigger } from "../../../platform/db/cascade.ts";
import { compileOnce, compileWrite } from "../../../platform/db/compiled-query.ts";
import { addToTextIndex, clearTextIndex } from "../../../platform/db/text-index.ts";
import { wordsOfText } from "./words.ts";

// Keeps `commit_entries` equal to the history of each default branch. A request only ever adds entries. Whatever is
// long, or removes some, is a job, and those run in order.

interface Range {
  repoId: number;
  /** An earlier tip, whose history is indexed already or has a job waiting. */
  known?: string | undefined;
}

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "index-commits": Range;
  }
}

export const commitWords = "commit_words";
const lane = "commit-index";
const limits = { readsInPush: 40, perSlice: 50, perPage: 2000, message: 16_384, name: 255 };

const wordsOf = (message: string): Record<string, string[]> => ({
  message: wordsOfText(message.slice(0, limits.message)),
});
const keyOf = (text: string): string => nameKey(text.slice(0, limits.name));
const dateOf = ({ time }: Signature): string => timestamp(Math.min(endOfYear9999, Math.max(0, time || 0)) * 1000);

const documentOf = ({ sha, tree, parents, author, committer }: StoredCommit) => ({
  sha,
  tree,
  parents: parents.map((parent) => ` ${parent}`).join(""),
  author_name: keyOf(author.name),
  author_email: keyOf(author.email),
  author_date: dateOf(author),
  committer_name: keyOf(committer.name),
  committer_email: keyOf(committer.email),
  committer_date: dateOf(committer),
});

const insertDocument = compileOnce((db: Db, document: ReturnType<typeof documentOf>) =>
  db
    .insertInto("commit_documents")
    .values(document)
    .onConflict((conflict) => conflict.doNothing())
    .returning("id"),
);

const insertEntry = compileWrite(
  ({ repoId, sha }: { repoId: number; sha: string }) => sql`insert into commit_entries (repo_id, document_id)
    select cast(${repoId} as bigint), id from commit_documents where sha = ${sha} on conflict do nothing`,
);

async function addCommit(db: Db, repoId: number, commit: StoredCommit): Promise<void> {
  const [created] = await insertDocument(db, documentOf(commit));
  if (created) await addToTextIndex(db, commitWords, [{ id: created.id, words: wordsOf(commit.message) }]);
  await insertEntry(db, { repoId, sha: commit.sha });
}

async function addCommits(db: Db, repoId: number, shas: string[]): Promise<void> {
  const small = await readSmallObjects(db, repoId, shas, limits.message);
  for (const sha of shas) await addCommit(db, repoId, await readCommit(db, repoId, sha, small));
}

/** The ids of a repository's entries, by the commit's. */
async function entriesOf(db: Db, repoId: number): Promise<Map<string, number>> {
  const entries = new Map<string, number>();
  for (let last: number | undefined = 0; last !== undefined; ) {
    const rows: { id: number; document_id: number; sha: string }[] = await db
      .selectFrom("commit_entries")
      .innerJoin("commit_documents", "commit_documents.id", "document_id")
      .select(["commit_entries.id", "document_id", "sha"])
      .where("repo_id", "=", repoId)
      .where("document_id", ">", last)
      .orderBy("document_id")
      .limit(limits.perPage)
      .execute();
    for (const { sha, id } of rows) entries.set(sha, id);
    last = rows[limits.perPage - 1]?.document_id;
  }
  return entries;
}

/** After a fast-forward only the new commits are read, and otherwise the whole history. */
async function plan(db: Db, { repoId, known }: Range, tip: string): Promise<{ added: string[]; stale: number[] }> {
  // A force-push may have let it be pruned.
  const bases =
    known && (await typeOfObject(db, repoId, known)) && (await isAncestor(db, repoId, known, tip)) ? [known] : [];
  const entries = bases.length > 0 ? new Map<string, number>() : await entriesOf(db, repoId);
  const added: string[] = [];
  for await (const { sha } of new KnownHistory(db, repoId, bases).walkBeyond(tip))
    if (!entries.delete(sha)) added.push(sha);
  // Oldest first, so that the ids order commits of the same second.
  return { added: added.reverse(), stale: [...entries.values()] };
}

const removeEntries = (db: Db, ids: number[]): Promise<unknown> =>
  db.deleteFrom("commit_entries").where("id", "in", ids).execute();

/** For a repository that a seed or an import fills. */
export async function indexCommitsAtOnce(db: Db, range: Range, tip: string): Promise<void> {
  const { added, stale } = await plan(db, range, tip);
  for (const ids of batches(stale)) await removeEntries(db, ids);
  for (const shas of batches(added)) await addCommits(db, range.repoId, shas);
}

async function queue(db: Db, range: Range, now: string): Promise<void> {
  await db.deleteFrom("jobs").where("lane", "=", lane).where("payload", "=", JSON.stringify(range)).execute();
  await enqueueJob(db, "index-commits", range, now, lane);
}

/** In this transaction if that is quick, and otherwise in a job. */
export async function refreshCommits(db: Db, range: Range, tip: string, now: string): Promise<void> {
  const { repoId, known } = range;
  const commit = await readCommit(db, repoId, tip);
  if (commit.parents.join() === known) return addCommit(db, repoId, commit);
  let reads = 0;
  const reader = paced(db, async () => {
    if (++reads > limits.readsInPush) throw new OverBudget();
  });
  const change = await plan(reader, range, tip).catch((error) => {
    if (!(error instanceof OverBudget)) throw error;
  });
  const isQuick = change && change.stale.length === 0 && change.added.length <= limits.perSlice;
  await (isQuick ? addCommits(db, repoId, change.added) : queue(db, range, now));
}

export const runCommitIndexing: JobHandler<"index-commits"> = async (range, { store, write }, closing) => {
  const { repoId } = range;
  const tip = await defaultTip(store.read, repoId);
  if (!tip) return;
  const { added, stale } = await plan(paced(store.read, inSlices(closing)), range, tip);
  for (const shas of batches(added, limits.perSlice)) {
    closing.throwIfAborted();
    const isThere = await write(async ({ db }) => {
      if (!(await defaultTip(db, repoId))) return false;
      await addCommits(db, repoId, shas);
      return true;
    });
    if (!isThere) return;
  }
  for (const ids of batches(stale, rowsPerSliceWithTrigger)) {
    closing.throwIfAborted();
    const isCurrent = await write(async ({ db, now }) => {
      // A later push may have brought these commits back.
      const hasMoved = (await defaultTip(db, repoId)) !== tip;
      await (hasMoved ? queue(db, { repoId }, now) : removeEntries(db, ids));
      return !hasMoved;
    });
    if (!isCurrent) return;
  }
};

export async function rebuildCommitWords(db: Db): Promise<void> {
  await clearTextIndex(db, commitWords);
  const holder = sql<number | null>`(select repo_id from commit_entries
    where document_id = commit_documents.id and ${inLiveRepo("commit_entries")} limit 1)`;
  const documents = db.selectFrom("commit_documents").select(["id", "sha", holder.as("repoId")]);
  for (let last: number | undefined = 0; last !== undefined; ) {
    const rows: { id: number; sha: string; repoId: number | null }[] = await documents
      .where("id", ">", last)
      .orderBy("id")
      .limit(limits.perSlice)
      .execute();
    const entries = [];
    for (const { id, sha, repoId } of rows) {
      // A repository that is being purged may have lost its objects already.
      const content = repoId && (await readSmallObjects(db, repoId, [sha], Number.MAX_SAFE_INTEGER)).get(sha);
      entries.push({ id, words: wordsOf(content ? parseCommit(content).message : "") });
    }
    await addToTextIndex(db, commitWords, entries);
    last = rows[limits.perSlice - 1]?.id;
  }
}
