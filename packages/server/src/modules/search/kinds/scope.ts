import { sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import type { Viewer } from "../../access/index.ts";
import { languageNamed } from "../../repos/index.ts";
import type { CompiledSearch } from "../query/compile.ts";
import {
  accountIdOf,
  anyOf,
  badValue,
  type Condition,
  eachValue,
  like,
  literally,
  type Meaning,
  oneOf,
  yesOrNo,
} from "../query/conditions.ts";
import type { Qualifier } from "../query/parse.ts";

// The qualifiers about a repository, which most kinds of search share. The conditions are on `repos`.

export const visibilities: Record<string, Condition> = {
  public: sql`repos.private = 0`,
  private: sql`(repos.private = 1 and repos.internal = 0)`,
  internal: sql`repos.internal = 1`,
};

function scopeQualifiers(viewer: Viewer): Record<string, Meaning> {
  const owned = eachValue((login) => sql`repos.owner_id = ${accountIdOf(login, viewer)}`);
  const repo = eachValue((fullName) => {
    const [owner = "", name = ""] = fullName.split(/\/(.*)/s);
    return sql`repos.id = (select sought.id from repos as sought
      where sought.owner_id = ${accountIdOf(owner, viewer)} and sought.name_key = ${nameKey(name)})`;
  });
  return { repo, user: owned, org: owned, owner: owned };
}

/** The repositories that a query names, if any. */
export function scopeOf({ qualifiers }: CompiledSearch, viewer: Viewer): Condition | undefined {
  const meanings = scopeQualifiers(viewer);
  const named = qualifiers.flatMap((qualifier) => meanings[qualifier.name]?.(qualifier) ?? []);
  return named.length > 0 ? anyOf(named) : undefined;
}

/** `languages` is JSON with the largest first. */
export function mainlyIn(value: string, qualifier: Qualifier): Condition {
  const language = languageNamed(nameKey(value));
  if (!language) throw badValue(qualifier, "a known language");
  return like("repos.languages", `{${literally(JSON.stringify(language))}:%`);
}

export const repoQualifiers = (viewer: Viewer): Record<string, Meaning> => ({
  ...scopeQualifiers(viewer),
  visibility: oneOf(visibilities),
  archived: yesOrNo(sql`repos.archived = 1`),
  language: eachValue(mainlyIn),
});
