// Writes the smallest input of a mutation, from the schema.
import {
  type GraphQLInputField,
  type GraphQLInputType,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isRequiredInputField,
} from "graphql";
import type { Records } from "./crawl.ts";
import { type Field, nodeTypes } from "./selections.ts";

/** The type whose id a field takes, where neither its name nor the mutation's says so. */
const idTypes: Record<string, string> = {
  "deletePullRequestReviewComment.id": "PullRequestReviewComment",
  "minimizeComment.subjectId": "IssueComment",
  "unminimizeComment.subjectId": "IssueComment",
  "createCommitOnBranch.id": "Ref",
  subjectId: "Issue",
  assignableId: "Issue",
  labelableId: "Issue",
  lockableId: "Issue",
  starrableId: "Repository",
  threadId: "PullRequestReviewThread",
  ownerId: "Organization",
};

/** Optional, but the mutation acts on it. */
const targets = [
  "submitPullRequestReview.pullRequestReviewId",
  "addPullRequestReviewThread.pullRequestId",
  "addSubIssue.subIssueId",
  "createCommitOnBranch.id",
];

function typeOfId(mutation: string, field: string): string {
  const name = (field === "id" ? mutation : field.replace(/Id$/, "")).toLowerCase();
  const fitting = nodeTypes.map((type) => type.name).filter((type) => name.endsWith(type.toLowerCase()));
  const type = idTypes[`${mutation}.${field}`] ?? idTypes[field] ?? fitting.sort((a, b) => b.length - a.length)[0];
  if (!type) throw new Error(`Say in graphql/mutation-inputs.ts what ${mutation}'s ${field} is the id of.`);
  return type;
}

const scalars: Record<string, unknown> = { String: "abcdef", GitObjectID: "1".repeat(40), Int: 1, Boolean: true };

/** The input, with the first of these records wherever it needs an id, and the ids that it holds. */
export function inputFor({ name: mutation, args }: Field, records: Records): { input: unknown; ids: string[] } {
  const ids: string[] = [];
  const isSent = (field: GraphQLInputField): boolean =>
    isRequiredInputField(field) || targets.includes(`${mutation}.${field.name}`);
  function valueFor(name: string, declared: GraphQLInputType): unknown {
    const type = getNamedType(declared);
    if (isListType(getNullableType(declared))) return [];
    if (isEnumType(type)) return type.getValues()[0]?.name;
    if (isInputObjectType(type)) {
      const fields = Object.values(type.getFields()).filter(isSent);
      return Object.fromEntries(fields.map((field) => [field.name, valueFor(field.name, field.type)]));
    }
    if (type.name !== "ID") return scalars[type.name];
    ids.push(records.get(typeOfId(mutation, name))?.[0] ?? "");
    return ids.at(-1);
  }
  return { input: args[0] && valueFor("input", args[0].type), ids };
}
