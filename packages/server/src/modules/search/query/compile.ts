import { sql } from "kysely";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { byNumber, type SortKey } from "../../../kernel/graphql/index.ts";
import { countRows, type Select } from "../../../platform/db/paging.ts";
import type { Viewer } from "../../access/index.ts";
import { contentFragments, type Fragment } from "../fragments.ts";
import { invalidQuery } from "../parser.ts";
import { allOf, anyOf, badValue, type Condition, isCommitId, type Meaning, never, not } from "./conditions.ts";
import { type Leaf, leavesOf, type Node, parseSearch, type Qualifier, type Words } from "./parse.ts";
import { assertFewRepeats } from "./repeats.ts";

export interface Searcher {
  db: Db;
  viewer: Viewer;
  now: string;
}

export interface SearchRequest {
  q: string;
  /** It wins over `sort:` in the query. */
  sort?: string | undefined;
  order?: "asc" | "desc" | undefined;
  advanced?: boolean;
}

/** What a query means for one kind of record. */
export interface Vocabulary {
  /** In the plural, for error messages. */
  records: string;
  /** What `in:` can name. */
  fields: string[];
  defaultFields?: string[];
  matches(words: Words, fields: string[]): Condition;
  /** Punctuation counts, and an unknown qualifier is text. */
  isPlainText?: boolean;
  qualifiers: Record<string, Meaning>;
  /** For qualifiers whose names cannot be listed. */
  otherQualifier?(name: string): Meaning | undefined;
  /** Qualifiers of one group are alternatives, unless the search is advanced: `repo:a/b user:c` finds both. */
  groupOf?(leaf: Leaf): string | undefined;
  sorts: Record<string, SortKey>;
  /** The order without `sort`, each descending. */
  relevance?(words: Words[]): SortKey[];
  /** Ends every order, and must end in a unique column. */
  ties: SortKey[];
}

export interface CompiledSearch {
  condition: Condition;
  order: SortKey[];
  direction: "ASC" | "DESC";
  /** Those that are not negated, as are `qualifiers`. */
  words: Words[];
  qualifiers: Qualifier[];
  fields: string[];
}

/** The matches in order, with what else an answer needs of the query. */
export interface Search<Row> extends CompiledSearch {
  matches: Select<Row>;
  /** All that the caller may find. */
  visible: Select<Row>;
}

const isSetting = (name: string): boolean => name === "in" || name === "sort";
const hasWords = (leaf: Leaf): leaf is Words => "text" in leaf && Boolean(leaf.term[0]?.length);

function fieldsOf({ fields, defaultFields = fields }: Vocabulary, wanted: Qualifier[]): string[] {
  const named = wanted.filter(({ name }) => name === "in");
  for (const qualifier of named)
    if (!qualifier.values.every((value) => fields.includes(nameKey(value))))
      throw badValue(qualifier, `any of ${fields.join(", ")}`);
  return named.length > 0 ? [...new Set(named.flatMap(({ values }) => values.map(nameKey)))] : defaultFields;
}

function orderOf(
  vocabulary: Vocabulary,
  request: SearchRequest,
  wanted: Qualifier[],
  words: Words[],
): Pick<CompiledSearch, "order" | "direction"> {
  const { sorts, ties, relevance } = vocabulary;
  const written = wanted.findLast(({ name }) => name === "sort");
  const [, name = "", suffix] = /^(.*?)(?:-(asc|desc))?$/s.exec(nameKey(written?.value ?? "")) ?? [];
  if (written && !Object.hasOwn(sorts, name) && name !== "relevance")
    throw badValue(written, `one of ${["relevance", ...Object.keys(sorts)].join(", ")}, with -asc or -desc`);
  const sort = sorts[request.sort ?? name];
  const direction = sort && (request.sort ? request.order : suffix) === "asc" ? "ASC" : "DESC";
  return { order: [...(sort ? [sort] : (relevance?.(words) ?? [])), ...ties], direction };
}

export function compileSearch(vocabulary: Vocabulary, request: SearchRequest): CompiledSearch {
  const { qualifiers: meanings, records } = vocabulary;
  const meaningOf = (name: string): Meaning | undefined =>
    Object.hasOwn(meanings, name) ? meanings[name] : vocabulary.otherQualifier?.(name);
  const isKnown = (name: string): boolean => isSetting(name) || meaningOf(name) !== undefined;
  const tree = parseSearch(request.q, isKnown, request.advanced === true);
  const leaves = leavesOf(tree);
  if (leaves.length === 0) throw invalidQuery("The query needs a search term or a qualifier.");
  assertFewRepeats(leaves.map(({ leaf }) => leaf));
  for (const { leaf, negated } of leaves)
    if (negated && "qualifier" in leaf && isSetting(leaf.qualifier.name))
      throw invalidQuery(`"${leaf.qualifier.name}:" cannot be negated.`);
  const wanted = leaves.filter(({ negated }) => !negated).map(({ leaf }) => leaf);
  const qualifiers = wanted.flatMap((leaf) => ("qualifier" in leaf ? leaf.qualifier : []));
  const [words, fields] = [wanted.filter(hasWords), fieldsOf(vocabulary, qualifiers)];

  function ofLeaf(leaf: Leaf): Condition | undefined {
    if (vocabulary.isPlainText && !("qualifier" in leaf && isKnown(leaf.qualifier.name))) {
      const text = "text" in leaf ? leaf.text : `${leaf.qualifier.name}:${leaf.qualifier.value}`;
      return vocabulary.matches({ text, term: [] }, fields);
    }
    // Punctuation is skipped beside words. Alone it finds nothing.
    if ("text" in leaf) return hasWords(leaf) ? vocabulary.matches(leaf, fields) : words.length > 0 ? undefined : never;
    const { name } = leaf.qualifier;
    if (isKnown(name)) return isSetting(name) ? undefined : meaningOf(name)?.(leaf.qualifier);
    throw invalidQuery(
      `"${name}:" is not supported in a search of ${records}. To search for the text, put it in quotes.`,
    );
  }

  function joined(nodes: Node[], join: (conditions: Condition[]) => Condition): Condition | undefined {
    const conditions = nodes.flatMap((node) => ofNode(node) ?? []);
    return conditions.length > 0 ? join(conditions) : undefined;
  }

  function grouped(nodes: Node[]): Node[] {
    const groups = new Map<unknown, Node[]>();
    for (const node of nodes) {
      const key = (("text" in node || "qualifier" in node) && vocabulary.groupOf?.(node)) || node;
      groups.set(key, [...(groups.get(key) ?? []), node]);
    }
    return [...groups.values()].map((any) => ({ any }));
  }

  function ofNode(node: Node): Condition | undefined {
    if ("any" in node) return joined(node.any, anyOf);
    if ("all" in node) return joined(request.advanced ? node.all : grouped(node.all), allOf);
    if (!("not" in node)) return ofLeaf(node);
    const condition = ofNode(node.not);
    return condition && not(condition);
  }

  const order = orderOf(vocabulary, request, qualifiers, words);
  return { condition: ofNode(tree) ?? allOf([]), ...order, words, qualifiers, fields };
}

export function searchIn<Row>(visible: Select<Row>, compiled: CompiledSearch): Search<Row> {
  const sorting = compiled.order.map(({ value }) => sql`${value} ${sql.raw(compiled.direction.toLowerCase())}`);
  return { ...compiled, visible, matches: visible.where(compiled.condition).orderBy(sql.join(sorting)) };
}

/** The parts of a result's text that have the words, if the query looks in that field. */
export function fragmentsOf({ words, fields }: CompiledSearch, field: string, text: string | null): Fragment[] {
  const terms = words.map(({ term }) => term);
  return text && fields.includes(field) ? contentFragments(text, terms) : [];
}

/** For `relevance`: puts first what meets the condition. */
export const firstIf = (condition: Condition): SortKey => byNumber(sql`(case when ${condition} then 1 else 0 end)`);

const alternatives = ["author", "committer", "language", "license", "hash", "head", "base", "visibility"];

/** The usual `groupOf`. Release tools ask for the pull requests of many commits at once. */
export function groupOf(leaf: Leaf): string | undefined {
  if ("text" in leaf) return leaf.text.length === 40 && isCommitId(leaf.text) ? "hash" : undefined;
  const { name, value } = leaf.qualifier;
  if (["repo", "user", "org", "owner"].includes(name)) return "scope";
  if (name === "is") return /^(public|private|internal)$/i.test(value) ? "visibility" : undefined;
  return alternatives.includes(name) ? name : undefined;
}

/** Some of the matches, and how many there are in all. */
export async function sliceOf<Row>(
  { matches }: Search<Row>,
  offset: number,
  limit: number,
): Promise<{ rows: Row[]; total: number }> {
  const rows = (await matches.limit(limit).offset(offset).execute()) as Row[];
  const isLast = rows.length < limit && (rows.length > 0 || offset === 0);
  return { rows, total: isLast ? offset + rows.length : await countRows(matches) };
}
