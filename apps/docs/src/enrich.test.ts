import { accessTable } from "@forgeline/contract";
import { expect, test } from "vitest";
import { accessSection } from "./access-section.ts";
import { enrich } from "./enrich.ts";
import { permissionIndex } from "./permission-index.ts";
import { contract, operationNamed, operations, reference } from "./test-support.ts";

const statuses = { name: "statuses", level: "write", target: "repository" };
const members = { name: "members", level: "read", target: "organization" };
const section = (changes) =>
  accessSection(contract, { ...accessTable.createStatus, ...changes }).replace(/\[(.*?)\]\(.*?\)/g, "$1");

test("an operation says who may call it", () => {
  const text = section({ tokens: ["classic", "installation", "workflow"] });
  expect(text.split("\n").slice(2)).toEqual([
    "| Without a token | No |",
    "| Tokens | classic, installation or workflow |",
    "| Scopes | `public_repo`, `repo` or `repo:status` |",
    "| Permissions | Repository: Commit statuses (write) |",
    "| Role | Write or higher on the repository |",
  ]);
});

test.for([
  [{ public: true }, "| Without a token | Yes, for public data |"],
  [{ scopes: [] }, "| Scopes | None needed |"],
  [{ permissions: [[statuses, members]] }, "Commit statuses (write) and Organization: Members (read)"],
  [{ permissions: [[statuses], [members]] }, "Commit statuses (write), or Organization: Members (read)"],
  [{ orSelf: true }, "or the user that the path names"],
  [{ whenArchived: true }, "| When archived | Still allowed |"],
])("the rule %j is put into words", ([changes, words]) => {
  expect(section(changes)).toContain(words);
});

test.for([
  [{ tokens: ["classic"] }, "Permissions"],
  [{ tokens: ["installation"] }, "Scopes"],
  [{ permissions: [[members]] }, "workflow"],
])("the rule %j does not mention %s", ([changes, words]) => {
  expect(section(changes)).not.toContain(words);
});

test("the index lists an operation under each of its permissions, and marks it when there are several", () => {
  const guarded = (id, permissions) => ({ operation: operationNamed(id), rule: { permissions } });
  const index = permissionIndex(contract, [guarded("getOrg", [[members], [statuses]]), guarded("getZen", [[members]])]);
  expect(index.split(/\n+/)).toEqual([
    "## Repository: Commit statuses",
    "**Access: write** (`statuses=write`)",
    "- [GET /orgs/{org}](#/organizations/getorg) **\\[+\\]**",
    "## Organization: Members",
    "**Access: read** (`members=read`)",
    "- [GET /orgs/{org}](#/organizations/getorg) **\\[+\\]**",
    "- [GET /zen](#/meta/getzen)",
  ]);
});

test("every operation carries its origin, and its family is in the menu", () => {
  const inMenu = reference["x-tagGroups"].flatMap(({ tags }) => tags);
  for (const { node } of operations) {
    expect(node["x-badges"][0].name.toLowerCase()).toBe(node["x-source"]);
    expect(inMenu).toContain(node.tags[0]);
  }
});

test("a family cannot take the name of a guide", () => {
  const tags = [...contract.tags, { name: "Limits", description: "" }];
  expect(() => enrich({ ...contract, tags }, accessTable)).toThrow("both called Limits");
});
