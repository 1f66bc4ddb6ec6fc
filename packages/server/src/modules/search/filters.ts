import { sql } from "kysely";
import { nameKey } from "../../kernel/db.ts";
import { languageNamed } from "../repos/index.ts";
import { invalidQuery, isScope, type Qualifier } from "./parser.ts";
import { anyOf, badValue, type Condition, like, literally } from "./query/conditions.ts";

// What each qualifier means. The conditions are on `repos`, `owners` and `code_documents`.

export type Field = "content" | "path";

export interface Filters {
  /** Where the terms are looked for. */
  fields: Field[];
  /** The repositories and accounts that the query names, if any. */
  scope: Condition | undefined;
  /** The file names that it gives, if any. */
  names: Condition | undefined;
  /** All that a file must meet, those two included. */
  conditions: Condition[];
}

function sizeCondition(qualifier: Qualifier): Condition {
  const size = sql.ref("code_documents.size");
  const [, comparison = "=", bytes] = /^([<>]=?)?(\d{1,15})$/.exec(qualifier.value) ?? [];
  if (bytes) return sql`${size} ${sql.raw(comparison)} ${Number(bytes)}`;
  const [, least, most] = /^(\d{1,15}|\*)\.\.(\d{1,15}|\*)$/.exec(qualifier.value) ?? [];
  if (!least) throw badValue(qualifier, "bytes, as in 100, >100, <=100 or 100..200");
  return sql`(${size} between ${Number(least) || 0} and ${most === "*" ? Number.MAX_SAFE_INTEGER : Number(most)})`;
}

function conditionOf(qualifier: Qualifier): Condition {
  const key = nameKey(qualifier.value);
  switch (qualifier.name) {
    case "repo": {
      const [owner, name = ""] = key.split(/\/(.*)/s);
      return sql`(owners.login_key = ${owner} and repos.name_key = ${name})`;
    }
    case "path": {
      const path = `/${key.split("/").filter(Boolean).join("/")}`;
      if (path === "/") return sql`code_documents.folder_key = '/'`;
      const isFile: Condition = sql`code_documents.folder_key || code_documents.name_key = ${path}`;
      return anyOf([like("code_documents.folder_key", `${literally(path)}/%`), isFile]);
    }
    case "filename": {
      const name = sql.ref("code_documents.name_key");
      // "/" is the character after ".".
      return sql`(${name} = ${key} or (${name} > ${`${key}.`} and ${name} < ${`${key}/`}))`;
    }
    case "extension":
      return like("code_documents.name_key", `%.${literally(key.replace(/^\./, ""))}`);
    case "language": {
      const language = languageNamed(key);
      if (!language) throw badValue(qualifier, "a known language, or use extension:");
      return sql`coalesce(code_documents.language, '') = ${language}`;
    }
    case "size":
      return sizeCondition(qualifier);
    default:
      return sql`owners.login_key = ${key}`;
  }
}

function fieldsOf(qualifiers: Qualifier[]): Field[] {
  const named = (negated: boolean): Field[] =>
    qualifiers
      .filter((qualifier) => qualifier.negated === negated)
      .flatMap((qualifier) => {
        if (!/^(file|path)(,(file|path))?$/i.test(qualifier.value))
          throw badValue(qualifier, "file, path or file,path");
        return qualifier.value.split(",").map((part) => (nameKey(part) === "file" ? "content" : "path"));
      });
  if (qualifiers.length === 0) return ["content"];
  const [wanted, unwanted] = [named(false), named(true)];
  const fields = (["content", "path"] as const).filter(
    (field) => (wanted.length === 0 || wanted.includes(field)) && !unwanted.includes(field),
  );
  if (fields.length === 0) throw invalidQuery('"-in:" leaves nothing to search in.');
  return fields;
}

function forkConditions(qualifiers: Qualifier[]): Condition[] {
  const isOriginal: Condition = sql`repos.parent_id is null`;
  const choices = qualifiers.filter(({ name }) => name === "fork");
  if (choices.length > 1) throw invalidQuery('Give "fork:" only once.');
  const [choice] = choices;
  if (!choice) {
    const named = qualifiers.filter(({ name, negated }) => name === "repo" && !negated);
    return [anyOf([isOriginal, ...named.map(conditionOf)])];
  }
  const value = nameKey(choice.value);
  if (!/^(true|false|only)$/.test(value)) throw badValue(choice, "true, false or only");
  if ((value === "false") !== choice.negated) return [isOriginal];
  return value === "true" ? [] : [sql`not ${isOriginal}`];
}

export function filtersOf(qualifiers: Qualifier[]): Filters {
  const conditions = forkConditions(qualifiers);
  const choices = new Map<string, Condition[]>();
  for (const qualifier of qualifiers.filter(({ name }) => name !== "in" && name !== "fork")) {
    const condition = conditionOf(qualifier);
    const kind = isScope(qualifier) ? "scope" : qualifier.name;
    if (qualifier.negated) conditions.push(sql`not ${condition}`);
    else if (kind === "size") conditions.push(condition);
    else choices.set(kind, [...(choices.get(kind) ?? []), condition]);
  }
  const [scope, names] = [choices.get("scope"), choices.get("filename")];
  return {
    fields: fieldsOf(qualifiers.filter(({ name }) => name === "in")),
    scope: scope && anyOf(scope),
    names: names && anyOf(names),
    conditions: [...conditions, ...[...choices.values()].map(anyOf)],
  };
}
