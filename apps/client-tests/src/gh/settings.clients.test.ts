import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const { gh, json, must } = driverFor(server);
await must("PUT /repos/acme/widgets/environments/staging", {});

const holders = [
  ["-R acme/widgets", "/repos/acme/widgets/actions"],
  ["-R acme/widgets --env staging", "/repos/acme/widgets/environments/staging"],
  ["--org acme", "/orgs/acme/actions"],
];
const dependabot = [
  ["-R acme/widgets --app dependabot", "/repos/acme/widgets/dependabot"],
  ["--org acme --app dependabot", "/orgs/acme/dependabot"],
];

test.each([...holders, ...dependabot])("secret set, list and delete %s", async (flags, path) => {
  await gh(`secret set DEPLOY_KEY ${flags}`, { input: `für ${path}` });
  expect(await must(`GET /_control/secret?path=${path}/secrets/DEPLOY_KEY`)).toEqual({ value: `für ${path}` });
  expect(await gh(`secret list ${flags}`)).toMatch(/^DEPLOY_KEY\t\d{4}-[^\n]*\n$/);
  await gh(`secret delete DEPLOY_KEY ${flags}`);
  expect((await must(`GET ${path}/secrets`)).secrets).toEqual([]);
});

test.each(["actions", "dependabot"])("an organization's %s secret goes to selected repositories", async (app) => {
  await gh(`secret set SHARED --org acme --app ${app} --repos widgets,vault --body x`);
  const { repositories } = await must(`GET /orgs/acme/${app}/secrets/SHARED/repositories`);
  expect(repositories.map(({ name }) => name)).toEqual(["widgets", "vault"]);
  expect(await json(`secret list --org acme --app ${app} --json name,visibility,numSelectedRepos`)).toEqual([
    { name: "SHARED", visibility: "selected", numSelectedRepos: 2 },
  ]);
});

test.each(holders)("variable set, get, list and delete %s", async (flags, path) => {
  for (const value of ["north", "south"]) {
    await gh(`variable set REGION ${flags} --body ${value}`);
    expect(await must(`GET ${path}/variables/REGION`)).toMatchObject({ value });
  }
  expect(await gh(`variable get REGION ${flags}`)).toBe("south\n");
  expect(await gh(`variable list ${flags}`)).toMatch(/^REGION\tsouth\t/);
  await gh(`variable delete REGION ${flags}`);
  expect((await must(`GET ${path}/variables`)).variables).toEqual([]);
});

test("an organization's variable goes to selected repositories", async () => {
  await gh("variable set SHARED --org acme --repos vault --body x");
  expect((await must("GET /orgs/acme/actions/variables/SHARED/repositories")).repositories).toMatchObject([
    { name: "vault" },
  ]);
});

test("gpg-key add, list and delete", async () => {
  await gh("gpg-key add - --title Laptop", { input: readFileSync(new URL("ada.asc", import.meta.url), "utf8") });
  expect(await must("GET /user/gpg_keys")).toMatchObject([{ name: "Laptop", key_id: "A9D2D3719B55C9C3" }]);
  expect(await gh("gpg-key list")).toMatch(/^ada@example.com\tA9D2D3719B55C9C3\t/);
  await gh("gpg-key delete A9D2D3719B55C9C3 --yes");
  expect(await must("GET /user/gpg_keys")).toEqual([]);
});
