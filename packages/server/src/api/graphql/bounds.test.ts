import { expect, test } from "vitest";
import { graphql } from "../../test-support/graphql.ts";
import { startWorld } from "../../test-support/world.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(" ");
const widgets = (fields) => `repository(owner: "acme", name: "widgets") { ${fields} }`;
const members = (args, fields) =>
  `organization(login: "acme") { team(slug: "core") { members(${args}) { nodes { ${fields} } } } }`;
const deep = (levels) => `{ ${widgets(`${"parent { ".repeat(levels - 2)} name ${"}".repeat(levels - 2)}`)} }`;
const aliased = (count) => `{ ${times(count, (index) => `r${index}: ${widgets("databaseId")}`)} }`;
const pulls = (size, fields) => `pullRequests(${size}) { nodes { headRepository { ${fields} } } }`;
const wide = `query ($size: Int) { ${widgets(pulls("first: 100", pulls("last: 100", pulls("first: $size", "id"))))} }`;
const doubling = `{ ...f0 } ${times(40, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`)} fragment f40 on Query { __typename }`;
const chain = (length) =>
  `${times(length, (n) => `fragment f${n} on Query{...f${n + 1}}`)} fragment f${length} on Query{__typename}`;
const creation = (key) =>
  `${key}: createRepository(input: { name: "${key}", visibility: PUBLIC }) { clientMutationId }`;

test.for([
  ["an unknown field", "{ viewer { shoes } }", /Cannot query field "shoes" on type "User"/],
  ["broken syntax", "{ viewer {", /Syntax Error/],
  ["a cycle of fragments", "{ ...a } fragment a on Query { ...a }", /within itself/],
  ["fields that conflict", "{ viewer { id: login id } }", /conflict/],
  ["a missing variable", "query ($login: String!) { user(login: $login) { id } }", /was not provided/],
  ["two operations and no name", "query a { __typename } query b { __typename }", /operationName/],
  ["no query", undefined, /"query" must be supplied/],
  ["26 levels", deep(26), /levels of depth: the limit is 25/],
  ["2001 aliases", aliased(2001), /aliases/],
  ["too many tokens", `{ ${"a ".repeat(50_000)} }`, /tokens/],
  ["too long a text", `${"\n".repeat(1_000_000)}{ __typename }`, /characters in its text/],
  ["deep brackets", `{ user(login: ${"[".repeat(9000)}`, /nested brackets/],
  ["one field many times", `{ ${"__typename ".repeat(1500)} }`, /repeats of one field/],
  ["fragments that double", doubling, /repeats of one field/],
  ["too many spreads", `{ ${"...f0 ".repeat(10)} } ${chain(300)}`, /fragment spreads/],
  ["too many nodes", wide, /up to 1,010,100 possible nodes which exceeds the maximum limit of 500,000/],
  ["101 mutations", `mutation { ${times(101, (n) => creation(`r${n}`))} }`, /mutations: the limit is 100/],
  [
    "a URI that is no text",
    'mutation { createRepository(input: { name: "a", visibility: PUBLIC, homepageUrl: [1] }) { __typename } }',
    /valid URI/,
  ],
])("%s is refused before anything runs", async ([, query, message]) => {
  const answer = await graphql(await startWorld(), query);

  expect(answer.data).toBeUndefined();
  expect(answer.errors[0].message).toMatch(message);
});

test.for([
  ["25 levels", deep(25)],
  ["250 aliases", aliased(250)],
  ["a smaller page", wide],
  ["the longest chain of fragments", `{ ...f0 } ${chain(1240)}`],
])("%s is within the bounds", async ([, query]) => {
  expect(Object.keys(await graphql(await startWorld(), query, { variables: { size: 48 } }))).toEqual(["data"]);
});

test.for([
  members("first: 101", "id"),
  members("first: -1", "id"),
  members('after: "nonsense"', "id"),
  'user(login: "a\\u0000") { id }',
  `user(login: "${"a".repeat(4097)}") { id }`,
])("a bad argument is the error of its field: %#", async (field) => {
  const { data, errors } = await graphql(await startWorld(), `{ viewer { login } ${field} }`);

  expect([data.viewer.login, errors[0].type]).toEqual(["ada", "UNPROCESSABLE"]);
});

test.for([
  ["broken JSON", "{", 400, /Problems parsing JSON/],
  ["a batch", "[]", 400, /JSON object/],
  ["variables as text", { query: "{ __typename }", variables: "a" }, 200, /must be an object/],
  ["a name that is a number", { query: "{ __typename }", operationName: 1 }, 200, /must be a string/],
  ["a subscription", { query: "subscription { viewer }" }, 200, /subscription/],
  [
    "a deep variable",
    `{"query":"query ($a: String!) { user(login: $a) { id } }","variables":{"a":${"[".repeat(98)}${"]".repeat(98)}}}`,
    200,
    /invalid value/,
  ],
  [
    "a named operation",
    { query: "query a { viewer { id } } query b { viewer { login } }", operationName: "b" },
    200,
    /"login":"ada"/,
  ],
])("the request's envelope: %s", async ([, body, status, text]) => {
  const answer = await (await startWorld()).request("POST /graphql", { token: "ada", body });

  expect([answer.status, answer.text]).toEqual([status, expect.stringMatching(text)]);
});
