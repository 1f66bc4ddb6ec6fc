import { type RawBuilder, type SqlBool, sql } from "kysely";

/** What is unique only within a repository, such as an object's id or a ref's name. */
export interface RepoKey {
  repoId: number;
  key: string;
}

export function keysByRepo(keys: RepoKey[]): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  for (const { repoId, key } of keys) if (!groups.get(repoId)?.push(key)) groups.set(repoId, [key]);
  return groups;
}

/** Selects from 1 to 500 keys of any repositories, by an index on `repo_id` and the column. */
export function hasRepoKey(column: string, keys: RepoKey[]): RawBuilder<SqlBool> {
  const each = [...keysByRepo(keys)].map(
    ([repoId, values]) => sql`repo_id = ${repoId} and ${sql.ref(column)} in (${sql.join(values)})`,
  );
  return sql`(${sql.join(each, sql` or `)})`;
}
