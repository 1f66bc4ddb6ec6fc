import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../environment.ts";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const { gh, json, refusal, must } = driverFor(server);
const as = (token) => ({ env: { GH_ENTERPRISE_TOKEN: token } });

test("auth status names the user and the scopes, and notices a bad token", async () => {
  expect(await gh("auth status")).toContain(`Logged in to ${new URL(server.url).hostname} account ada`);
  // gh shows scopes only for a token with the usual prefix, which the seed's lack.
  const flags = ["--user", "bo", "--scopes", "repo,read:org", "--data", server.data];
  const { stdout } = await server.run("node", [cli, "token", "create", ...flags]);
  expect(await gh("auth status", as(stdout.trim()))).toMatch(/account bo.*Token scopes: .*'read:org'/s);
  expect(await refusal("auth status", as("unknown"))).toContain("is invalid");
});

test("api --paginate follows every page", async () => {
  const pages = await json("api --paginate --slurp orgs/acme/members?per_page=1");
  expect(pages).toMatchObject([[{ login: "ada" }], [{ login: "bo" }], [{ login: "dee" }]]);
});

test("repo create makes a user's and an organization's repository", async () => {
  expect(await gh("repo create notes --public --description Jottings")).toBe(`${server.url}/ada/notes\n`);
  expect(await must("GET /repos/ada/notes")).toMatchObject({ private: false, description: "Jottings" });

  await gh("repo create acme/tools --private --team core --disable-wiki");
  expect(await must("GET /repos/acme/tools")).toMatchObject({ private: true, has_wiki: false });
  expect(await must("GET /repos/acme/tools/teams")).toMatchObject([{ slug: "core" }]);
  expect(await refusal("repo create acme/tools --private")).toMatch(/already exists/);
});

test("repo create --add-readme makes a first commit", async () => {
  await gh("repo create acme/handbook --private --add-readme");
  expect(await must("GET /repos/acme/handbook/readme")).toMatchObject({ path: "README.md" });
});

test("repo create takes a licence and an ignore template, which gh lists and shows", async () => {
  await gh("repo create acme/cogs --public --license mit --gitignore Go");
  expect(await must("GET /repos/acme/cogs/contents")).toMatchObject([{ name: ".gitignore" }, { name: "LICENSE" }]);
  expect(await json("repo view acme/cogs --json licenseInfo")).toMatchObject({ licenseInfo: { key: "mit" } });
  expect(await gh("repo license list")).toContain("Apache-2.0");
  expect(await gh("repo license view MIT")).toContain("Permission is hereby granted");
  expect(await gh("repo gitignore list")).toContain("Python");
  expect(await gh("repo gitignore view Go")).toContain("*.exe");
});

test("repo view shows the description and the README, to those who may see them", async () => {
  expect(await gh("repo view acme/widgets")).toMatch(/acme\/widgets\n.*Widgets for everyone\n--\n# Widgets/);
  expect(await json("repo view acme/vault --json nameWithOwner,isPrivate,visibility,defaultBranchRef")).toEqual({
    nameWithOwner: "acme/vault",
    isPrivate: true,
    visibility: "PRIVATE",
    defaultBranchRef: { name: "main" },
  });
  expect(await refusal("repo view acme/vault", as("cy-classic"))).toContain("Could not resolve to a Repository");
});

test("repo clone fetches a private repository", async () => {
  await gh("repo clone acme/vault");
  const cwd = join(server.home, "vault");
  expect(readFileSync(join(cwd, "plans.txt"), "utf8")).toBe("the launchword is tangerine\n");
});

test("ruleset list shows an organization's rulesets, and those that reach a repository", async () => {
  const { id } = await must("POST /orgs/acme/rulesets", {
    name: "Keep tags",
    target: "tag",
    enforcement: "active",
    conditions: { ref_name: { include: ["~ALL"] }, repository_name: { include: ["widgets"] } },
    rules: [{ type: "deletion" }, { type: "update" }],
  });
  const row = `${id}\tKeep tags\tacme (org)\tactive\t2\n`;
  expect(await gh("ruleset list --org acme")).toBe(row);
  expect(await gh("ruleset list -R acme/widgets")).toBe(row);
  expect(await gh("ruleset list -R acme/vault")).toBe("");
  expect(await gh(`ruleset view ${id} --org acme`)).toMatch(/Keep tags.*- deletion/s);

  const own = await must("POST /repos/acme/vault/rulesets", {
    name: "Keep branches",
    enforcement: "active",
    conditions: { ref_name: { include: ["refs/heads/stable"] } },
    rules: [{ type: "deletion" }],
  });
  expect(await gh("ruleset list -R acme/vault")).toBe(`${own.id}\tKeep branches\tacme/vault (repo)\tactive\t1\n`);
  expect(await gh(`ruleset view ${own.id} -R acme/vault`)).toMatch(/Keep branches.*- deletion/s);
  expect(await gh("ruleset check stable -R acme/vault")).toMatch(/1 rules apply.*- deletion/s);
});

test("search code finds a line, but not in what the caller cannot see", async () => {
  await expect
    .poll(() => gh("search code launchword"), { timeout: 30_000 })
    .toContain("acme/vault:plans.txt: the launchword is tangerine");
  expect(await json("search code spinWidget --repo acme/widgets --language typescript --json path")).toEqual([
    { path: "src/spin.ts" },
  ]);
  expect(await gh("search code launchword --json path", as("cy-classic"))).toBe("[]\n");
});

test("repo fork, rename, edit and delete", async () => {
  await gh("repo fork acme/widgets --clone=false");
  await gh("repo rename gizmos -R ada/widgets --yes");
  await gh("repo edit ada/gizmos --description Mine --add-topic toys");
  expect(await must("GET /repos/ada/gizmos")).toMatchObject({ fork: true, description: "Mine", topics: ["toys"] });
  await gh("repo delete ada/gizmos --yes");
  expect((await server.api("GET /repos/ada/gizmos")).status).toBe(404);
});
