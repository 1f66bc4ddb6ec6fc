import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import type { ReactionSubject } from "../../reactions/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { Flags } from "../archive-format.ts";
import type { Reactions } from "../format-parts.ts";
import { recordsPerFile } from "../json-entries.ts";
import { emptyLinks, type Links } from "./links.ts";

/**
 * What has been written of one repository. It can change meanwhile, so a record is written only if all that it
 * belongs to has been, and the git data follows the records.
 */
export interface RepoExport {
  db: Db;
  repo: Repo;
  flags: Flags;
  /** All of the archive's, by id. No other repository may be named. */
  archived: Map<number | null, RepoExport>;
  /** From ids to numbers or keys. */
  links: Links;
  /** Those that records name. */
  commits: Set<string>;
  pullRefs: { name: string; sha: string }[];
}

export function repoExports(db: Db, repos: Repo[], flags: Flags): RepoExport[] {
  const archived: RepoExport["archived"] = new Map();
  for (const repo of repos)
    archived.set(repo.id, { db, repo, flags, archived, links: emptyLinks(), commits: new Set(), pullRefs: [] });
  return [...archived.values()];
}

export function newKey(keys: Map<number | null, number>, id: number): number {
  keys.set(id, keys.size + 1);
  return keys.size;
}

export const loginOf = <Login = string>(column: string): RawBuilder<Login> =>
  sql`(select login from accounts where accounts.id = ${sql.ref(column)} and ${isLiveAccount()})`;
export const optionalLoginOf = loginOf<string | null>;

export const viaApp = sql<string | null>`(select slug from apps where apps.id = via_app_id)`.as("via_app");

export const commentColumns = [
  optionalLoginOf("author_id").as("author"),
  "body",
  "edited_at",
  optionalLoginOf("editor_id").as("editor"),
  "created_at",
  "updated_at",
] as const;

/** The rows of a query, a file's worth at a time, in the order of a selected column that is unique among them. */
export async function* pagesBy<From, Table extends keyof From, Row>(
  column: keyof Row & string,
  query: SelectQueryBuilder<From, Table, Row>,
): AsyncGenerator<Row[]> {
  const ordered = query.orderBy(sql.ref(column)).limit(recordsPerFile);
  let rows = await ordered.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    rows = await ordered.where(sql<boolean>`${sql.ref(column)} > ${last[column]}`).execute();
  }
}

export const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);

/** Looks up rows by their `parent`. */
export function byParent<Row extends { parent: number | null }>(rows: Row[]): (id: number) => Omit<Row, "parent">[] {
  const groups = new Map<number | null, Omit<Row, "parent">[]>();
  for (const { parent, ...row } of rows) if (!groups.get(parent)?.push(row)) groups.set(parent, [row]);
  return (id) => groups.get(id) ?? [];
}

export async function reactionsOf(
  db: Db,
  column: ReactionSubject["column"],
  subjects: { id: number }[],
): Promise<(id: number) => Reactions> {
  const rows = await db
    .selectFrom("reactions")
    .select([sql.ref<number>(column).as("parent"), optionalLoginOf("user_id").as("user"), "content", "created_at"])
    .where(column, "in", idsOf(subjects))
    .orderBy("id")
    .execute();
  return byParent(rows);
}
