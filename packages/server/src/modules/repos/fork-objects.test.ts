import { createHash, randomBytes } from "node:crypto";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { sha256 } from "../../platform/crypto/crypto.ts";
import { contractOf } from "../../test-support/contract-check.ts";
import { Checkout } from "../../test-support/remotes.ts";
import { startWorld } from "../../test-support/world.ts";

const fork = (world, name, token, body = {}) => world.must(`POST /repos/${name}/forks`, { token, body });
const put = (world, repo, path, bytes, more = {}) =>
  world.must(`PUT /repos/${repo}/contents/${path}`, {
    body: { message: path, content: Buffer.from(bytes).toString("base64"), ...more },
  });

async function storeBytes(world) {
  const used = sql`select (page_count - freelist_count) * page_size as bytes
    from pragma_page_count, pragma_freelist_count, pragma_page_size`;
  return (await used.execute(world.forgeline.services.store.read)).rows[0].bytes;
}

test.for(["with", "without"])("%s git, a fork shares its parent's bytes and outlives it", async (git) => {
  if (git === "without") vi.stubEnv("PATH", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  const world = await startWorld({ onSqlite: true });
  const [noise, large] = [randomBytes(1_200_000), "large".repeat(300_000)];
  const { content, commit } = await put(world, "acme/widgets", "noise", noise);
  await world.must(`PUT /acme/widgets.git/info/lfs/objects/${sha256(large)}`, { body: large });
  await world.write((db) =>
    sql`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 2000)
      insert into git_refs (repo_id, name, sha) select 1, 'refs/heads/topic-' || n, ${commit.sha} from numbers
      union all select 1, 'refs/pull/1/head', ${commit.sha}`.execute(db),
  );
  const before = await storeBytes(world);

  await fork(world, "acme/widgets", "bo");
  await world.runJobs();

  expect((await storeBytes(world)) - before).toBeLessThan(1_000_000);
  await fork(world, "bo/widgets", "dee");
  for (const line of ["DELETE /repos/acme/widgets", "DELETE /admin/users/bo"]) await world.must(line);
  await world.runJobs();
  world.advance(3 * 3600);
  await world.runJobs();
  const blob = await world.must(`GET /repos/dee/widgets/git/blobs/${content.sha}`);
  expect(Buffer.from(blob.content, "base64").equals(noise)).toBe(true);
  expect((await world.request(`GET /dee/widgets.git/info/lfs/objects/${sha256(large)}`)).text === large).toBe(true);
  expect((await world.must("GET /repos/dee/widgets/branches/topic-2000")).commit.sha).toBe(commit.sha);
  expect(await world.must("GET /repos/dee/widgets/git/matching-refs/pull")).toEqual([]);

  await world.must("DELETE /repos/dee/widgets", { token: "dee" });
  await world.runJobs();
  world.advance(3 * 3600);
  await world.runJobs();
  expect(await storeBytes(world)).toBeLessThan(before - 2_500_000);
});

test.for([10, 300_000])("a fork of one branch of %i bytes holds nothing of the others", async (size, context) => {
  const local = await Checkout.start(context);
  const { world } = local;
  const { commit } = await put(world, "acme/widgets", "noise", randomBytes(size));
  const other = await put(world, "acme/widgets", "other", "other", { branch: "feature/faster" });

  await fork(world, "acme/widgets", "cy", { default_branch_only: true });

  for (const hidden of [`commits/${other.commit.sha}`, `blobs/${other.content.sha}`])
    expect((await world.request(`GET /repos/cy/widgets/git/${hidden}`)).status).toBe(404);
  await local.clone("cy/widgets.git", "cy", "--mirror");
  expect(await local.git("show-ref")).toBe(`${commit.sha} refs/heads/main`);
  expect(await local.git("fsck", "--strict")).toBe("");
  expect(await fork(world, "bo/notes", "cy", { default_branch_only: true })).toMatchObject({ full_name: "cy/notes" });
});

const idParameter = /^(ref|sha|\w+_sha|branch|basehead)$/;

/** Each read of the contract that takes an id or a ref, and each write that can name an object. */
function* requestsNaming(repo, id, tree) {
  for (const { method, path, parameters } of contractOf("service").operations.values()) {
    if (method !== "get" || !path.startsWith("/repos/{owner}/{repo}/")) continue;
    const examples = Object.fromEntries(parameters.map(({ name, example }) => [name, example]));
    for (const { name, in: place } of parameters.filter(({ name }) => idParameter.test(name))) {
      for (const value of name === "basehead" ? [`main...${id}`, `${id}...main`] : [id]) {
        const values = { ...examples, path: "README.md", [name]: value };
        const filled = path.replace("{owner}/{repo}", repo).replace(/\{(\w+)\}/g, (_, key) => values[key]);
        yield [`GET ${filled}${place === "query" ? `?${name}=${value}` : ""}`];
      }
    }
  }
  const write = (line, body) => [line.replace(" ", ` /repos/${repo}/`), body];
  yield write("POST git/refs", { ref: "refs/tags/taken", sha: id });
  yield write("PATCH git/refs/heads/main", { sha: id, force: true });
  yield write("POST git/commits", { message: "Take", tree: id });
  yield write("POST git/commits", { message: "Take", tree, parents: [id] });
  yield write("POST git/trees", { base_tree: id, tree: [{ path: "a", mode: "100644", content: "a" }] });
  for (const mode of ["100644", "040000"]) yield write("POST git/trees", { tree: [{ path: "a", mode, sha: id }] });
  yield write("POST git/tags", { tag: "taken", message: "Take", object: id, type: "commit" });
  yield write("POST merges", { base: "main", head: id });
  yield write(`POST statuses/${id}`, { state: "success" });
}

async function answersTo(world, repo, id, tree) {
  const answers = [];
  // Whoever reads the parent may point a fork's ref at its commits, so refs are written with a token for this owner alone.
  const [owner] = repo.split("/");
  const grant = { user: owner === "acme" ? "ada" : owner, resource_owner: owner, permissions: { contents: "write" } };
  const narrow = await world.issue({ kind: "fine_grained", ...grant });
  for (const [line, body] of requestsNaming(repo, id, tree)) {
    const token = body && line.includes("git/refs") ? narrow : "ada";
    const { status, text } = await world.request(line, { token, body });
    answers.push(`${status} ${line} ${text}`.replaceAll(id, "ID"));
  }
  return answers;
}

/** A push that names an id, and brings no objects. */
async function pushWithoutObjects(world, repo, id) {
  const command = `${"0".repeat(40)} ${id} refs/tags/taken\0report-status`;
  const header = Buffer.from("PACK\0\0\0\x02\0\0\0\0");
  const lines = Buffer.from(`${(command.length + 4).toString(16).padStart(4, "0")}${command}0000`);
  const body = Buffer.concat([lines, header, createHash("sha1").update(header).digest()]);
  const headers = { "Content-Type": "application/x-git-receive-pack-request" };
  return (await world.request(`POST /${repo}.git/git-receive-pack`, { token: "ada", headers, body })).text;
}

test.for([
  ["bo/vault", "acme/vault"],
  ["acme/vault", "bo/vault"],
])("what %s gains after the fork cannot be read through %s", async ([holder, other], context) => {
  const local = await (await Checkout.start(context)).clone("acme/vault.git");
  const { world } = local;
  const shared = await local.commit({ "README.md": "# Vault\n" });
  const tree = await local.git("rev-parse", "HEAD^{tree}");
  await local.git("push");
  await fork(world, "acme/vault", "bo");
  await local.commit({ pushed: "in a pack" });
  await local.git("tag", "-m", "Later", "later");
  await local.git("push", local.url(`${holder}.git`, "bo"), "main", "later");
  const packed = (await local.git("rev-parse", "HEAD", "HEAD^{tree}", "HEAD:pushed", "later")).split("\n");
  const loose = (await put(world, holder, "written", "in a row")).commit.sha;
  // Git has then seen the holder's objects, and they are in the cache.
  await local.another().clone(`${holder}.git`);

  const absent = "0123456789abcdef0123456789abcdef01234567";
  for (const [length, ids] of [
    [40, [...packed, loose]],
    [7, [packed[0], loose]],
  ]) {
    const expected = await answersTo(world, other, absent.slice(0, length), tree);
    for (const id of ids) expect(await answersTo(world, other, id.slice(0, length), tree)).toEqual(expected);
  }
  const thief = await local.another().clone(`${other}.git`);
  for (const version of [0, 2]) {
    for (const id of [...packed, loose]) {
      await thief.refused("-c", `protocol.version=${version}`, "fetch", "origin", id);
      await thief.refused("cat-file", "-e", id);
    }
  }
  expect(await pushWithoutObjects(world, other, packed[0])).not.toContain("ok refs/tags/taken");

  expect(await pushWithoutObjects(world, other, shared)).toContain("ok refs/tags/taken");
  await thief.git("fetch", local.url(`${holder}.git`, "ada"), packed[0]);
  const served = (await answersTo(world, holder, packed[0], tree)).filter((answer) => /^20\d /.test(answer));
  expect(served.length).toBeGreaterThan(10);
});
