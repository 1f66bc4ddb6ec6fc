import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { type Db, nameKey, type Tables } from "../../../kernel/db.ts";
import { publicVisibility, visibleTo } from "../../access/index.ts";
import { type AccountRef, accountRefColumns } from "../../accounts/index.ts";
import type { Affects } from "./affects.ts";
import { type Position, sortColumns } from "./cursor.ts";
import { type Filter, filtersOf, type ListQuery } from "./filters.ts";
import { type AdvisoryContent, ownRevision } from "./model.ts";
import type { Advisory } from "./tables.ts";

export interface KeysetPage {
  direction: "asc" | "desc";
  /** Left out of the result. */
  start: Position | undefined;
  limit: number;
}

type Select = SelectQueryBuilder<Tables, "advisories", object>;

/** Up to this many matches are cheaper to fetch and sort than to find by scanning the sort index. */
const fewMatches = 1000;

const idsOf = ({ table, condition }: Filter): RawBuilder<unknown> =>
  sql`select ${sql.ref(table === "advisories" ? "id" : "advisory_id")} from ${sql.table(table)} where ${condition}`;

/** `is true` keeps the planner from starting at this condition's index. */
const checked = (condition: RawBuilder<unknown>): RawBuilder<boolean> => sql`(${condition}) is true`;

const passes = (filter: Filter): RawBuilder<boolean> =>
  checked(
    filter.table === "advisories" ? filter.condition : sql`exists (${idsOf(filter)} and advisory_id = advisories.id)`,
  );

/** The planner cannot know that CWE-79 is common and CWE-1333 rare, so a bounded count decides. */
async function selectiveFilter(db: Db, filters: Filter[]): Promise<Filter | undefined> {
  for (const filter of filters) {
    const { rows } = await sql`${idsOf(filter)} limit 1 offset ${sql.lit(fewMatches)}`.execute(db);
    if (rows.length === 0) return filter;
  }
  return undefined;
}

/** SQL cannot compare package versions, so they are filtered here, before the page limit applies. */
async function affectedIds(
  ordered: Select,
  { ecosystem }: ListQuery,
  affects: Affects,
  limit: number,
): Promise<number[]> {
  const candidates = ordered
    .innerJoin("advisory_packages as named", "named.advisory_id", "advisories.id")
    .select(["advisories.id", "named.ecosystem", "named.name_key", "named.ranges"])
    .where("named.name_key", "in", affects.keys);
  const ids = new Set<number>();
  for (const row of await candidates.execute()) {
    if (ids.size === limit) break;
    if ((!ecosystem || row.ecosystem === ecosystem) && affects.matches(row)) ids.add(row.id);
  }
  return [...ids];
}

export async function pageOfAdvisories(
  db: Db,
  query: ListQuery,
  affects: Affects | undefined,
  { direction, start, limit }: KeysetPage,
): Promise<Advisory[]> {
  const column = sortColumns[query.sort];
  const filters = filtersOf(query);
  const ordered: Select = db.selectFrom("advisories").orderBy(column, direction).orderBy("advisories.id", direction);
  const beyond =
    start &&
    sql<boolean>`(${sql.ref(column)}, advisories.id) ${sql.raw(direction === "asc" ? ">" : "<")} (${start.value}, ${start.id})`;
  const ofType = sql<boolean>`advisories.type = ${query.type}`;
  const filtered = filters.reduce(
    (select, filter) => select.where(passes(filter)),
    beyond ? ordered.where(beyond) : ordered,
  );
  if (affects) {
    const ids = await affectedIds(filtered.where(checked(ofType)), query, affects, limit);
    return ids.length === 0 ? [] : ordered.selectAll().where("id", "in", ids).execute();
  }
  const selective = await selectiveFilter(db, filters);
  const alongOrder = filters.find((filter) => filter.column === column)?.condition ?? ofType;
  return filtered
    .where(selective ? sql<boolean>`advisories.id in (${idsOf(selective)})` : alongOrder)
    .selectAll()
    .limit(limit)
    .execute();
}

export const findAdvisory = (db: Db, ghsaId: string): Promise<Advisory | undefined> =>
  db.selectFrom("advisories").selectAll().where("ghsa_key", "=", nameKey(ghsaId)).executeTakeFirst();

export interface FullAdvisory {
  row: Advisory;
  content: AdvisoryContent;
  cweNames: Map<number, string>;
  /** By the key of the login. */
  users: Map<string, AccountRef>;
  /** The repository that published it, as long as that is public. */
  origin: Origin | undefined;
}

export interface Origin {
  owner_login: string;
  name: string;
}

async function originsOf(db: Db, rows: Advisory[]): Promise<Map<string, Origin>> {
  const keys = rows.flatMap(({ revision, ghsa_key }) => (revision === ownRevision ? ghsa_key : []));
  if (keys.length === 0) return new Map();
  const origins = await db
    .selectFrom("repo_advisories")
    .innerJoin("repos", "repos.id", "repo_id")
    .innerJoin("accounts", "accounts.id", "repos.owner_id")
    .select(["ghsa_key", "login as owner_login", "repos.name"])
    .where("ghsa_key", "in", keys)
    .where(visibleTo(publicVisibility))
    .execute();
  return new Map(origins.map((origin) => [origin.ghsa_key, origin]));
}

export async function cweNamesOf(db: Db, cwes: number[]): Promise<Map<number, string>> {
  if (cwes.length === 0) return new Map();
  const names = await db
    .selectFrom("cwe_names")
    .selectAll()
    .where("cwe", "in", [...new Set(cwes)])
    .execute();
  return new Map(names.map(({ cwe, name }) => [cwe, name]));
}

/** Names and accounts are looked up when read, so that it does not matter which came first. */
export async function withNames(db: Db, rows: Advisory[]): Promise<FullAdvisory[]> {
  const parsed = rows.map((row) => ({ row, content: JSON.parse(row.content) as AdvisoryContent }));
  const logins = [...new Set(parsed.flatMap(({ content }) => content.credits.map(({ name }) => nameKey(name))))];
  const accounts =
    logins.length === 0
      ? []
      : await db.selectFrom("accounts").select(accountRefColumns).where("login_key", "in", logins).execute();
  const cweNames = await cweNamesOf(
    db,
    parsed.flatMap(({ content }) => content.cwes),
  );
  const origins = await originsOf(db, rows);
  const users = new Map(accounts.map((account) => [nameKey(account.login), account]));
  return parsed.map((advisory) => ({ ...advisory, cweNames, users, origin: origins.get(advisory.row.ghsa_key) }));
}
