import { sql } from "kysely";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { byNumber, byText } from "../../../kernel/graphql/index.ts";
import type { Label } from "../../issues/index.ts";
import {
  compileSearch,
  firstIf,
  type Search,
  type SearchRequest,
  searchIn,
  type Vocabulary,
} from "../query/compile.ts";
import { anyOf, contains } from "../query/conditions.ts";

const vocabulary: Vocabulary = {
  records: "labels",
  fields: ["name", "description"],
  matches: ({ text }, fields) =>
    anyOf(fields.map((field) => contains(field === "name" ? "labels.name_key" : "labels.description", text))),
  // Names such as `type:bug` and emoji are common.
  isPlainText: true,
  qualifiers: {},
  sorts: { created: byText("labels.created_at"), updated: byText("labels.updated_at") },
  relevance: (words) => [firstIf(anyOf(words.map(({ text }) => sql`labels.name_key = ${nameKey(text)}`)))],
  ties: [byNumber("labels.id")],
};

export const labelSearch = (db: Db, repoId: number, request: SearchRequest): Search<Label> =>
  searchIn(db.selectFrom("labels").selectAll().where("repo_id", "=", repoId), compileSearch(vocabulary, request));
