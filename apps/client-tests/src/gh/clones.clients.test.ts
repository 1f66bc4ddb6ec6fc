import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../environment.ts";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const { gh, must } = driverFor(server);
const shell = async (script, options) => (await server.run("sh", ["-ec", script], options)).stdout;
const vault = await must("GET /repos/acme/vault");

test.each([
  ["its clone_url", `git clone ${vault.clone_url} first`, "first"],
  ["FORGELINE_URL", 'git clone "$FORGELINE_URL/acme/vault" second', "second"],
  ["gh", "gh repo clone acme/vault third", "third"],
  ["gh and its html_url", `gh repo clone ${vault.html_url} fourth`, "fourth"],
])("gh finds the repository of a clone made with %s", async (_, clone, folder) => {
  const view = "gh repo view --json url --jq .url; gh api 'repos/{owner}/{repo}' --jq .url";
  expect(await shell(`${clone}; cd ${folder}; git push; ${view}`)).toBe(
    `${vault.html_url}\n${server.url}/api/v3/repos/acme/vault\n`,
  );
});

test("repo fork --remote adds a remote that takes a push", async () => {
  await shell(`gh repo clone acme/widgets; cd widgets; gh repo fork --remote; git push origin main:topic`);
  expect(await must("GET /repos/ada/widgets/branches/topic")).toMatchObject({ name: "topic" });
});

test("pr create, pr checkout and a release's assets work in a clone, and by html_url", async () => {
  const url = await shell(`git clone -q ${vault.clone_url} work; cd work; git switch -qc idea
    git commit -q --allow-empty -m Idea; git push -q -u origin idea; gh pr create --fill`);
  expect(url).toBe(`${vault.html_url}/pull/1\n`);
  const checkedOut = await shell(`gh repo clone acme/vault review; cd review; gh pr checkout ${url.trim()} >&2
    git log -1 --format=%s; gh pr view --json url --jq .url`);
  expect(checkedOut).toBe(`Idea\n${url}`);
  expect(await gh(`pr view ${url.trim()} --json title --jq .title`)).toBe("Idea\n");

  const downloaded = await shell(`cd work; gh release create v1 --notes First >&2; gh release upload v1 plans.txt
    gh release download v1 --output -; gh release download v1 --archive tar.gz --output - | tar -xzO`);
  expect(downloaded).toBe("the launchword is tangerine\n".repeat(2));
});

test("pr create pushes the branch itself, which it offers only at a terminal", async () => {
  const env = { GH_PROMPT_DISABLED: undefined, AT_TERMINAL: join(import.meta.dirname, "at-terminal.py") };
  const script = `git clone -q ${vault.clone_url} unpushed; cd unpushed; git switch -qc draft
    git commit -q --allow-empty -m Draft; python "$AT_TERMINAL" "Where should we push" gh pr create --fill`;
  await shell(script, { env });
  expect(await must("GET /repos/acme/vault/pulls?head=acme:draft")).toMatchObject([{ title: "Draft" }]);
});

test("repo create --push publishes a folder", async () => {
  await shell(`git init -b main fresh; cd fresh; git commit --allow-empty -m Start
    gh repo create fresh --private --source . --push`);
  expect(await must("GET /repos/ada/fresh/commits/main")).toMatchObject({ commit: { message: "Start" } });
});

test("GH_REPO still names a repository, with or without the host and port", async () => {
  for (const GH_REPO of ["acme/vault", `${new URL(server.url).host}/acme/vault`, vault.html_url]) {
    expect(await gh("api repos/{owner}/{repo} --jq .full_name", { env: { GH_REPO } })).toBe("acme/vault\n");
  }
});

test("the user's aliases work, and their settings are not changed", async () => {
  const own = join(server.home, ".config", "gh");
  const settings = "\uFEFFgit_protocol: ssh\r\naliases:\r\n  get: repo clone\r\n";
  mkdirSync(own, { recursive: true });
  writeFileSync(join(own, "config.yml"), settings);
  await shell('eval "$(node "$CLI" env --data "$DATA")"; gh get acme/vault aliased; gh config set editor ed', {
    env: { CLI: cli, DATA: server.data },
  });
  expect(readdirSync(join(server.home, "aliased"))).toContain("plans.txt");
  expect([readdirSync(own), readFileSync(join(own, "config.yml"), "utf8")]).toEqual([["config.yml"], settings]);
});
