import { setImmediate } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import { type Sight, visibleTo } from "../../domain/access/sight.ts";
import { type CodeColumn, codeWords } from "../../domain/code-index/table.ts";
import type { Db } from "../../domain/db.ts";
import { type TextQuery, textMatches } from "../../platform/text-index.ts";
import type { Field, Filters } from "./filters.ts";
import type { Alternative, Term } from "./query.ts";

/** A statement cannot be interrupted, so the time is checked between batches. */
const batchSize = 1000;
const maxRepositories = 4000;

export interface Search {
  sight: Sight;
  alternatives: Alternative[];
  filters: Filters;
  order: "best" | "asc" | "desc";
}

interface Hit {
  id: number;
  repo_id: number;
  document_id: number;
  size: number;
}

const columnsOf = (fields: Field[]): CodeColumn[] => fields.flatMap((field) => [field, `${field}_parts` as const]);
const anyTerm = (terms: Term[], fields: Field[]): TextQuery => ({
  any: terms.flat().map((phrase) => ({ phrase, columns: columnsOf(fields) })),
});

function textQueryOf({ alternatives, filters: { fields } }: Search): TextQuery {
  return {
    any: alternatives.map(({ wanted, unwanted }) => {
      const keep = { all: wanted.map((term) => anyTerm([term], fields)) };
      return unwanted.length > 0 ? { keep, without: anyTerm(unwanted, fields) } : keep;
    }),
  };
}

function nextBatch(db: Db, search: Search, after: Hit | undefined): Promise<Hit[]> {
  const { document_id = 0, id = 0 } = after ?? {};
  const documents: RawBuilder<{ id: number }> =
    search.alternatives.length > 0
      ? textMatches(codeWords, textQueryOf(search), document_id)
      : sql`(select id from code_documents where id >= ${document_id})`;
  // A cross join keeps its order, so the work follows the number of matches and not of files.
  return db
    .selectFrom(documents.as("matches"))
    .crossJoin("code_documents")
    .crossJoin("code_files")
    .crossJoin("repos")
    .crossJoin("accounts as owners")
    .whereRef("code_documents.id", "=", "matches.id")
    .whereRef("code_files.document_id", "=", "matches.id")
    .whereRef("repos.id", "=", "code_files.repo_id")
    .whereRef("owners.id", "=", "repos.owner_id")
    .select(["code_files.id", "code_files.repo_id", "code_files.document_id", "code_documents.size"])
    .where("code_documents.is_text", "=", 1)
    .where(visibleTo(search.sight))
    .where((eb) => eb.and(search.filters.conditions))
    .where((eb) => eb("matches.id", ">", document_id).or("code_files.id", ">", id))
    .orderBy("matches.id")
    .orderBy("code_files.id")
    .limit(batchSize + 1)
    .execute();
}

/**
 * What makes a match better, with its weight. Each depends on the file alone: a measure such as BM25 draws on how often
 * a word occurs in the whole index, so the order of public files would tell about private ones.
 */
function meritsOf({ alternatives }: Search): [TextQuery, weight: number][] {
  const terms = alternatives.flatMap(({ wanted }) => wanted);
  if (terms.length === 0) return [];
  const columns: CodeColumn[] = ["repeated"];
  const repeated = terms.flat().map((words) => ({ all: words.map((word) => ({ phrase: [word], columns })) }));
  return [
    [anyTerm(terms, ["path"]), 2],
    [{ any: repeated }, 1],
  ];
}

async function weigh(db: Db, search: Search, hits: Hit[]): Promise<(Hit & { weight: number })[]> {
  const [first, last] = [hits[0], hits.at(-1)];
  const weights = new Map<number, number>();
  if (first && last && search.order === "best") {
    for (const [merit, weight] of meritsOf(search)) {
      const matches = textMatches(
        codeWords,
        { all: [textQueryOf(search), merit] },
        first.document_id,
        last.document_id,
      );
      for (const { id } of await db.selectFrom(matches.as("matches")).select("id").execute())
        weights.set(id, (weights.get(id) ?? 0) + weight);
    }
  }
  return hits.map((hit) => ({ ...hit, weight: weights.get(hit.document_id) ?? 0 }));
}

/** The ids in `code_files` of all that is found within the time, in order. The first batch is always read. */
export async function scan(db: Db, search: Search, budgetMs: number): Promise<{ ids: number[]; complete: boolean }> {
  const deadline = performance.now() + budgetMs;
  const hits: (Hit & { weight: number })[] = [];
  let hasMore: boolean;
  do {
    // Lets other requests in.
    if (hits.length > 0) await setImmediate();
    const batch = await nextBatch(db, search, hits.at(-1));
    hasMore = batch.length > batchSize;
    hits.push(...(await weigh(db, search, batch.slice(0, batchSize))));
  } while (hasMore && performance.now() < deadline);

  const repoIds = [...new Set(hits.map(({ repo_id }) => repo_id))].sort((a, b) => a - b);
  const firstLeftOut = repoIds[maxRepositories] ?? Number.POSITIVE_INFINITY;
  const kept = hits.filter(({ repo_id }) => repo_id < firstLeftOut);
  if (search.order === "best") kept.sort((a, b) => b.weight - a.weight || a.size - b.size || a.id - b.id);
  else kept.sort((a, b) => (search.order === "asc" ? a.id - b.id : b.id - a.id));
  return { ids: kept.map(({ id }) => id), complete: !hasMore && kept.length === hits.length };
}
