import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { addPull, Checkout, putFile, scratchFolder, tipOf } from "@forgeline/server/test-support";
import { expect, test } from "vitest";

const main = fileURLToPath(new URL("checkout-action/main.cjs", import.meta.url));
const vault = "/repos/acme/vault";

/** Runs the action as a step of acme/vault would, with `workspace` as its workspace. */
async function checkOut(workspace: Checkout, inputs: Record<string, string>, ref = "refs/heads/main", sha?: string) {
  const output = join(scratchFolder(), "output");
  writeFileSync(output, "");
  const given = Object.entries({ token: "ada", ...inputs }).map(([name, text]) => [
    `INPUT_${name.toUpperCase()}`,
    text,
  ]);
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: "1",
    GITHUB_SERVER_URL: workspace.origin.replace("127.0.0.1", "forgeline.localhost"),
    GITHUB_API_URL: `${workspace.origin}/api/v3`,
    GITHUB_REPOSITORY: "acme/vault",
    GITHUB_REF: ref,
    GITHUB_SHA: sha ?? (await tipOf(workspace.world, vault)),
    GITHUB_WORKSPACE: workspace.folder,
    GITHUB_OUTPUT: output,
    ...Object.fromEntries(given),
  };
  await new Promise((resolve, reject) =>
    execFile(process.execPath, [main], { env }, (error, stdout) => (error ? reject(new Error(stdout)) : resolve(0))),
  );
  return readFileSync(output, "utf8");
}

test("checks out the run's commit with credentials that push, and again with other inputs", async (context) => {
  const workspace = await Checkout.start(context);
  const { world } = workspace;
  const has = (path: string) => existsSync(join(workspace.folder, path));
  await putFile(world, vault, "main", "one/a.txt", "a");
  const sha = await putFile(world, vault, "main", "two/b.txt", "b");
  await world.must(`POST ${vault}/git/refs`, { body: { ref: "refs/tags/v1", sha } });
  await putFile(world, vault, "main", "later.txt", "The branch has moved on.");

  expect(await checkOut(workspace, {}, "refs/heads/main", sha)).toBe(`ref=refs/heads/main\ncommit=${sha}\n`);
  expect(await workspace.git("log", "--format=%H %D")).toBe(`${sha} grafted, HEAD -> main, origin/main`);
  const pushed = await workspace.commit({ "new.txt": "new" });
  await workspace.git("push", "origin", "HEAD:built");
  expect(await tipOf(world, vault, "built")).toBe(pushed);

  writeFileSync(join(workspace.folder, "stray"), "");
  await checkOut(workspace, { ref: "built", "fetch-tags": "true", clean: "false" });
  expect([has("stray"), await workspace.git("tag")]).toEqual([true, "v1"]);
  await checkOut(workspace, { "fetch-depth": "0", "persist-credentials": "false" });
  expect([has("stray"), has("later.txt"), has(".git/shallow")]).toEqual([false, true, false]);
  expect(await workspace.refused("fetch")).toContain("could not read Username");

  await checkOut(workspace, { path: "part", "sparse-checkout": "one\n" });
  expect([has("part/one/a.txt"), has("part/two")]).toEqual([true, false]);
});

test("checks out tags, a pull request's merge, another repository and submodules", async (context) => {
  const workspace = await Checkout.start(context);
  const { world } = workspace;
  const older = await tipOf(world, vault);
  const object = await putFile(world, vault, "main", "a.txt", "a");
  const tag = await world.must(`POST ${vault}/git/tags`, {
    body: { tag: "v2", message: "Two", object, type: "commit" },
  });
  await world.must(`POST ${vault}/git/refs`, { body: { ref: "refs/tags/v2", sha: tag.sha } });
  await checkOut(workspace, {}, "refs/tags/v2");
  expect(await workspace.git("describe")).toBe("v2");
  await checkOut(workspace, {}, "refs/tags/v2", older);
  expect(await workspace.git("rev-parse", "HEAD", "v2")).toBe(`${older}\n${older}`);
  expect(await checkOut(workspace, { ref: "v2" })).toBe(`ref=v2\ncommit=${object}\n`);
  expect(await checkOut(workspace, { ref: older })).toBe(`ref=\ncommit=${older}\n`);

  const { number } = await addPull(world, { repo: vault });
  await world.runJobs();
  const merge = (await world.must(`GET ${vault}/pulls/${number}`)).merge_commit_sha;
  await checkOut(workspace, { "fetch-depth": "2" }, `refs/pull/${number}/merge`, merge);
  expect(await workspace.git("rev-parse", "HEAD", "HEAD^1")).toBe(`${merge}\n${object}`);

  expect(await checkOut(workspace, { repository: "acme/widgets" })).toContain("ref=refs/heads/main");
  await workspace.git("update-index", "--add", "--cacheinfo", `160000,${object},vault`);
  writeFileSync(join(workspace.folder, ".gitmodules"), '[submodule "vault"]\npath = vault\nurl = ../vault\n');
  await workspace.git("add", ".gitmodules");
  await workspace.git("commit", "-m", "Add a submodule");
  await workspace.git("push");
  await checkOut(workspace, { repository: "acme/widgets", submodules: "recursive" });
  expect(existsSync(join(workspace.folder, "vault/a.txt"))).toBe(true);
  await workspace.git("-C", "vault", "ls-remote");
});

test("says which input it cannot honour", async (context) => {
  const workspace = await Checkout.start(context);
  const refusals = [
    [{ lfs: "true" }, "does not support the input 'lfs'"],
    [{ path: "../beside" }, "'path' must be inside the workspace"],
    [{ "fetch-depth": "all" }, "'fetch-depth' must be a whole number"],
    [{ token: "" }, "'token' is empty"],
    [{ ref: "nowhere" }, "No branch or tag is named 'nowhere'"],
  ] as const;
  for (const [inputs, message] of refusals) await expect(checkOut(workspace, inputs)).rejects.toThrow(message);
});
