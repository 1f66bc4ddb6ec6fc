import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const { gh, json, refusal, must } = driverFor(server);
const [parent, fork] = ["/repos/acme/widgets", "/repos/ada/gizmos"];

const tipOf = async (repo) => (await must(`GET ${repo}/git/ref/heads/main`)).object.sha;
const commit = async (repo, path, text = path) =>
  (await must(`PUT ${repo}/contents/${path}`, { message: `Add ${path}`, content: btoa(text) })).commit.sha;
const names = async (line) => (await json(`repo list ${line} --json name`)).map(({ name }) => name).sort();

test("repo fork makes a fork, and repo sync follows its parent, by force if need be", async () => {
  await gh("repo fork acme/widgets --fork-name gizmos --default-branch-only --clone=false");
  const first = await commit(parent, "first.txt");
  await gh("repo sync ada/gizmos");
  expect(await tipOf(fork)).toBe(first);

  await commit(fork, "both.txt", "ours");
  const theirs = await commit(parent, "both.txt", "theirs");
  expect(await refusal("repo sync ada/gizmos")).toContain("diverging changes");
  await gh("repo sync ada/gizmos --force");
  expect(await tipOf(fork)).toBe(theirs);
});

test("repo sync brings a clone up to date", async () => {
  await gh("repo clone acme/widgets");
  const later = await commit(parent, "later.txt");
  const { stdout } = await server.run("sh", ["-ec", "cd widgets; gh repo sync; git rev-parse HEAD"]);
  expect(stdout).toContain(later);
});

test("repo archive and unarchive", async () => {
  await gh("repo archive acme/vault --yes");
  expect(await must("GET /repos/acme/vault")).toMatchObject({ archived: true });
  expect(await names("acme --archived")).toEqual(["vault"]);
  expect(await names("acme --no-archived")).not.toContain("vault");

  await gh("repo unarchive acme/vault --yes");
  expect(await must("GET /repos/acme/vault")).toMatchObject({ archived: false });
});

test("repo list filters, and shows only what the caller may see", async () => {
  await must("PUT /repos/acme/vault/topics", { names: ["plans"] });
  const all = (await must("GET /orgs/acme/repos")).map(({ name }) => name).sort();

  expect(await names("acme")).toEqual(all);
  expect(await names("--fork")).toEqual(["gizmos"]);
  expect(await names("--source")).not.toContain("gizmos");
  expect(await names("acme --visibility private")).toContain("vault");
  expect(await names("acme --topic plans")).toEqual(["vault"]);
  const outside = await gh("repo list acme", { env: { GH_ENTERPRISE_TOKEN: "cy-classic" } });
  expect(outside).toContain("acme/widgets\tWidgets for everyone\tpublic");
  expect(outside).not.toContain("vault");
});

test("org list names the caller's organizations", async () => {
  const logins = (await must("GET /user/orgs")).map(({ login }) => login);
  expect(logins).toContain("acme");
  expect((await gh("org list")).trim().split("\n").sort()).toEqual(logins.sort());
});

test("ruleset check finds the default branch", async () => {
  await must(`POST ${parent}/rulesets`, {
    name: "Keep main",
    enforcement: "active",
    conditions: { ref_name: { include: ["~DEFAULT_BRANCH"] } },
    rules: [{ type: "deletion" }],
  });
  expect(await gh("ruleset check --default -R acme/widgets")).toMatch(/1 rules apply to branch main.*- deletion/s);
});
