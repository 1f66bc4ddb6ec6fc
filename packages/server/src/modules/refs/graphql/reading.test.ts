import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { startWorld } from "../../../test-support/index.ts";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { countByTransaction } from "../../../test-support/queries.ts";

const vault = "/repos/acme/vault";
const ask = (world, fields, token = "ada") =>
  graphql(world, `{ repository(owner: "acme", name: "vault") { ${fields} } }`, { token });

async function read(world, fields) {
  const { data, errors } = await ask(world, fields);
  expect(errors).toBeUndefined();
  return data.repository;
}

const tag = (world, name, sha) => world.must(`POST ${vault}/git/refs`, { body: { ref: `refs/tags/${name}`, sha } });

test("refs are found by name, listed, ordered by date, and found again by their REST ids", async () => {
  const world = await startWorld();
  const old = await tipOf(world, vault);
  world.advance(60);
  const newer = await addBranch(world, vault, "topic/One", "one.txt");
  const annotated = await world.must(`POST ${vault}/git/tags`, {
    body: { tag: "a", message: "Signed off", object: newer, type: "commit" },
  });
  await tag(world, "a", annotated.sha);
  await tag(world, "b", old);
  await tag(world, "main", newer);
  const byDate = (page) =>
    `refs(refPrefix: "refs/tags/", orderBy: { field: TAG_COMMIT_DATE, direction: DESC }, ${page}) {
      nodes { name } pageInfo { endCursor } totalCount }`;

  const found = await read(
    world,
    `branch: ref(qualifiedName: "main") { id prefix target { oid } }
    tag: ref(qualifiedName: "a") { target { ... on Tag { id name message tagger { user { login } } target { oid } } } }
    absent: ref(qualifiedName: "absent") { name }
    some: refs(refPrefix: "refs/heads/", query: "c/oN", first: 5) { nodes { name } }
    wild: refs(refPrefix: "refs/heads/", query: "%", first: 5) { totalCount }
    ${byDate("first: 2")}`,
  );

  expect(found).toMatchObject({
    branch: { id: (await world.must(`GET ${vault}/git/ref/heads/main`)).node_id, target: { oid: old } },
    tag: { target: { id: annotated.node_id, name: "a", tagger: { user: { login: "ada" } }, target: { oid: newer } } },
    absent: null,
    some: { nodes: [{ name: "topic/One" }] },
    wild: { totalCount: 0 },
    refs: { nodes: [{ name: "main" }, { name: "a" }], totalCount: 3 },
  });
  const after = found.refs.pageInfo.endCursor;
  expect((await read(world, byDate(`first: 2, after: "${after}"`))).refs.nodes).toEqual([{ name: "b" }]);
  expect((await read(world, byDate("last: 2"))).refs.nodes).toEqual([{ name: "a" }, { name: "b" }]);
  const { data } = await graphql(
    world,
    `{ nodes(ids: ["${found.branch.id}", "${annotated.node_id}"]) { __typename } }`,
  );
  expect(data.nodes).toEqual([{ __typename: "Ref" }, { __typename: "Tag" }]);
});

test("history is filtered and paged both ways, and a cursor outlasts a push", async () => {
  const world = await startWorld();
  await world.must(`PUT ${vault}/collaborators/dee`);
  const shas = [];
  for (const [path, token] of [
    ["a", "ada"],
    ["b", "dee"],
    ["a", "ada"],
  ]) {
    world.advance(86_400);
    shas.unshift(await putFile(world, vault, "main", path, `text ${shas.length}`, token));
  }
  const all = await world.must(`GET ${vault}/commits`);
  const history = async (args) => {
    const fields = `history(${args}) { nodes { oid } totalCount pageInfo { hasNextPage startCursor endCursor } }`;
    const { history } = (await read(world, `object(expression: "HEAD") { ... on Commit { ${fields} } }`)).object;
    return { ...history, ...history.pageInfo, oids: history.nodes.map(({ oid }) => oid) };
  };
  const { date } = all[1].commit.committer;

  expect((await history('first: 9, path: "a"')).oids).toEqual([shas[0], shas[2]]);
  expect((await history(`first: 9, since: "${date}", until: "${date}"`)).oids).toEqual([shas[1]]);
  expect((await history(`first: 9, author: { id: "${all[1].author.node_id}" }`)).oids).toEqual([shas[1]]);
  expect((await history('first: 9, author: { emails: ["nobody@example.com"] }')).oids).toEqual([]);
  expect((await history("last: 1")).oids).toEqual([all.at(-1).sha]);
  const first = await history("first: 2");
  expect(first).toMatchObject({ oids: shas.slice(0, 2), totalCount: all.length, hasNextPage: true });

  await putFile(world, vault, "main", "c", "later");
  const rest = await history(`first: 100, after: "${first.endCursor}"`);
  expect(rest).toMatchObject({ oids: all.slice(2).map(({ sha }) => sha), hasNextPage: false });
  expect((await history(`last: 1, before: "${rest.startCursor}"`)).oids).toEqual([shas[1]]);
});

test("an expression finds a commit, a folder or a file, and branches are compared", async () => {
  const world = await startWorld();
  const base = await tipOf(world, vault);
  const first = await addBranch(world, vault, "next", "src/image.png", "a\0b");
  const { commit } = await world.must(`PUT ${vault}/contents/src/large.txt`, {
    body: {
      branch: "next",
      message: "Add text\n\nWhy.\n\nCo-authored-by: Someone <someone@example.com>",
      author: { name: "Ada", email: "a@example.com", date: "2026-01-01T12:00:00+05:30" },
      content: Buffer.from(`a${"é".repeat(300_000)}\n`).toString("base64"),
    },
  });

  const found = await read(
    world,
    `commit: object(oid: "${commit.sha}") { id ... on Commit { messageHeadline messageBody authoredDate author { date }
      authors(first: 5) { nodes { name } } parents(first: 5) { nodes { oid } } signature { state }
      additions deletions changedFilesIfAvailable file(path: "plans.txt") { object { ... on Blob { text } } } } }
    folder: object(expression: "next:src") { ... on Tree { entries { name path mode size
      object { ... on Blob { isBinary isTruncated text } } } } }
    root: object(expression: "next^{tree}") { oid }
    parent: object(expression: "next~2") { oid }
    absent: object(expression: "next:absent") { oid }
    foreign: object(oid: "${await tipOf(world, "/repos/acme/widgets")}") { oid }
    defaultBranchRef { compare(headRef: "next") { status aheadBy behindBy
      all: commits(first: 5) { nodes { oid } } newest: commits(last: 1) { nodes { oid } } } }`,
  );

  expect(found).toMatchObject({
    commit: {
      id: commit.node_id,
      messageHeadline: "Add text",
      messageBody: expect.stringMatching(/^Why\./),
      authoredDate: "2026-01-01T06:30:00Z",
      author: { date: "2026-01-01T12:00:00+05:30" },
      authors: { nodes: [{ name: "Ada" }, { name: "Someone" }] },
      parents: { nodes: [{ oid: first }] },
      signature: null,
      additions: 1,
      changedFilesIfAvailable: 1,
      file: { object: { text: "the launchword is tangerine\n" } },
    },
    root: { oid: commit.tree.sha },
    parent: { oid: base },
    absent: null,
    foreign: null,
  });
  const [image, large] = found.folder.entries;
  expect(image).toMatchObject({
    path: "src/image.png",
    mode: 0o100644,
    size: 3,
    object: { isBinary: true, text: null },
  });
  expect([large.object.isTruncated, large.object.text.length, large.object.text.at(-1)]).toEqual([true, 2 ** 18, "é"]);
  expect(found.defaultBranchRef.compare).toEqual({
    status: "AHEAD",
    aheadBy: 2,
    behindBy: 0,
    all: { nodes: [{ oid: first }, { oid: commit.sha }] },
    newest: { nodes: [{ oid: commit.sha }] },
  });
});

test("more branches, commits and repositories take no more queries", async () => {
  const world = await startWorld();
  const query = `{ organization(login: "acme") { repositories(first: 20) { nodes {
    refs(refPrefix: "refs/heads/", first: 20) { nodes { target { ... on Commit {
      message author { user { login } } signature { state } statusCheckRollup { state } checkSuites(first: 1) { totalCount }
      tree { entries { size object { ... on Blob { isBinary text } } } } } } } } } } } }`;
  async function count() {
    const { total } = await countByTransaction(world, async () => {
      expect((await graphql(world, query)).errors).toBeUndefined();
    });
    return total;
  }
  await addBranch(world, vault, "first", "first");
  const before = await count();

  for (const name of ["a", "b", "c"]) {
    await world.must("POST /orgs/acme/repos", { body: { name, auto_init: true } });
    await addBranch(world, vault, name, name, name);
  }

  expect(await count()).toBeLessThanOrEqual(before);
});

test("a token without Contents learns only the default branch's name", async () => {
  const world = await startWorld();
  const permissions = { issues: "read" };
  const token = await world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions });
  const fields = `defaultBranchRef { id name } ref(qualifiedName: "main") { name } object(expression: "HEAD") { oid }`;

  const { data, errors } = await ask(world, fields, token);

  expect(data.repository).toMatchObject({ defaultBranchRef: { name: "main" }, ref: null, object: null });
  expect(errors.map(({ type }) => type)).toEqual(["FORBIDDEN", "FORBIDDEN"]);
  const byId = await graphql(world, `{ node(id: "${data.repository.defaultBranchRef.id}") { id } }`, { token });
  expect(byId.errors).toMatchObject([{ type: "NOT_FOUND" }]);
});
