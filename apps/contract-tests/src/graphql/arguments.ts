import { marker } from "../marker.ts";

const named = (argument: string, ...values: (string | number)[]): string[] =>
  values.map((value) => `${argument}: ${JSON.stringify(value)}`);
const repositories = named("name", "widgets", "vault");
const numbers = named("number", 1, 2, 3);

/** For the fields that need arguments, or do little without: each way in which the suites ask. */
export const fieldArguments: Record<string, string[]> = {
  // Every other query goes through these two.
  "Query.node": [],
  "Query.nodes": [],
  "Query.license": named("key", "mit"),
  "Query.user": named("login", "ada", "bo"),
  "Query.organization": named("login", "acme"),
  "Query.repositoryOwner": named("login", "acme", "ada", "deploy-bot[bot]"),
  "Query.repository": repositories.map((name) => `owner: "acme", ${name}`),
  "Query.search": [
    ...["user:acme", marker].flatMap((query) =>
      ["ISSUE", "REPOSITORY"].map((type) => `query: "${query}", type: ${type}`),
    ),
    'query: "type:user", type: USER',
  ],
  "User.repository": repositories,
  "Organization.repository": repositories,
  "Organization.team": named("slug", "core", "hidden"),
  "Repository.issue": numbers,
  "Repository.issueOrPullRequest": numbers,
  "Repository.pullRequest": numbers,
  "Repository.milestone": numbers,
  "Repository.issueType": named("name", "Bug"),
  "Repository.label": named("name", "bug"),
  "Repository.object": named("expression", "main", "main:", "main:README.md", "main:plans.txt", "annotated"),
  "Repository.ref": named("qualifiedName", "main", "pulls/topic", "annotated"),
  "Repository.refs": named("refPrefix", "refs/heads/", "refs/tags/"),
  "Repository.release": named("tagName", "v1.0.0"),
  "Repository.vulnerabilityAlert": named("number", 1),
  "Ref.compare": named("headRef", "pulls/topic"),
  "Commit.file": named("path", "README.md", "plans.txt"),
  "Status.context": named("name", "ci/build"),
  "ProjectV2Item.fieldValueByName": named("name", "Status"),
};
