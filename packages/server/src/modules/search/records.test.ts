import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importArchive } from "../../commands/archive.ts";
import { readRef } from "../../git/refs.ts";
import { download, exported } from "../../test-support/archives.ts";
import { recordQueries } from "../../test-support/queries.ts";
import { manySearches, searcherFor } from "../../test-support/record-search.ts";
import { startWorld } from "../../test-support/world.ts";
import { commitFiles } from "../refs/index.ts";
import { rebuildTextIndexes } from "./index.ts";

const widgets = "/repos/acme/widgets";
const empty = { users: [{ login: "zed" }] };

async function start(kind, nameOf) {
  const world = await startWorld({ settings: manySearches });
  const searcher = searcherFor(world, kind, nameOf);
  const finds = async (expected, options?) => expect(await searcher.findEach(expected, options)).toEqual(expected);
  return { world, finds, ...searcher };
}

test("repositories are found by their words and figures, and follow edits", async () => {
  const { world, finds } = await start("repositories", ({ full_name }) => full_name);
  await world.must(`POST ${widgets}/forks`, { token: "bo", body: {} });
  await world.must("PUT /user/starred/acme/gadgets");
  await world.must(`POST ${widgets}/issues`, { body: { title: "Easy", labels: ["help wanted"] } });

  await finds({
    widgets: ["acme/widgets", "acme/gadgets"],
    "wid in:name fork:true sort:name": ["bo/widgets", "acme/widgets"],
    "fork:only": ["bo/widgets"],
    "acme/gad": ["acme/gadgets"],
    "lab OR widgets in:readme": ["acme/widgets"],
    "topic:typescript topics:2 license:mit language:typescript forks:1 help-wanted-issues:1": ["acme/widgets"],
    "stars:>0": ["acme/gadgets"],
    "org:acme is:private": ["acme/vault"],
  });
  await finds({ tangerine: [], "lab in:readme": ["globex/lab"] }, { token: "dee" });

  await world.must("PATCH /repos/acme/gadgets", { body: { name: "gizmos", description: "Shiny" } });
  await world.must("PUT /repos/acme/gizmos/topics", { body: { names: ["home-made"] } });
  await world.must("POST /user/repos", { body: { name: "shiny" } });
  await finds({ gadgets: [], shiny: ["ada/shiny", "acme/gizmos"], "gizmos made topic:home-made": ["acme/gizmos"] });
  await world.must("POST /repos/ada/shiny/transfer", { body: { new_owner: "acme", new_name: "dull" } });
  await finds({ "dull org:acme": ["acme/dull"], "user:ada org:acme shiny": ["acme/gizmos"] });
});

test("users are found by their profile, and by their address only with a token", async () => {
  const { world, finds } = await start("users", ({ login }) => login);
  await world.must("PATCH /user", { token: "cy", body: { name: "Cyrus Spinner", location: "Oslo" } });
  await finds({
    "spin location:oslo": ["cy"],
    "dee@example.com": ["dee"],
    'fullname:"bo example" repos:1 followers:0': ["bo"],
    "type:org sort:repositories": ["acme", "globex"],
    "language:go": ["acme"],
    deploy: [],
  });
  await finds({ "dee@example.com": [] }, { token: "" });
});

test("labels and topics are those of repositories that the caller sees", async () => {
  const { world, finds, ask } = await start("labels", ({ name }) => name);
  await world.must(`POST ${widgets}/labels`, { body: { name: "type:100%" } });
  await finds(
    { bug: ["bug"], "working in:name": [], "type:100": ["type:100%"], "%": ["type:100%"] },
    { query: { repository_id: "1" } },
  );
  const token = await world.issue({
    kind: "fine_grained",
    user: "ada",
    resource_owner: "acme",
    permissions: { contents: "read" },
  });
  expect((await ask("bug", { token: "cy", query: { repository_id: "2" } })).status).toBe(404);
  expect((await ask("bug", { token, query: { repository_id: "2" } })).status).toBe(403);

  await world.must("PUT /repos/acme/vault/topics", { body: { names: ["widgets", "tangerine"] } });
  const { find } = searcherFor(world, "topics", ({ name, repository_count }) => `${name} ${repository_count}`);
  expect(await find("ge")).toEqual(["widgets 2", "tangerine 1"]);
  expect(await find("ge", { token: "cy" })).toEqual(["widgets 1"]);
});

test("commits follow pushes, long pushes, forks and force-pushes", async () => {
  const { world, finds, find, ask } = await start("commits", ({ commit }) => commit.message.trim());
  const put = (repo, message) => world.must(`PUT ${repo}/contents/a`, { token: "bo", body: { message, content: "" } });
  const { commit } = await put(widgets, "Oil the bearing");
  await put("/repos/acme/vault", "Hide the bearing");
  await finds({
    bearing: ["Hide the bearing", "Oil the bearing"],
    [`hash:${commit.sha.slice(0, 7)} parent:${commit.parents[0].sha} tree:${commit.tree.sha}`]: ["Oil the bearing"],
    "bearing is:public author:bo committer-name:example author-date:2026-01-01 merge:false": ["Oil the bearing"],
    "bearing author:cy": [],
  });
  const token = await world.issue({
    kind: "fine_grained",
    user: "ada",
    resource_owner: "acme",
    permissions: { issues: "read" },
  });
  expect(await find("bearing", { token })).toEqual(["Oil the bearing"]);

  let tip = commit.sha;
  await world.write(async (db, tx) => {
    const author = { id: 1, login: "ada", name: null, public_email: null };
    for (let step = 0; step < 55; step++) {
      await commitFiles(
        tx,
        { id: 1, default_branch: "main" },
        { branch: "long", parent: tip, files: { a: `${step}` }, message: "Step", author },
      );
      tip = await readRef(db, 1, "refs/heads/long");
    }
  });
  const move = (sha) => world.must(`PATCH ${widgets}/git/refs/heads/main`, { body: { sha, force: true } });
  await move(tip);
  await world.must(`POST ${widgets}/forks`, { token: "bo", body: {} });
  await world.runJobs();
  expect((await ask("step author:ada")).body.total_count).toBe(110);

  await move(commit.parents[0].sha);
  await world.runJobs();
  await finds({ "step OR oil repo:acme/widgets": [], "oil user:bo": ["Oil the bearing"] });
});

test("the index costs an issue or a repository one statement, and a commit three", async () => {
  const world = await startWorld();
  const costOf = async (line, body) =>
    (await recordQueries(world, () => world.must(line, { body }))).filter(({ sql }) =>
      /(issue|repo|commit)_words|commit_entries|commit_documents|repo_topics|closing_links/.test(sql),
    ).length;
  expect(await costOf(`POST ${widgets}/issues`, { title: "Wobble" })).toBe(1);
  expect(await costOf("POST /user/repos", { name: "new" })).toBe(1);
  expect(await costOf(`PUT ${widgets}/contents/a`, { message: "Add", content: "" })).toBe(3);
});

test("an import is indexed, and so is a store whose text indexes are built anew", async () => {
  const origin = await startWorld();
  await origin.must(`POST ${widgets}/issues`, { body: { title: "Wobble" } });
  await origin.must(`POST ${widgets}/issues/1/comments`, { body: { body: "Squeak" } });
  await origin.must(`PUT ${widgets}/contents/a`, { body: { message: "Oil", content: "" } });
  const archive = await download(origin, await exported(origin, { repositories: ["widgets"] }));
  const world = await startWorld({ seed: empty });
  await importArchive(world.forgeline.services.store, Readable.from([archive]));

  const queries = { issues: "wobble squeak", repositories: "everyone topic:widgets", users: "acme", commits: "oil" };
  async function expectOneOfEach() {
    for (const [kind, q] of Object.entries(queries))
      expect(await searcherFor(world, kind, () => kind).find(q, { token: "" })).toEqual([kind]);
  }
  await expectOneOfEach();
  await world.write(rebuildTextIndexes);
  await expectOneOfEach();
});
