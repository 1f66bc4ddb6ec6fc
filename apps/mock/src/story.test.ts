import { firstExample, jsonBodyOf, successesOf } from "@forgeline/codegen";
import { isRecord } from "@forgeline/contract";
import { contractOf } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { examplesOf } from "./test-support.ts";

// The examples are all that a front end on the mock ever sees, so they must agree with each other.

const { document, operations } = contractOf("service");

/** Why a list may have fewer than two items. */
const shortLists = {
  compareCommits: "The story has two commits, and one of them is the base.",
  listPullCommits: "The story has two commits, and one of them is the base.",
  listCommitPulls: "One pull request has the commit.",
  listReviewThreads: "The story has one thread.",
  listCommentsOfReview: "The reply has a review of its own.",
  listPublicEmails: "A profile shows one address.",
  ...Object.fromEntries(
    ["list", "add", "set", "remove"].map((verb) => [`${verb}PushingApps`, "One app is installed on acme."]),
  ),
  listCustomRuleApps: "One app is installed on acme.",
  listApiVersions: "There is one version of the API.",
};

const examples = [...operations.values()].flatMap((operation) =>
  successesOf(operation)
    .flatMap(([, { content = {} }]) => Object.values(content))
    .flatMap((media) => examplesOf(document, media))
    .map(({ value }) => ({ operation, value })),
);
const exampleOf = (id) => examples.find(({ operation }) => operation.id === id).value;

function recordsIn(value) {
  const inside = typeof value === "object" && value !== null ? Object.values(value).flatMap(recordsIn) : [];
  return isRecord(value) ? [value, ...inside] : inside;
}

const records = examples.flatMap(({ value }) => recordsIn(value)).filter((record) => record.node_id && record.id);
// Users and organizations draw their ids from one sequence. An invitation's login is its invitee's.
const kindOf = (record) => ("login" in record && !record.inviter ? "account" : record.node_id.split("_")[0]);

function contradictions(keyOf, fields) {
  const values = new Map();
  for (const record of records.filter(keyOf)) {
    for (const field of Object.keys(record).filter((name) => fields.test(name))) {
      const fact = `${field} of ${kindOf(record)} ${keyOf(record)}`;
      values.set(fact, new Set(values.get(fact)).add(record[field]));
    }
  }
  return [...values].filter(([, seen]) => seen.size > 1);
}

function listIn({ operation, value }) {
  if (Array.isArray(value)) return value;
  const isPaged = operation.parameters.some(({ name }) => name === "per_page");
  return isPaged ? Object.values(value).find(Array.isArray) : undefined;
}
const lists = examples.map((example) => ({ ...example, items: listIn(example) })).filter(({ items }) => items);

test("an id always has the same names, counts and creation time", () => {
  const fields = /^(node_id|login|name|full_name|slug|context|private|created_at|public_repos|.*_count)$/;
  expect(contradictions((record) => record.id, fields)).toEqual([]);
});

test("an account or a repository always has the same id", () => {
  expect(contradictions((record) => record.login ?? record.full_name, /^id$/)).toEqual([]);
});

test("a list has several items, unless a reason is stated", () => {
  const short = lists.filter(({ items }) => items.length < 2).map(({ operation }) => operation.id);
  expect(short.sort(), "Give a list's example two items or more, or state why not in `shortLists`").toEqual(
    Object.keys(shortLists).sort(),
  );
});

test("a total_count is the length of its list", () => {
  const wrong = lists.filter(({ value, items }) => "total_count" in value && value.total_count !== items.length);
  expect(wrong.map(({ operation }) => operation.id)).toEqual([]);
});

test.each([
  ["getRepo", "stargazers_count", "listStargazers"],
  ["getRepo", "subscribers_count", "listWatchers"],
  ["getRepo", "forks_count", "listForks"],
  ["getUser", "public_repos", "listUserRepos"],
  ["getIssue", "comments", "listIssueComments"],
  ["getPull", "review_comments", "listReviewComments"],
  ["getPull", "commits", "listPullCommits"],
  ["getPull", "changed_files", "listPullFiles"],
])("%s has a %s that matches %s", (holder, count, list) => {
  expect(exampleOf(list)).toHaveLength(exampleOf(holder)[count]);
});

test.each([
  ["getUser", "listUserRepos"],
  ["getOrg", "listOrgRepos"],
])("the account of %s owns the repositories of %s", (profile, list) => {
  const { login, public_repos, total_private_repos = 0 } = exampleOf(profile);
  expect(exampleOf(list).map(({ owner }) => owner.login)).toEqual(
    Array(public_repos + total_private_repos).fill(login),
  );
});

test("the lists of issues and pull requests agree with their repository and their reviewers", () => {
  const open = new Set([...exampleOf("listIssues"), ...exampleOf("listPulls")].map(({ number }) => number));
  expect(exampleOf("getRepo").open_issues_count).toBe(open.size);
  expect(exampleOf("getPull").requested_reviewers).toEqual(exampleOf("listRequestedReviewers").users);
});

test("a write answers with the values that its request sent", () => {
  const contradicted = examples.flatMap(({ operation, value }) => {
    const media = jsonBodyOf(operation);
    const sent = Object.entries(media && isRecord(value) ? firstExample(document, media) : {});
    return (
      sent
        .filter(([field, item]) => typeof item !== "object" && field in value && value[field] !== item)
        // A request may name by its id or its text what the answer shows as a record.
        .filter(([field]) => !isRecord(value[field]))
        .map(([field]) => `${operation.id}: ${field}`)
    );
  });
  expect(contradicted).toEqual([]);
});
