// Makes on purpose each mistake that the build promises to catch.
import { contractOf, startWorld } from "@forgeline/server/test-support";
import { describe, expect, test } from "vitest";
import { ScratchCheckout } from "./scratch-checkout.ts";

const source = "packages/server/src";
const meta = `${source}/api/rest/meta/rest.ts`;

test("the type check names a missing handler, a wrong type and an undeclared status", async () => {
  const checkout = new ScratchCheckout();
  checkout.replace(`${source}/modules/accounts/users/rest.ts`, /export const getUserById.*/, "");
  const wrongType = checkout.replace(
    meta,
    /export const getServerInfo(.*)\n {2}status: 200,\n {2}body: \{.*\}/,
    "export const getServerInfo$1\n  status: 200,\n  body: { installed_version: 3 }",
  );
  const wrongStatus = checkout.replace(meta, "status: 200, body: apiVersions", "status: 201, body: apiVersions");

  const { ok, output } = await checkout.run("tsc");

  expect(ok).toBe(false);
  expect(output).toMatch(/app\/rest-handlers\.ts.*getUserById has no handler/);
  expect(output).toMatch(new RegExp(`meta/rest.ts\\((${wrongType}|${wrongType + 2}),`));
  expect(output).toContain(`meta/rest.ts(${wrongStatus},`);
});

test("the type check names a handler without an operation", async () => {
  const checkout = new ScratchCheckout();
  checkout.replace(meta, /$/, "export const getWeather = getRoot;\n");

  expect((await checkout.run("tsc")).output).toMatch(/getWeather has no operation in the contract/);
});

test("the linter refuses an import that points up, goes past an index.ts or closes a cycle", async () => {
  const checkout = new ScratchCheckout();
  const mistakes = [
    ["platform/clock.ts", "../kernel/db.ts", "style/noRestrictedImports"],
    ["kernel/slug.ts", "../modules/accounts/index.ts", "style/noRestrictedImports"],
    ["git/format.ts", "../modules/rules/index.ts", "style/noRestrictedImports"],
    ["modules/issues/open.ts", "../../api/http/cors.ts", "style/noRestrictedImports"],
    ["modules/issues/edit.ts", "../repos/lookup.ts", "style/noRestrictedImports"],
    ["modules/accounts/users/edit.ts", "../../access/viewer.ts", "style/noRestrictedImports"],
    ["modules/repos/lookup.ts", "../issues/index.ts", "suspicious/noImportCycles"],
  ];
  for (const [file, target] of mistakes) checkout.replace(`${source}/${file}`, /^/, `export * from "${target}";\n`);

  const { output } = await checkout.run("biome", "lint", "--vcs-enabled=false", "--max-diagnostics=none", source);

  for (const [file, , rule] of mistakes) expect(output).toMatch(new RegExp(`${file}:1:\\d+ lint/${rule}`));
});

describe("generation gives the file and line of", () => {
  test("each mistake that the contract's linter knows", async () => {
    const checkout = new ScratchCheckout();
    const access = checkout.replace("spec/users/paths.yaml", "    x-access: { tokens: users, role: none }\n", "");
    const example = checkout.replace("spec/meta/paths.yaml", "installed_version: 3.19.0", "installed_version: 3");
    const object = checkout.replace(
      "spec/repositories/schemas.yaml",
      "temp_clone_token: { type: string",
      "temp_clone_token: { type: [string, object]",
    );
    checkout.replace("spec/users/schemas.yaml", "maxLength: 160", 'maxLength: 160, default: ""');

    const { ok, output } = await checkout.command("generate");

    expect(ok).toBe(false);
    expect(output).toMatch(new RegExp(`spec/users/paths.yaml:[1-${access}]:.*\\s+Every operation needs \`x-access\``));
    expect(output).toMatch(new RegExp(`spec/meta/paths.yaml:${example}:.*\\s+Example value must conform`));
    expect(output).toMatch(new RegExp(`spec/repositories/schemas.yaml:${object}:.*\\s+An object needs \`properties\``));
    expect(output).toMatch(/spec\/users\/paths.yaml:\d+:.*\s+A `default` in a PATCH body/);
  });

  test.each([
    [
      "an access rule that would let in any token",
      "scopes: [user], ",
      "",
      /^spec\/users\/paths.yaml:\d+: updateOwnProfile: x-access: without `scopes`/,
    ],
    [
      "a path that the root document lacks",
      "/users:",
      "/people:",
      /^spec\/users\/paths.yaml:\d+: \/people is not in spec\/openapi.yaml/,
    ],
  ])("%s", async (_, from, to, message) => {
    const checkout = new ScratchCheckout();
    checkout.replace("spec/users/paths.yaml", from, to);

    expect(await checkout.command("generate")).toEqual({ ok: false, output: expect.stringMatching(message) });
  });
});

test("an answer that drops a field, adds one or has an undeclared status breaks the contract", async () => {
  const { body, headers } = await (await startWorld()).request("GET /repos/acme/widgets");
  const faultIn = (changed, status = 200) =>
    contractOf("service").faultIn({
      operationId: "getRepo",
      method: "GET",
      status,
      headers,
      text: JSON.stringify(changed),
    });

  expect(faultIn(body)).toBeUndefined();
  expect(faultIn({ ...body, full_name: undefined })).toContain("must have required property 'full_name'");
  expect(faultIn({ ...body, owner: { ...body.owner, login_key: "acme" } })).toMatch(
    /body\/owner must NOT have additional.*login_key/,
  );
  expect(faultIn(body, 201)).toBe("the status 201 is not declared");
});
