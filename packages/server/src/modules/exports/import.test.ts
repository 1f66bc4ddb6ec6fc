import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { deflateSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { importArchive } from "../../commands/archive.ts";
import { encodeTree, objectId } from "../../git/format.ts";
import { stamps } from "../../kernel/db.ts";
import { UserError } from "../../platform/user-error.ts";
import { acme, download, exported, filesIn, packed } from "../../test-support/archives.ts";
import { realGit } from "../../test-support/git.ts";
import { startWorld } from "../../test-support/index.ts";
import { storeHistory } from "../../test-support/stored-history.ts";
import { readTarball } from "./tarball.ts";

const empty = {};
const both = { repositories: ["widgets", "vault"] };
const restore = (world, archive) => importArchive(world.forgeline.services.store, Readable.from([archive]));
const admit = (world, user) => world.issue({ kind: "classic", user, token: user, scopes: ["repo", "admin:org"] });

/** An export then writes a file for each object. */
function hideGit() {
  vi.stubEnv("PATH", "");
  onTestFinished(() => void vi.unstubAllEnvs());
}

async function source(body = both) {
  const world = await startWorld();
  await world.must("PUT /repos/acme/vault/collaborators/cy", { body: { permission: "triage" } });
  await world.must("PATCH /repos/acme/widgets", { body: { has_wiki: false } });
  for (const state of ["pending", "success"])
    await world.must("POST /repos/acme/widgets/statuses/main", { body: { state } });
  await world.write(async (db) => {
    const common = { author_id: 2, body: "Zoë's ✓", ...stamps(world.now) };
    await db.updateTable("repos").set({ last_issue_number: 120 }).where("id", "=", 1).execute();
    for (let number = 1; number <= 120; number++) {
      const state = number % 4 ? "open" : "closed";
      const issue = { ...common, repo_id: 1, number, title: `Issue ${number}`, state };
      const { id: issue_id } = await db.insertInto("issues").values(issue).returning("id").executeTakeFirst();
      await db.insertInto("issue_labels").values({ issue_id, label_id: 1 }).execute();
      await db.insertInto("issue_assignees").values({ issue_id, user_id: 4 }).execute();
      await db
        .insertInto("issue_comments")
        .values(Array(3).fill({ ...common, repo_id: 1, issue_id }))
        .execute();
    }
  });
  return { world, archive: await download(world, await exported(world, body)) };
}

test("an empty server that imports an archive exports the same refs, objects and metadata", async () => {
  const { archive } = await source();
  const world = await startWorld({ seed: empty });
  expect((await restore(world, archive)).createdAccounts.sort()).toEqual(["acme", "ada", "bo", "cy", "dee"]);
  await admit(world, "ada");

  const [listed] = await world.must(`GET ${acme}`);
  expect([listed.state, listed.repositories, listed.archive_url]).toEqual(["imported", undefined, undefined]);
  expect(await world.must("GET /repos/acme/widgets")).toMatchObject({
    has_wiki: false,
    language: "TypeScript",
    topics: ["widgets", "typescript"],
  });
  expect(await world.must("GET /repos/acme/widgets/commits/v1.0.0/status")).toMatchObject({
    state: "success",
    total_count: 1,
  });
  expect((await world.request("GET /repos/acme/vault", { token: await admit(world, "bo") })).status).toBe(200);
  expect((await world.request("GET /repos/acme/vault", { token: await admit(world, "dee") })).status).toBe(404);
  const db = world.forgeline.services.store.read;
  expect(await db.selectFrom("repos").select("open_issues_count as n").orderBy("id").execute()).toEqual([
    { n: 90 },
    { n: 0 },
  ]);
  expect(await db.selectFrom("repos").select("last_issue_number as n").orderBy("id").execute()).toEqual([
    { n: 120 },
    { n: 0 },
  ]);
  expect(await db.selectFrom("issues").select("comments_count as n").execute()).toEqual(Array(120).fill({ n: 3 }));
  const texts = async (bytes) =>
    Object.entries(await filesIn(bytes)).map(([path, content]) => [
      path,
      // What stayed behind is not there to be left out again.
      path.endsWith(".json")
        ? JSON.stringify(JSON.parse(content), (key, value) => (key === "left_out" ? [] : value))
        : content.toString("latin1"),
    ]);
  expect(await texts(await download(world, await exported(world, both)))).toEqual(await texts(archive));
});

test("teams are restored with their nesting and settings", async () => {
  const origin = await startWorld();
  const settings = { permission: "push", notification_setting: "notifications_disabled" };
  await origin.must("PATCH /teams/1", { body: { parent_team_id: 2, ...settings } });
  const world = await startWorld({ seed: empty });
  await restore(world, await download(origin, await exported(origin, both)));
  await admit(world, "ada");
  expect(await world.must("GET /orgs/acme/teams/docs/teams")).toMatchObject([{ slug: "core", ...settings }]);
  expect(await world.must("GET /orgs/acme/teams/docs")).toMatchObject({ members_count: 2 });
});

test.each(["exclude_metadata", "exclude_git_data"])(
  "with %s a private repository is restored as private",
  async (flag) => {
    const world = await startWorld({ seed: empty });
    await restore(world, (await source({ ...both, [flag]: true })).archive);
    expect((await world.must("GET /repos/acme/vault", { token: await admit(world, "ada") })).private).toBe(true);
  },
);

test("a repository that exists is refused by name", async () => {
  const { world, archive } = await source();
  await world.must("DELETE /repos/acme/widgets");
  await expect(restore(world, archive)).rejects.toThrow("The repository acme/vault already exists.");
  expect((await world.request("GET /repos/acme/widgets")).status).toBe(404);
});

test("an organization that exists gains no members", async () => {
  const world = await startWorld({
    seed: { users: [{ login: "cy" }], organizations: [{ login: "acme", owners: ["cy"] }] },
  });
  await restore(world, (await source()).archive);
  expect((await world.request(`GET ${acme}`, { token: await admit(world, "ada") })).status).toBe(403);
});

test("a damaged archive is refused with its cause, and leaves nothing", async () => {
  hideGit();
  const { archive } = await source();
  const files = await filesIn(archive);
  const git = "repositories/widgets.git";
  const pathOf = (sha) => `${git}/objects/${sha.slice(0, 2)}/${sha.slice(2)}`;
  const object = (type, content) => ({
    [pathOf(objectId(type, content))]: deflateSync(
      Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]),
    ),
  });
  const readme = objectId("blob", Buffer.from("# Widgets\n"));
  const edited = (path, from, to) => packed({ ...files, [path]: files[path].toString().replace(from, to) });
  const without = (path) => packed(Object.fromEntries(Object.entries(files).filter(([other]) => other !== path)));
  const plus = (more) => packed({ ...files, ...more });
  const world = await startWorld({ seed: empty });

  for (const [damaged, cause] of [
    [Buffer.from("text"), "cannot be read as a tar.gz"],
    [archive.subarray(0, -4), "cannot be read as a tar.gz"],
    [archive.subarray(0, archive.length / 2), "cannot be read as a tar.gz"],
    [without("archive.json"), "does not start with archive.json"],
    [edited("archive.json", '"format_version": 2', '"format_version": 3'), "format version 3"],
    [edited("archive.json", '"vault"', '"../vault"'), "cannot be the name"],
    [edited("owner.json", '"dee"', '"d e"'), "is not valid"],
    [edited("metadata/widgets/repository.json", '"has_wiki": false', '"has_wiki": 3'), "options"],
    [edited("metadata/widgets/issues-000001.json", '"number": 2,', '"number": 1,'), "appears twice"],
    [edited("metadata/widgets/statuses-000001.json", '"target_url": null', '"target_url": "javascript:x"'), "http or"],
    [edited(`${git}/packed-refs`, "v1.0.0", "v1..0"), "not a valid ref name"],
    [plus({ "../outside": "x" }), "does not belong"],
    [plus({ [`${git}/packed-refs`]: `${readme} refs/heads/main\n` }), "is a blob, not a commit"],
    [plus({ [pathOf(readme)]: deflateSync("blob 1\0x") }), "does not match its id"],
    [plus({ [pathOf(readme)]: files[pathOf(readme)].subarray(0, -1) }), "is not a git object"],
    [plus({ [pathOf(readme)]: "" }), "is not a git object"],
    [plus(object("blob", Buffer.from("stray"))), "no ref leads to"],
    [plus(object("tree", encodeTree([{ mode: "100644", name: ".git", sha: readme }]))), "not a tree that git accepts"],
    [without(pathOf(readme)), `${readme} is missing`],
    [without(`${git}/packed-refs`), "lacks its packed-refs"],
  ]) {
    const error = await restore(world, await damaged).catch((reason) => reason);
    expect(error, cause).toBeInstanceOf(UserError);
    expect(error.message).toContain(cause);
    expect((await world.request("GET /users/acme")).status).toBe(404);
  }
});

test("a file over the limit is refused before it is read", async () => {
  await expect(readTarball(Readable.from([await packed({ big: "12345" })]), () => 4).next()).rejects.toThrow(
    "larger than 4 bytes",
  );
});

test("a pack is checked as a push is, in any order of the files", async (context) => {
  const git = realGit(context);
  const files = await filesIn((await source({ repositories: ["widgets"] })).archive);
  const folder = "repositories/widgets.git";
  const path = Object.keys(files).find((name) => name.endsWith(".pack"));
  const { [`${folder}/packed-refs`]: refs, ...others } = files;
  git(["index-pack", "--stdin"], files[path]);
  const ids = git(["cat-file", "--batch-all-objects", "--batch-check=%(objectname)"]).split("\n");
  const readme = objectId("blob", Buffer.from("# Widgets\n"));
  const stray = git(["hash-object", "-w", "--stdin"], "stray");
  const harmful = git(["mktree"], `100644 blob ${readme}\t.git\n`);
  const packOf = (shas) => {
    const name = git(["pack-objects", "-q", "out"], `${shas.join("\n")}\n`);
    return { [path]: readFileSync(join(git(["rev-parse", "--show-toplevel"]), `out-${name}.pack`)) };
  };
  const world = await startWorld({ seed: empty });

  for (const [changes, cause] of [
    [{ [path]: files[path].subarray(0, -30) }, "early EOF"],
    [packOf([...ids, stray]), "no ref leads to"],
    [packOf([...ids, harmful]), "hasDotgit"],
    [packOf(ids.filter((sha) => sha !== readme)), readme],
    [{ [`${folder}/packed-refs`]: `${refs}${stray} refs/tags/absent\n` }, `bad object ${stray}`],
    [{ [`${folder}/objects/pack/pack-${stray}.pack`]: files[path] }, "only one pack"],
    [{ [`${folder}/objects/${stray.slice(0, 2)}/${stray.slice(2)}`]: deflateSync("blob 5\0stray") }, "beside its pack"],
  ]) {
    const error = await restore(world, await packed({ ...files, ...changes })).catch((reason) => reason);
    expect(error, cause).toBeInstanceOf(UserError);
    expect(error.message).toContain(cause);
  }
  hideGit();
  await expect(restore(world, await packed(files))).rejects.toThrow("only with the git program");
  vi.unstubAllEnvs();
  expect(await world.write((db) => db.selectFrom("git_packs").select("id").execute())).toEqual([]);

  await restore(world, await packed({ ...others, [`${folder}/packed-refs`]: refs }));
  expect((await world.must("GET /repos/acme/widgets/readme", { token: undefined })).sha).toBe(readme);
});

test.for(["with", "without"])("%s git, the flaws of an old history survive an export", async (kind, context) => {
  const git = realGit(context);
  const write = (type, bytes) => git(["hash-object", "-w", "--literally", "-t", type, "--stdin"], bytes);
  const entry = (text, sha) => Buffer.concat([Buffer.from(`${text}\0`, "latin1"), Buffer.from(sha, "hex")]);
  const tree = write("tree", entry("040000 old", write("tree", entry("100664 caf\xe9", write("blob", "old")))));
  const person = "Bo <bo@example.com> 1000000000 +051800";
  const commit = write("commit", `tree ${tree}\nauthor ${person}\ncommitter ${person}\n\nOld\n`);
  git(["update-ref", "refs/heads/old", commit]);
  const origin = await startWorld();
  await storeHistory(origin, 1, git);
  await origin.must("POST /repos/acme/widgets/git/refs", { body: { ref: "refs/tags/tree", sha: tree } });
  const world = await startWorld({ seed: empty });
  if (kind === "without") hideGit();

  await restore(world, await download(origin, await exported(origin, both)));

  await admit(world, "ada");
  for (const path of ["git/matching-refs/", `git/commits/${commit}`, "git/trees/old?recursive=1"]) {
    const line = `GET /repos/acme/widgets/${path}`;
    expect(await world.must(line)).toEqual(await origin.must(line));
  }
});

test("a large blob is restored whole, and an archive that breaks off inside it is refused as a whole", async () => {
  const origin = await startWorld();
  const content = randomBytes(300_000).toString("base64");
  const { content: file } = await origin.must("PUT /repos/acme/widgets/contents/noise", {
    body: { message: "Add noise", content },
  });
  const withPack = await download(origin, await exported(origin, both));
  const world = await startWorld({ seed: empty });
  await expect(restore(world, withPack.subarray(0, 150_000))).rejects.toThrow(/^It cannot be read as a tar.gz/);
  hideGit();
  const archive = await download(origin, await exported(origin, both));
  await expect(restore(world, archive.subarray(0, 150_000))).rejects.toThrow(/^It cannot be read as a tar.gz/);

  // Bytes after the end of an object are ignored.
  const files = await filesIn(archive);
  const path = `repositories/widgets.git/objects/${file.sha.slice(0, 2)}/${file.sha.slice(2)}`;
  await restore(world, await packed({ ...files, [path]: Buffer.concat([files[path], Buffer.alloc(100_000)]) }));
  const blob = await world.must(`GET /repos/acme/widgets/git/blobs/${file.sha}`, { token: await admit(world, "ada") });
  expect(blob.content.replaceAll("\n", "")).toBe(content);
});
