import { type SqlBool, sql } from "kysely";
import { type Db, nameKey } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { repoRole, repoRoleOf, type Visibility, visibleTo } from "../access/index.ts";

/** `repo` is `owner/name` in lower case, or empty for the repository that the text belongs to. */
export interface Reference {
  repo: string;
  number: number;
}

/** For one text, or one push. */
export const maxReferences = 100;

const name = String.raw`[a-z\d-]{1,39}/[\w.-]{1,100}`;
const number = String.raw`(\d{1,9})(?!\w)`;
// Any other URL is matched whole, so that its fragment is not taken for a number.
const reference = new RegExp(
  [
    String.raw`https?://([^\s/]{1,260})/(${name})/(?:issues|pull)/${number}`,
    String.raw`https?://[^\s<>)]+`,
    String.raw`(?<![\w/&\\-])(?:(${name})?#|GH-)${number}`,
  ].join("|"),
  "gi",
);

export const hostOf = ({ site }: WriteContext): string | undefined => site && new URL(site.origin).host;

export const keyOf = ({ repo, number }: Reference): string => `${repo}#${number}`;

/** What `#1`, `GH-1`, `acme/widgets#1` and the URL of an issue on `host` name, each once. */
export function referencesIn(text: string, host: string | undefined): Reference[] {
  const found = new Map<string, Reference>();
  for (const [, urlHost, urlRepo, urlNumber, repo, digits] of text.matchAll(reference)) {
    if (!digits && !(host && urlHost?.toLowerCase() === host)) continue;
    const one = { repo: nameKey(urlRepo ?? repo ?? ""), number: Number(digits ?? urlNumber) };
    if (found.set(keyOf(one), one).size === maxReferences) break;
  }
  return [...found.values()];
}

export interface Target {
  issue_id: number;
  repo_id: number;
}

/**
 * The issues that references in the repository `homeId` reach, by `keyOf`. One in another repository must be visible to
 * the writer, and if it is locked they need the write role there.
 */
export async function targetsOf(
  db: Db,
  writer: Visibility,
  homeId: number,
  references: Reference[],
): Promise<Map<string, Target>> {
  if (references.length === 0) return new Map();
  const parts = [...new Set(references.map(({ repo }) => repo))].map((repo) => {
    const numbers = references.filter((one) => one.repo === repo).map((one) => one.number);
    const [owner, repoName] = repo.split("/");
    const id = repo
      ? sql`coalesce((select repos.id from accounts join repos on repos.owner_id = accounts.id
          where accounts.login_key = ${owner} and repos.name_key = ${repoName}),
        (select repo_id from repo_redirects where full_name_key = ${repo}))`
      : homeId;
    return sql`select cast(${repo} as text) as repo, id, repo_id, number, locked from issues
      where repo_id = ${id} and number in (${sql.join(numbers)})`;
  });
  const mayReach = sql<SqlBool>`repos.id = ${homeId}
    or (${visibleTo(writer)} and (named.locked = 0 or ${repoRoleOf(writer)} >= ${repoRole.write}))`;
  const { rows } = await sql<Reference & Target>`select named.repo, named.number, named.id as issue_id, named.repo_id
    from (${sql.join(parts, sql` union all `)}) as named join repos on repos.id = named.repo_id
    where ${mayReach} order by named.id`.execute(db);
  return new Map(rows.map((row) => [keyOf(row), { issue_id: row.issue_id, repo_id: row.repo_id }]));
}
